"""Importing this loads the whole game. Visits are forked from a process that has, and share it."""

import gc
import pkgutil
from importlib import import_module

from filelock import FileLock  # noqa: F401  # it loads each kind when asked

_PACKAGES = ("breakout", "display", "quest", "screens", "session", "storage")
_MODULES = (
    "termbreak.arcade.visit.run",
    "termbreak.terminal.blessed_console",
    "termbreak.terminal.input.reader",
    "encodings.utf_8_sig",
    "jinxed.terminfo.xterm_256color",
    "wcwidth",
)


def _load() -> None:
    for name in _PACKAGES:
        package = import_module(f"termbreak.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    for name in _MODULES:
        import_module(name)


_load()
gc.freeze()  # the collector's visits would make each process copy the pages that they share
