"""Imports a library without a module of Python's own that it needs only for features we skip."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


@contextmanager
def deferred(name: str) -> Iterator[None]:
    """Within the block, `import name` gives a stand-in that loads the module on its first use."""
    if name in sys.modules:
        yield
        return

    class StandIn(ModuleType):
        def __getattr__(self, attribute: str) -> object:
            withdraw()
            return getattr(import_module(name), attribute)

    def withdraw() -> None:
        if isinstance(sys.modules.get(name), StandIn):
            del sys.modules[name]

    sys.modules[name] = StandIn(name)
    try:
        yield
    finally:
        withdraw()
