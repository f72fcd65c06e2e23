"""The score file. scores/README.md describes its format."""

import getpass
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from io import StringIO
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.pieces import DIFFICULTIES
from termbreak.storage.files import lock_for, read_if_present, reporting, write_atomically

TOP = 10
SIZE_LIMIT = 50_000_000
HEADING = b"# termbreak scores, one game a line: score  date  mode  difficulty  name\n"
_GAP = r"[\s,;]\s*"
_DATE = r"\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:[Tt ]\d\d?:\d\d[\d:.+\-Zz]*)?"
_SCORE = r"[-+]?\d{1,18}(?:,\d{3}){0,5}"
_LINE = re.compile(rf"({_SCORE}){_GAP}({_DATE}){_GAP}([^\s,;]+){_GAP}([^\s,;]+){_GAP}(\S.*)")

Table = tuple[str, str]  # mode and difficulty


class ScoreEntry(NamedTuple):
    score: int
    date: str
    mode: str
    difficulty: str
    name: str

    @property
    def table(self) -> Table:
        return self.mode, self.difficulty

    def line(self) -> str:
        return "  ".join(map(str, self))


@dataclass(frozen=True)
class Scores:
    entries: list[ScoreEntry]  # in file order
    problems: list[str]

    def top(self, table: Table) -> list[ScoreEntry]:
        return _best([entry for entry in self.entries if entry[2:4] == table])

    def tables(self) -> dict[Table, list[ScoreEntry]]:
        groups: dict[Table, list[ScoreEntry]] = defaultdict(list)
        for entry in self.entries:
            groups[entry[2:4]].append(entry)
        return {table: _best(groups[table]) for table in sorted(groups, key=table_order)}

    def high_score(self, table: Table) -> int:
        return max((entry.score for entry in self.top(table)), default=0)

    def offered_name(self) -> str:
        if self.entries:
            return self.entries[-1].name
        try:
            return " ".join(getpass.getuser().split()) or "Player"
        except (KeyError, OSError, ImportError):  # an account without a name
            return "Player"


def table_order(table: Table) -> tuple[bool, str, int, str]:
    mode, difficulty = table
    rank = [*DIFFICULTIES, difficulty].index(difficulty)
    return mode != "classic", mode, rank, difficulty


def _best(entries: list[ScoreEntry]) -> list[ScoreEntry]:
    """Of equal scores, the one stored first ranks first."""
    return sorted(entries, key=itemgetter(0), reverse=True)[:TOP]


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


class ScoreBook:
    """Every change rewrites the file atomically under a lock, keeping other lines byte for byte."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "scores.txt"

    def read(self) -> Scores:
        entries, problems = [], []
        text = read_if_present(self.path, SIZE_LIMIT).decode("utf-8-sig", "replace")
        for number, line in enumerate(map(str.strip, StringIO(text, newline=None)), 1):
            if found := _LINE.fullmatch(line):
                score, date, mode, difficulty, name = found.groups()
                points = int(score.replace(",", ""))
                entries.append(ScoreEntry(points, date, mode.lower(), difficulty.lower(), name))
                if "\ufffd" in line:
                    problems.append(f"{self.path}:{number}: the name is not UTF-8")
            elif line.strip(",; \t") and not line.startswith("#"):
                problems.append(f"{self.path}:{number}: {_fault(line)} (line kept, not counted)")
        return Scores(entries, problems)

    def add(self, entry: ScoreEntry) -> None:
        self._change(lambda data: _appended(data, entry))

    def rename(self, entry: ScoreEntry, name: str) -> None:
        renamed = entry._replace(name=name)

        def swap(data: bytes) -> bytes:
            lines = data.splitlines(keepends=True)
            for index in reversed(range(len(lines))):
                if lines[index].rstrip(b"\r\n") == _encoded(entry):
                    lines[index] = _encoded(renamed) + b"\n"
                    return b"".join(lines)
            return _appended(data, renamed)

        self._change(swap)

    def _change(self, change: Callable[[bytes], bytes]) -> None:
        with reporting("write", self.path), lock_for(self.path):
            write_atomically(self.path, change(read_if_present(self.path, SIZE_LIMIT)))


def _encoded(entry: ScoreEntry) -> bytes:
    return entry.line().encode("utf-8", "replace")


def _appended(data: bytes, entry: ScoreEntry) -> bytes:
    data = data or HEADING
    return data + (b"" if data.endswith(b"\n") else b"\n") + _encoded(entry) + b"\n"


def _fault(line: str) -> str:
    if "\0" in line:
        return "not UTF-8 text; save the file as UTF-8"
    if not re.match(rf"{_SCORE}(?:{_GAP}|$)", line):
        return "it does not start with a score"
    if not re.match(rf"{_SCORE}{_GAP}{_DATE}(?:{_GAP}|$)", line):
        return "the score is not followed by a date such as 2026-12-25"
    return "the date is not followed by a mode, a difficulty and a name"
