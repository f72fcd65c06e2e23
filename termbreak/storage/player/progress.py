"""progress.txt: how far the campaign has come, medals and times, the daily streak, and tips seen.

The record's lines are in record_notes.py.
A change replaces the lines concerned under a lock, and keeps the rest. docs/formats.md has more.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.scoring import Medal
from termbreak.storage.files import StorageError
from termbreak.storage.notes import change_notes, read_notes, words_of

SIZE_LIMIT = 100_000
PACKS_SIZE_LIMIT = 1_000_000  # every level of LBreakoutHD on every difficulty takes under half
FILE_LIMITS = {"progress.txt": SIZE_LIMIT, "packs.txt": PACKS_SIZE_LIMIT}
LONGEST_TIME = 99_999 * TICKS_PER_SECOND
LONGEST_STREAK = 99_999
_TAUGHT = "tip controls"
_REACHED = r"campaign\W+(\d{1,3})\b"
# These two are for a line with one space for each gap, which a decimal comma has become too.
_BEST = (
    r"(?:level (\d{1,3})|boss ([a-z]{1,20})) (\w+) (bronze|silver|gold)"
    r" (?:(\d{1,4}):)?(\d{1,5})(?:[. ](\d{1,20}))?"
)
_STREAK = r"streak (\d{1,5})[ :](\d{4})[-/.](\d\d?)[-/.](\d\d?)"


class Best(NamedTuple):
    """A level's best medal and best time, which may be from different games."""

    medal: Medal
    play_ticks: int  # ticks

    def joined(self, other: "Best") -> "Best":
        return Best(max(self.medal, other.medal), min(self.play_ticks, other.play_ticks))


class Streak(NamedTuple):
    """A run of days on which the daily run was finished."""

    last: date
    days: int

    def days_on(self, today: date) -> int:
        """It lives through the day after its last. Another machine's clock may be a day ahead."""
        return self.days if abs((today - self.last).days) <= 1 else 0


class Progress:
    """The contents of progress.txt. Where two lines disagree, the better counts."""

    def __init__(self, lines: list[str]) -> None:
        self.reached = 1  # levels count from 1
        # By a wall's number or a boss's name, and by difficulty.
        self.bests: dict[tuple[int | str, str], Best] = {}
        self.streak: Streak | None = None
        self.knows_controls = False  # the tip on the controls has been shown
        for line in lines:
            self._read(line)

    def add_best(self, level: int | str, difficulty: str, result: Best) -> Best:
        """`level` is a wall's number, or a boss's name. Returns the best that it now has."""
        key = level, difficulty
        self.bests[key] = result.joined(self.bests.get(key, result))
        return self.bests[key]

    def add_daily(self, today: date) -> Streak:
        if not (self.streak and self.streak.days_on(today)):
            self.streak = Streak(today, 1)
        elif self.streak.last < today:
            self.streak = Streak(today, min(self.streak.days + 1, LONGEST_STREAK))
        return self.streak

    def _read(self, line: str) -> None:
        words = words_of(line)
        if found := re.match(_REACHED, line.lower().lstrip(' \t,;"')):
            self.reached = max(self.reached, int(found[1]))
        elif found := re.fullmatch(_BEST, words):
            number, boss, difficulty, medal, minutes, seconds, fraction = found.groups("0")
            play_ticks = round(
                (60 * int(minutes) + float(f"{seconds}.{fraction}")) * TICKS_PER_SECOND
            )
            if difficulty in DIFFICULTIES and 0 < play_ticks <= LONGEST_TIME:
                level = boss if boss.isalpha() else int(number)
                self.add_best(level, difficulty, Best(Medal[medal.upper()], play_ticks))
        elif words == _TAUGHT:
            self.knows_controls = True
        elif found := re.fullmatch(_STREAK, words):
            days, year, month, day = map(int, found.groups())
            with suppress(ValueError):  # there is no such date
                streak = Streak(date(year, month, day), days)
                self.streak = max(streak, self.streak or streak)


def read_progress(folder: Path) -> Progress:
    return Progress(progress_lines(folder))


def progress_lines(folder: Path) -> list[str]:
    """A file that cannot be read shows none. It is reported at the start, and kept as it is."""
    try:
        return read_notes(progress_path(folder), SIZE_LIMIT)
    except StorageError:
        return []


def note_reached(folder: Path, level: int) -> None:
    def line(known: Progress) -> str:
        return f"campaign {max(level, known.reached)}"

    _replace(folder, lambda said: said.reached > 1, line)


def note_best(folder: Path, level: int | str, difficulty: str, result: Best) -> None:
    kind = "boss" if isinstance(level, str) else "level"

    def line(known: Progress) -> str:
        medal, play_ticks = known.add_best(level, difficulty, result)
        seconds = min(max(play_ticks, 1), LONGEST_TIME) / TICKS_PER_SECOND
        return f"{kind} {level} {difficulty} {medal.name.lower()} {seconds:.2f}"

    _replace(folder, lambda said: (level, difficulty) in said.bests, line)


def note_daily(folder: Path, today: date) -> None:
    def line(known: Progress) -> str:
        streak = known.add_daily(today)
        return f"streak {streak.days} {streak.last}"

    _replace(folder, lambda said: said.streak is not None, line)


def note_controls_taught(folder: Path) -> None:
    _replace(folder, lambda said: said.knows_controls, lambda known: _TAUGHT)


def _replace(
    folder: Path, concerned: Callable[[Progress], bool], new_line: Callable[[Progress], str]
) -> None:
    """One line takes the place of those `concerned`, or else goes last."""

    def change(lines: list[str]) -> list[str]:
        places = [place for place, line in enumerate(lines) if concerned(Progress([line]))]
        known = Progress([lines[place] for place in places])
        for place in reversed(places):
            del lines[place]
        lines.insert(places[0] if places else len(lines), new_line(known))
        return lines

    change_notes(progress_path(folder), SIZE_LIMIT, change)


def progress_path(folder: Path) -> Path:
    return folder / "progress.txt"
