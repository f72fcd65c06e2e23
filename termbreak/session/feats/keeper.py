"""Holds a player's record in memory, and keeps progress.txt up with it in the background."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path
from threading import Lock

from termbreak.breakout.content.difficulties import DIFFICULTIES, USUAL_DIFFICULTY
from termbreak.breakout.content.modes import PACK
from termbreak.session.feats.evidence import Evidence
from termbreak.session.feats.feat import QUEST, Feat
from termbreak.session.feats.record import SCORED, PlayerRecord
from termbreak.session.feats.table import FEATS, HEROES
from termbreak.storage.files import StorageError
from termbreak.storage.player.own_scores import SharedScores, all_entries
from termbreak.storage.player.progress import Progress, progress_lines
from termbreak.storage.player.record_notes import (
    DONE,
    LastPlayed,
    RecordNotes,
    Series,
    add_to_record,
)
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry


class RecordKeeper:
    """A record as it was read, with the news since. Nothing is written until there is some."""

    def __init__(self, folder: Path, shared: SharedScores | None = None) -> None:
        lines = progress_lines(folder)
        self.progress = Progress(lines)  # its owner adds to this what it writes
        self.notes = RecordNotes.read(lines)
        self._folder = folder
        self._unwritten: list[RecordNotes] = []
        self._lock = Lock()  # over those two, which the writer's thread changes as well
        self._shown: tuple[RecordNotes, PlayerRecord] | None = None
        self._count_old_games("own", partial(all_entries, ScoreFile.in_folder(folder)))
        if shared:
            self._count_old_games("shared", shared.entries)
        self.add(RecordNotes(self.gains(self.proofs())))

    def record(self) -> PlayerRecord:
        notes, shown = self.notes, self._shown
        if not (shown and shown[0] is notes):
            shown = self._shown = notes, PlayerRecord(notes)
        return shown[1]

    def proofs(self, notes: RecordNotes | None = None) -> dict[str, int]:
        """How far what is stored takes each feat that has a proof, by its key."""
        stored = Evidence(self.progress, notes or self.notes)
        return {feat.key: stored_as(feat, feat.proof(stored)) for feat in FEATS if feat.proof}

    def gains(self, feats: Mapping[str, int]) -> dict[str, int]:
        return {key: have for key, have in feats.items() if have > self.notes.feats.get(key, 0)}

    def add(self, news: RecordNotes) -> None:
        with self._lock:
            self._unwritten.append(news)
            self.notes = self.notes.joined(news)

    def write(self) -> None:
        """Raises StorageError, and then the next write tries all of it again."""
        if not (news := self._unwritten.copy()):
            return
        stored = add_to_record(self._folder, news)
        with self._lock:
            del self._unwritten[: len(news)]
            self.notes = reduce(RecordNotes.joined, self._unwritten, stored)

    def _count_old_games(self, file: str, entries: Callable[[], Iterable[ScoreEntry]]) -> None:
        """Those that were played before there was a record."""
        if file in self.notes.counted:
            return
        with suppress(StorageError):  # it is tried again at the next start
            news = RecordNotes(counted={file})
            for entry in filter(_is_known, entries()):
                table = entry.table
                news.add_game(table.mode, entry.score, entry.seconds or 0, Series.of(table))
                difficulty = USUAL_DIFFICULTY if table.mode == QUEST else table.difficulty
                news.last = LastPlayed(table.mode, difficulty)
            news.feats = self.gains(self.proofs(news))  # now, as only the latest scores are kept
            self.add(news)


def read_record(folder: Path, shared: SharedScores | None = None) -> PlayerRecord:
    """That of any player's folder, which is left as it is."""
    return RecordKeeper(folder, shared).record()


def stored_as(feat: Feat, have: int) -> int:
    return DONE if have >= feat.need else int(have)


def _is_known(entry: ScoreEntry) -> bool:
    table = entry.table
    # Only a pack has pars, and any other table with them would add a series without limit.
    well_named = bool(table.layout) if table.mode == PACK.name else not table.pars
    choices = HEROES if table.mode == QUEST else DIFFICULTIES
    return table.mode in SCORED and table.difficulty in choices and well_named
