"""Unfinished quests. Each has a file of its own, so starting one never costs another."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from termbreak.quest.journey import Journey
from termbreak.storage.files import (
    StorageError,
    fresh_path,
    lock_for,
    newest_first,
    reporting,
    set_aside,
    write_atomically,
)
from termbreak.storage.quest_format import Unsupported, decode, encode
from termbreak.storage.scores import ScoreEntry, now
from termbreak.storage.writer import Writer

SIZE_LIMIT = 1_000_000
SPLIT = "This quest was also played in another window, so it is now saved as a separate one."


class Run:
    """A journey and its file.

    No lock is held between turns: after a dropped link the old program may linger, and must not
    keep the player out. Instead a write checks that the file is as this program left it, and
    takes a new file if it is not.
    """

    def __init__(self, journey: Journey, path: Path, stored: bytes | None = None) -> None:
        self.journey = journey
        self.path = path
        self._stored = stored
        self.problem: str | None = None  # why the last write failed
        self._writer = Writer()

    def save(self) -> str | None:
        """Returns what the player should be told: a failure once, until a save works again."""
        self._writer.wait()
        return self._write(encode(self.journey))

    def save_soon(self) -> None:
        if not self._writer.busy:
            self._writer.start(partial(self._write, encode(self.journey)))

    def _write(self, data: bytes) -> str | None:
        if data == self._stored:
            return None
        try:
            with reporting("write", self.path), lock_for(self.path.with_name("quests")):
                split = self._changed_elsewhere()
                path = fresh_path(self.path.parent, ".json") if split else self.path
                write_atomically(path, data)
        except StorageError as error:
            told, self.problem = self.problem, str(error)
            return None if told else f"The quest is not being saved: {error}. You can play on."
        self.path, self._stored, self.problem = path, data, None
        return SPLIT if split else None

    def entry(self) -> ScoreEntry:
        """The line for the score table, still without a name."""
        return ScoreEntry(self.journey.score, now(), "quest", self.journey.hero.name.lower(), "")

    def discard(self) -> None:
        self._writer.wait()
        with suppress(OSError, StorageError), lock_for(self.path.with_name("quests")):
            if not self._changed_elsewhere():
                self.path.unlink()

    def _changed_elsewhere(self) -> bool:
        return self.path.exists() and _read(self.path) != self._stored


def saved_quests(folder: Path) -> list[Path]:
    return newest_first(folder / "quests", "*.json")


class QuestSaves:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "quests"
        self.runs: list[Run] = []  # the last played first
        self.problems: list[str] = []
        for path in saved_quests(folder):
            try:
                self.runs.append(_load(path))
            except StorageError as error:
                self.problems.append(str(error))

    def start(self, hero: str, seed: int | None) -> Run:
        """A new run, not yet written. It takes the place of any in which no step was taken."""
        for run in self.runs:
            if not run.journey.begun:
                run.discard()
        self.runs = [run for run in self.runs if run.journey.begun]
        seed = int.from_bytes(os.urandom(8), "big") if seed is None else seed
        return Run(Journey.begin(hero, seed), fresh_path(self._folder, ".json"))


def _read(path: Path) -> bytes:
    """A longer file is cut short, and so counts as damaged."""
    with reporting("read", path), path.open("rb") as file:
        return file.read(SIZE_LIMIT)


def _load(path: Path) -> Run:
    data = _read(path)
    try:
        return Run(decode(data), path, data)
    except Unsupported as error:
        raise StorageError(f"{path}: {error}") from error
    except ValueError as error:
        aside = set_aside(path)
        raise StorageError(f"A saved quest is damaged ({error}). It is kept as {aside}") from error
