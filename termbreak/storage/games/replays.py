"""A folder of replays. Of those that the game made, it keeps the best and the latest."""

import os
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path

from termbreak.storage.files import (
    SpaceCheck,
    StorageError,
    newest_first,
    no_quota,
    remove,
    reporting,
)
from termbreak.storage.locks import lock_for
from termbreak.storage.notes import change_notes, read_notes
from termbreak.storage.scores.score_file import ReplayWriter, ScoreFile
from termbreak.storage.scores.tables import ScoreEntry

KEEP_LATEST = 20
_LIST_LIMIT = 20_000_000  # bytes


class ReplayFolder:
    """`replays/` in a data folder.

    `.replays-made.txt` beside it lists the replays that the game wrote, each with the shared
    score file that its game entered, if any. No other file is ever pruned.
    """

    def __init__(self, folder: Path, check_space: SpaceCheck = no_quota) -> None:
        self.folder = folder / "replays"
        self._check_space = check_space
        self._list = folder / ".replays-made.txt"
        self._own_board = ScoreFile.in_folder(folder)

    def path_of(self, entry: ScoreEntry) -> Path:
        name = f"{entry.date}_{entry.mode}_{entry.difficulty}_{entry.score}"
        name += f"_{entry.player}" * bool(entry.player)  # two may finish in the same second
        return self.folder / (re.sub(r"[^\w-]", "-", name[:120], flags=re.ASCII) + ".tbr")

    def has(self, entry: ScoreEntry) -> bool:
        return os.path.exists(self.path_of(entry))

    def paths(self) -> list[Path]:
        return newest_first(self.folder, ".tbr")

    def write(self, entry: ScoreEntry, write: ReplayWriter) -> None:
        """Write the entry's replay without listing it, so `prune` never deletes it."""
        write(self.path_of(entry), entry, self._check_space)

    def add(self, entry: ScoreEntry, write: ReplayWriter, board: ScoreFile) -> ScoreEntry:
        """Write and list the entry's replay. Its date names the file, so a taken one moves on."""
        with reporting("write", self.folder), lock_for(self.folder):
            while self.path_of(entry).exists():
                later = datetime.fromisoformat(entry.date) + timedelta(seconds=1)
                entry = entry._replace(date=later.isoformat())
            self.write(entry, write)
        shared = os.path.abspath(board.path) if board.shared else ""
        line = f"{self.path_of(entry).name} {shared}"
        if line.splitlines() == [line]:
            with suppress(StorageError):  # one that is not listed is kept for good
                change_notes(self._list, _LIST_LIMIT, lambda lines: [*lines, line])
        return entry

    def sign(self, entry: ScoreEntry) -> None:
        """Give the entry's replay its name, which whoever races against it will see."""
        from termbreak.storage.formats.replay import sign_replay

        if self.has(entry):
            sign_replay(self.path_of(entry), entry.name, self._check_space)

    def prune(self, raced: Callable[[], Iterable[Path]]) -> None:
        """Delete those that the game made, unless recent, in a top ten or `raced` in a save."""
        lines = [line.partition(" ") for line in read_notes(self._list, _LIST_LIMIT)]
        score_files = {name: shared for name, _, shared in lines}
        made = [path for path in self.paths() if path.name in score_files]
        old = made[KEEP_LATEST:]
        needed = {path.name for path in raced()} if old else set()
        for shared in {score_files[path.name] for path in old}:
            entered = {path.name for path in old if score_files[path.name] == shared}
            needed |= self._ranked(entered, ScoreFile(Path(shared)) if shared else self._own_board)
        for path in old:
            if path.name not in needed:
                remove(path)
        change_notes(self._list, _LIST_LIMIT, self._still_here)

    def discard(self, path: Path) -> None:
        remove(path)

    def find(self, name: str) -> Path:
        """`last`, a path, or the name of a file in this folder."""
        if name != "last":
            with reporting("read", Path(name)):
                in_folder = not Path(name).exists() and (self.folder / name).exists()
            return self.folder / name if in_folder else Path(name)
        if not (paths := self.paths()):
            raise StorageError("no replays yet: every finished brick game leaves one")
        return paths[0]

    def _ranked(self, names: set[str], board: ScoreFile) -> set[str]:
        """Those of `names` that are in a top ten; all, if the file is damaged or not mounted."""
        try:
            scores = board.read()
        except StorageError:
            return names
        if scores.problems or not (board is self._own_board or scores.tables):
            return names
        return names & {self.path_of(it).name for top in scores.tables.values() for it in top}

    def _still_here(self, lines: list[str]) -> list[str]:
        present = set(os.listdir(self.folder))
        return [line for line in lines if line.partition(" ")[0] in present]
