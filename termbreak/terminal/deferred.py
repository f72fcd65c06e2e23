"""Imports a library without loading modules that it names but that this game never makes it use."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


class _StandIn(ModuleType):
    """Loads the real module when anything in it is asked for."""

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("__"):  # only the import system asks for these
            raise AttributeError(attribute)
        _withdraw()
        return getattr(import_module(self.__name__), attribute)


@contextmanager
def deferred(*names: str) -> Iterator[None]:
    """Within the block, importing these gives stand-ins. Name a package before its modules."""
    for name in names:
        package, _, child = name.rpartition(".")
        if name not in sys.modules and (not package or _stands_in(package)):
            sys.modules[name] = _StandIn(name)
            if package:
                setattr(sys.modules[package], child, sys.modules[name])
    try:
        yield
    finally:
        _withdraw()


def _stands_in(name: str) -> bool:
    return isinstance(sys.modules.get(name), _StandIn)


def _withdraw() -> None:
    for name in list(filter(_stands_in, sys.modules)):
        del sys.modules[name]
