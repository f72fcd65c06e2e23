"""All that is one player's own. The score board, which may be shared, is not."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timezone
from pathlib import Path

from termbreak.breakout.content.modes import PRACTICE
from termbreak.breakout.scoring import Tally
from termbreak.breakout.setup import Setup
from termbreak.storage import names, progress
from termbreak.storage.background import Writer
from termbreak.storage.files import StorageError
from termbreak.storage.replays import ReplayShelf
from termbreak.storage.saves import Saves
from termbreak.storage.settings import SettingsFile


def utc_date() -> date:
    return datetime.now(timezone.utc).date()


class Profile:
    """A name or progress that cannot be noted is let go: the failing save has told the player."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.settings = SettingsFile(folder)
        self.saves = Saves(folder)
        self.replays = ReplayShelf(folder)
        self._writer = Writer()

    def name(self) -> str:
        return names.own_name(self.folder)

    def remember_name(self, name: str) -> None:
        with suppress(StorageError):
            names.remember_name(self.folder, name)

    def progress(self) -> progress.Progress:
        """With all that has been noted so far."""
        self._writer.wait()
        return progress.read_progress(self.folder)

    def streak(self) -> int:
        """Days running on which a daily run was finished."""
        streak = self.progress().streak
        return streak.days_on(utc_date()) if streak else 0

    def note_cleared(self, setup: Setup, stage: int, tally: Tally) -> None:
        if setup.mode.keeps_progress and stage + 1 != setup.stages:
            self.note_reached(stage + 2)
        if setup.mode.keeps_progress or setup.mode == PRACTICE:
            best = progress.Best(tally.medal, tally.flown)
            # The game's own level decides: in a save, a wall may stand where a boss now does.
            level = setup.level_at(stage).boss or stage + 1
            self._soon(lambda: progress.note_best(self.folder, level, setup.difficulty, best))

    def note_finished(self, setup: Setup) -> None:
        """A game has been won or lost."""
        if setup.mode.dated:
            today = utc_date()
            self._soon(lambda: progress.note_daily(self.folder, today))

    def note_reached(self, level: int) -> None:
        self._soon(lambda: progress.note_reached(self.folder, level))

    def _soon(self, write: Callable[[], None]) -> None:
        def attempt() -> None:
            with suppress(StorageError):
                write()

        self._writer.start(attempt)
