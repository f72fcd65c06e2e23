"""Loads the whole game into the fork server, so that all visits share that memory.

A visit copies every shared page that holds an object that it touches, so an import or a parse
costs it far more than the result's size. What every visit would do alike is therefore done here.
"""

import pkgutil
from importlib import import_module

from filelock import FileLock, SoftFileLock  # noqa: F401  # each is loaded only when asked for

from termbreak.breakout import new_game
from termbreak.breakout.levels.text import built_in
from termbreak.session.events import GameKind
from termbreak.session.play.recorded_game import RecordedGame
from termbreak.storage.formats.save import encode_save
from termbreak.storage.games.recorder import Recorder
from termbreak.terminal.input.reader import InputReader
from termbreak.terminal.output.description import Description

# What every visit runs comes first, so that it lies close together.
_MODULES = (
    "termbreak.arcade.visit.run",
    "termbreak.arcade.process.visit_process",  # a visit's job is a function of this
    "termbreak.terminal.blessed_console",
    *("encodings.ascii", "encodings.utf_8_sig", "encodings.utf_16_le"),
)
# Parts of these, such as the editor and the quest, are otherwise loaded when they are opened.
_PACKAGES = ("breakout", "display", "quest", "screens", "session", "storage")

for name in _MODULES:
    import_module(name)
for name in _PACKAGES:
    package = import_module(f"termbreak.{name}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)

for name in ("classic", "campaign"):
    built_in(name)
InputReader(Description("xterm-256color").key_names())  # its data, key names and patterns are kept

# msgspec works out each stored class when it first meets one.
_game = new_game()
_recorder = Recorder(_game.setup)
RecordedGame(_game, GameKind.DEMO, recorder=_recorder)
encode_save(_game, _recorder.recording(_game.tick))
