"""Loads the whole game into the fork server, so that all visits share that memory."""

import encodings.utf_8_sig  # noqa: F401  # otherwise loaded when the first file is read
import gc
import pkgutil
from importlib import import_module

from filelock import FileLock  # noqa: F401  # filelock loads each kind of lock when asked

import termbreak.arcade.visit.run
import termbreak.terminal.blessed_console  # noqa: F401

# The editor and the quest are otherwise imported only when they are opened.
for name in ("breakout", "display", "quest", "screens", "session", "storage"):
    package = import_module(f"termbreak.{name}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
import_module("jinxed.terminfo.xterm_256color")  # blessed loads a terminal's data by its name

gc.freeze()  # a collection would make each process copy the pages that they share
