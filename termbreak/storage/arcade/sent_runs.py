"""The runs that players have sent each other to race, as `sent/WHEN_TO_FROM.tbr` in an arcade."""

import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from pathlib import Path
from typing import NamedTuple

from termbreak.storage.arcade.allowance import size_on_disk
from termbreak.storage.files import StorageError, TooLarge, read_bytes, remove, write_atomically

KEPT_DAYS = 30
MOST_WAITING = 10  # from one player, and for one player
SIZE_LIMIT = 1_000_000  # bytes
_WHEN = "%Y%m%d-%H%M%S"
_NAME = re.compile(r"(\d{8}-\d{6})_([0-9a-f]+)_([0-9a-f]+)\.tbr")


class SentRun(NamedTuple):
    """One replay that waits for a player."""

    path: Path
    recipient: str  # a mark
    sender: str  # likewise


class SentRuns:
    """Each is a copy, so that it outlasts the replay that it was made from."""

    def __init__(self, arcade: Path) -> None:
        self._folder = arcade / "sent"

    def waiting_for(self, marks: Collection[str]) -> list[SentRun]:
        return [run for run in self._current() if run.recipient in marks]

    def bytes_from(self, sender: str) -> int:
        return sum(size_on_disk(run.path) for run in self._current() if run.sender == sender)

    def send(
        self, replay: Path, sender: str, recipient: str, check_room: Callable[[int], None]
    ) -> None:
        """It replaces the sender's earlier one for that player. Raises StorageError.

        `check_room` is given the bytes that this adds to the sender's, and may raise too.
        """
        runs = self._current()
        replaced = [run for run in runs if (run.sender, run.recipient) == (sender, recipient)]
        others = [run for run in runs if run not in replaced]
        if sum(run.sender == sender for run in others) >= MOST_WAITING:
            raise StorageError(f"{MOST_WAITING} runs of yours already wait to be raced")
        if sum(run.recipient == recipient for run in others) >= MOST_WAITING:
            raise StorageError(f"{MOST_WAITING} runs already wait for them")
        try:
            data = read_bytes(replay, SIZE_LIMIT)
        except TooLarge as error:
            raise StorageError(f"its replay is over {SIZE_LIMIT / 1e6:g} MB") from error
        check_room(size_on_disk(replay) - sum(size_on_disk(run.path) for run in replaced))
        path = self._folder / f"{datetime.now(timezone.utc):{_WHEN}}_{recipient}_{sender}.tbr"
        write_atomically(path, [data])
        for run in replaced:
            if run.path != path:
                remove(run.path)

    def _current(self) -> list[SentRun]:
        """The newest first. Those that have waited too long are deleted on the way."""
        oldest = f"{datetime.now(timezone.utc) - timedelta(KEPT_DAYS):{_WHEN}}"
        try:
            names = sorted(os.listdir(self._folder), reverse=True)
        except OSError:
            return []
        runs = []
        for found in filter(None, map(_NAME.fullmatch, names)):
            name, when, recipient, sender = found[0], *found.groups()
            if when >= oldest:
                runs.append(SentRun(self._folder / name, recipient, sender))
            else:
                with suppress(StorageError):
                    remove(self._folder / name)
        return runs
