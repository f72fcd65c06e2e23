"""A player's own files. The score file is not among them, since it may be shared."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timezone
from pathlib import Path
from typing import TYPE_CHECKING

from termbreak.breakout.content.modes import PACK, PRACTICE
from termbreak.breakout.events import LevelCleared
from termbreak.breakout.scoring import Tally
from termbreak.breakout.setup import Setup, layout_hash
from termbreak.session.announcements import Announcements
from termbreak.session.events import Ended, EventStream, GameKind, Happening, InGame
from termbreak.session.feats.keeper import RecordKeeper
from termbreak.session.feats.record import FeatStatus, PlayerRecord
from termbreak.session.feats.tracker import FeatTracker
from termbreak.storage.background import Writer
from termbreak.storage.files import SpaceCheck, StorageError, no_quota, read_if_present
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.games.saves import Saves
from termbreak.storage.player import names, progress
from termbreak.storage.player.own_scores import SharedScores
from termbreak.storage.player.pack_progress import (
    BestMedal,
    Bookmark,
    PackProgress,
    note_bookmark,
    note_file,
    note_medal,
    read_pack_progress,
)
from termbreak.storage.player.settings import SettingsFile
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table

if TYPE_CHECKING:
    from termbreak.session.arcade.shelf import Shelf


def utc_date() -> date:
    return datetime.now(timezone.utc).date()


class Profile:
    """One player's settings, saves, replays and progress. Progress is written in the background."""

    player = ""  # what marks their scores on a board where each has one row
    visiting = False  # of an arcade: their name is settled, and they have no shell here
    lasting = True  # whether these files are still there next time
    flags = ""  # without which a saved game would go on to another board
    shared_board: ScoreFile | None = None  # where they may have scores from before their record
    shelf: "Shelf | None" = None  # an arcade's

    def __init__(
        self,
        folder: Path,
        check_space: SpaceCheck = no_quota,
        announcements: Announcements | None = None,
    ) -> None:
        self.folder = folder
        self.check_space = check_space  # for packs, drafts and replays; a save is never refused
        self.settings = SettingsFile(folder)
        self.saves = Saves(folder)
        self.replays = ReplayFolder(folder, check_space)
        self.last_table: Table | None = None  # that a game of this run has entered
        self.write_problems: dict[str, None] = {}  # why progress was not noted, each once
        self.announcements = announcements or Announcements()
        self.events = EventStream()
        self.events.follow(self._note_progress)
        self._kept: RecordKeeper | None = None
        self._tracker = FeatTracker(self._keeper, self._soon, self.announcements.post)
        self.events.follow(self._tracker.hear)  # second, as medals and the streak prove feats
        self._writer = Writer()
        self._pruner = Writer()

    def name(self) -> str:
        return names.own_name(self.folder)

    def remember_name(self, name: str) -> None:
        with suppress(StorageError):
            names.remember_name(self.folder, name)

    def read_problems(self) -> list[str]:
        """A message for each progress file that cannot be read, and so shows nothing."""
        problems = []
        for name, limit in progress.FILE_LIMITS.items():
            try:
                read_if_present(self.folder / name, limit)
            except StorageError as error:
                problems.append(str(error))
        return problems

    def check_room_for_a_game(self) -> None:
        """Raises NoRoom if another could not be saved. Only an arcade has such a limit."""

    def prune_replays(self) -> None:
        def prune() -> None:
            with suppress(StorageError):  # old replays can wait
                self.replays.prune(self.saves.ghosts)

        self._pruner.start(prune)

    def entry(self, score: int, table: Table) -> ScoreEntry:
        return ScoreEntry.made_now(score, table, self.name(), self.player)

    def saved_note(self, what: str, command: str) -> str | None:
        """What is left in the shell once `what` has been saved."""
        return f"{what} saved. Pick it up with: {command}{self.flags}"

    def progress(self) -> progress.Progress:
        """With all that has been noted so far."""
        self._writer.wait()
        return progress.read_progress(self.folder)

    def pack_progress(self) -> PackProgress:
        """With all that has been noted so far."""
        self._writer.wait()
        return read_pack_progress(self.folder)

    def record(self) -> PlayerRecord:
        """With all that has been noted so far. Only the first call reads the disk."""
        return self._keeper().record()

    def reread_record(self) -> PlayerRecord:
        """With what other windows have added too, unless this one has failed to write."""
        self.write_record()
        self._writer.wait()
        if not self.write_problems:
            self._kept = None
        return self.record()

    def write_record(self) -> None:
        """For a game that is being left: progress toward a feat is written only now and then."""
        self._tracker.write()

    def crowded(self) -> bool:
        """Whether the machine is short of processor time. Only an arcade can tell."""
        return False

    @property
    def feats_just_earned(self) -> list[FeatStatus]:
        """In the latest game or quest."""
        return self._tracker.just_earned

    def streak(self) -> int:
        """Days running on which a daily run was finished."""
        streak = self.progress().streak
        return streak.days_on(utc_date()) if streak else 0

    def note_cleared(self, setup: Setup, stage: int, tally: Tally) -> None:
        if setup.mode.keeps_progress and stage + 1 != setup.stages:
            self.note_reached(stage + 2)
        if setup.mode.keeps_progress or setup.mode == PRACTICE:
            best = progress.Best(tally.medal, tally.play_ticks)
            # The game's own level decides: in a save, a wall may stand where a boss now does.
            level = setup.level_at(stage).boss or stage + 1
            self._keeper().progress.add_best(level, setup.difficulty, best)
            self._soon(lambda: progress.note_best(self.folder, level, setup.difficulty, best))
        if setup.mode is PACK:
            self._soon(lambda: self._write_medal(setup, stage, tally))
            self.note_place(setup, stage + 1)

    def note_place(self, setup: Setup, stage: int, file: Path | None = None) -> None:
        """A pack is being played at `stage`. With its `file`, the picker can offer it again."""
        if setup.mode is PACK:
            self._soon(lambda: self._write_place(setup, stage, file))

    def note_reached(self, level: int) -> None:
        known = self._keeper().progress
        known.reached = max(known.reached, level)
        self._soon(lambda: progress.note_reached(self.folder, level))

    def note_controls_taught(self) -> None:
        def write() -> None:
            with suppress(StorageError):  # the tip is then shown again
                progress.note_controls_taught(self.folder)

        self._writer.start(write)

    def _note_progress(self, happening: Happening) -> None:
        match happening:
            case InGame(LevelCleared(tally), GameKind.SOLO, game):
                self.note_cleared(game.setup, game.stage, tally)
            case InGame(Ended(), GameKind.SOLO, game) if game.setup.mode.dated:
                today = utc_date()
                self._keeper().progress.add_daily(today)
                self._soon(lambda: progress.note_daily(self.folder, today))

    def _keeper(self) -> RecordKeeper:
        if not self._kept:
            board = self.shared_board
            shared = SharedScores(board, self.name(), self.player) if board else None
            self._kept = RecordKeeper(self.folder, shared)
        return self._kept

    def _write_medal(self, setup: Setup, stage: int, tally: Tally) -> None:
        note_medal(self.folder, setup.level_at(stage), BestMedal(tally.medal, setup.difficulty))

    def _write_place(self, setup: Setup, stage: int, file: Path | None) -> None:
        table = Table.of(setup)
        bookmark = Bookmark(table.pack, table.layout)
        if stage != setup.stages:
            level = layout_hash([setup.level_at(stage)])
            bookmark = bookmark._replace(number=stage + 1, level=level)
        note_bookmark(self.folder, bookmark)
        if file and file.is_file():  # a pipe cannot be read again
            note_file(self.folder, file)

    def _soon(self, write: Callable[[], None]) -> None:
        def attempt() -> None:
            try:
                write()
            except StorageError as error:
                self.write_problems[f"Progress was not saved: {error}"] = None

        self._writer.start(attempt)
