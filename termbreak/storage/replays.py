"""The folder that keeps the best and the latest replays."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from pathlib import Path

from termbreak.storage.files import StorageError, lock_for, newest_first, remove, reporting
from termbreak.storage.scores import ScoreEntry, Scores

KEEP_LATEST = 20
_OUR_NAME = r"\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d_[\w-]+_[a-z]+_-?\d+(_[0-9a-f]{16})?\.tbr"


class ReplayShelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder / "replays"

    def path_of(self, entry: ScoreEntry) -> Path:
        name = f"{entry.date}_{entry.mode}_{entry.difficulty}_{entry.score}"
        name += f"_{entry.player}" * bool(entry.player)  # two may finish in the same second
        return self.folder / (re.sub(r"[^\w-]", "-", name[:120], flags=re.ASCII) + ".tbr")

    def ranked_in(self, scores: Scores) -> set[Path]:
        """Where the replays of those tables' rows would be."""
        return {self.path_of(entry) for top in scores.tables.values() for entry in top}

    def paths(self) -> list[Path]:
        return newest_first(self.folder, ".tbr")

    def add(self, entry: ScoreEntry, write: Callable[[Path, ScoreEntry], None]) -> ScoreEntry:
        """An entry finds its replay by its date, so that is put off until no other has it."""
        with reporting("write", self.folder), lock_for(self.folder):
            while self.path_of(entry).exists():
                later = datetime.fromisoformat(entry.date) + timedelta(seconds=1)
                entry = entry._replace(date=later.isoformat())
            write(self.path_of(entry), entry)
        return entry

    def sign(self, entry: ScoreEntry) -> None:
        """Give the entry's replay its name, which whoever races against it will see."""
        from termbreak.storage.formats.replay import sign_replay  # late, for a quick start

        if (path := self.path_of(entry)).exists():
            sign_replay(path, entry.name)

    def prune(self, scores: Scores) -> None:
        """Drop our own replays that are neither recent nor in a top ten."""
        if scores.problems:  # an unreadable line may be a top score
            return
        ours = [path for path in self.paths() if re.fullmatch(_OUR_NAME, path.name)]
        if old := ours[KEEP_LATEST:]:
            ranked = self.ranked_in(scores)
            for path in old:
                if path not in ranked:
                    remove(path)

    def discard(self, path: Path) -> None:
        remove(path)

    def find(self, name: str) -> Path:
        """`last`, a path, or the name of a file on the shelf."""
        if name != "last":
            with reporting("read", Path(name)):
                shelved = not Path(name).exists() and (self.folder / name).exists()
            return self.folder / name if shelved else Path(name)
        if not (paths := self.paths()):
            raise StorageError("no replays yet: every finished brick game leaves one")
        return paths[0]
