"""Imports a library without loading modules that it names but that this game never makes it use."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType

# Looking through all modules instead would make a forked process copy a page for each.
_standing: set[str] = set()


class _StandIn(ModuleType):
    """Loads the real module when anything in it is asked for, but for what it has been given."""

    def __getattr__(self, attribute: str) -> object:
        if attribute.startswith("__"):  # only the import system asks for these
            raise AttributeError(attribute)
        _withdraw()
        return getattr(import_module(self.__name__), attribute)


@contextmanager
def deferred(*names: str, called: Sequence[str] = ()) -> Iterator[None]:
    """Within the block, importing these gives stand-ins. Name a package before its modules.

    What is `called`, written as module.name, can be imported by name, and loads when it is called.
    """
    for name in names:
        package, _, child = name.rpartition(".")
        if name not in sys.modules and (not package or _stands_in(package)):
            sys.modules[name] = _StandIn(name)
            _standing.add(name)
            if package:
                setattr(sys.modules[package], child, sys.modules[name])
    for module, _, name in (dotted.rpartition(".") for dotted in called):
        if _stands_in(module):
            setattr(sys.modules[module], name, partial(_call, module, name))
    try:
        yield
    finally:
        _withdraw()


def _call(module: str, name: str, /, *args: object, **named: object) -> object:
    _withdraw()
    return getattr(import_module(module), name)(*args, **named)


def _stands_in(name: str) -> bool:
    return isinstance(sys.modules.get(name), _StandIn)


def _withdraw() -> None:
    while _standing:
        if _stands_in(name := _standing.pop()):
            del sys.modules[name]
