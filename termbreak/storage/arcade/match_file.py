"""An arcade's `matches.txt`: a line for each match between two accounts, oldest first."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from termbreak.storage.arcade.accounts import PLAYER_DIGITS
from termbreak.storage.files import StorageError, read_if_present, reporting
from termbreak.storage.notes import words_of

SIZE_LIMIT = 10_000_000  # bytes, or about 220,000 matches
MOST_PROBLEMS = 10
_MARK = rf"[0-9a-f]{{{PLAYER_DIGITS}}}"
_LINE = re.compile(rf"(\d[\d./-]+) ({_MARK}) ({_MARK})")
_HEADING = "# date winner loser\n"


class Match(NamedTuple):
    """Who beat whom, by their player marks."""

    day: str
    winner: str
    loser: str


class MatchFile:
    """Reads the file, and appends to it. No line is ever changed."""

    def __init__(self, arcade: Path) -> None:
        self.path = arcade / "matches.txt"

    def read(self) -> tuple[list[Match], list[str]]:
        """The matches, and what is wrong with the file or with its first few other lines."""
        try:
            text = read_if_present(self.path, SIZE_LIMIT).decode("utf-8-sig", "replace")
        except StorageError as error:
            return [], [str(error)]
        matches: list[Match] = []
        problems: list[str] = []
        for number, line in enumerate(text.splitlines(), 1):
            if found := _LINE.fullmatch(line) or _LINE.fullmatch(words_of(line)):
                matches.append(Match(*found.groups()))
            elif len(problems) < MOST_PROBLEMS and words_of(line):
                cause = "not a date and two player marks (line kept, not counted)"
                problems.append(f"{self.path}:{number}: {cause}")
        return matches, problems

    def append(self, matches: Iterable[Match]) -> None:
        """Raises StorageError."""
        text = "".join(f"{' '.join(match)}\n" for match in matches)
        with reporting("write", self.path), self.path.open("a+b") as file:
            size = file.seek(0, os.SEEK_END)
            if size + len(text) >= SIZE_LIMIT:
                raise StorageError(f"cannot write {self.path}: it is full")
            file.seek(max(size - 1, 0))
            if file.read(1) != b"\n":  # a write that was cut short must not spoil this one
                text = ("\n" if size else _HEADING) + text
            file.write(text.encode())
