"""All that is one player's own. The score board, which may be shared, is not."""

from contextlib import suppress
from pathlib import Path

from termbreak.breakout.scoring import Tally
from termbreak.breakout.setup import Setup
from termbreak.storage import names, progress
from termbreak.storage.files import StorageError
from termbreak.storage.replays import ReplayShelf
from termbreak.storage.saves import Saves
from termbreak.storage.settings import SettingsFile


class Profile:
    """A name or a level that cannot be noted is let go: the failing save has told the player."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.settings = SettingsFile(folder)
        self.saves = Saves(folder)
        self.replays = ReplayShelf(folder)

    def name(self) -> str:
        return names.own_name(self.folder)

    def remember_name(self, name: str) -> None:
        with suppress(StorageError):
            names.remember_name(self.folder, name)

    def levels_reached(self) -> int:
        return progress.levels_reached(self.folder)

    def note_cleared(self, setup: Setup, stage: int, tally: Tally) -> None:
        if setup.mode.keeps_progress and stage + 1 != setup.stages:
            self.note_reached(stage + 2)

    def note_finished(self, setup: Setup) -> None:
        """A game has been won or lost."""

    def note_reached(self, level: int) -> None:
        with suppress(StorageError):
            progress.note_reached(self.folder, level)
