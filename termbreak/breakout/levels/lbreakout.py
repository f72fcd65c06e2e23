"""Level sets from LBreakout2 and LBreakoutHD. docs/levels.md has the import table."""

import re
from typing import NamedTuple

from termbreak.breakout.content import pellets
from termbreak.breakout.content.bricks import (
    BREAKABLE,
    EMPTY,
    EXPLOSIVE,
    HEALERS,
    SEED,
    STONE,
    UNSEEN,
)
from termbreak.breakout.levels.text import LevelError, Mistake, split_lines
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import MAX_FULL_ROWS, Level, Wall

ROWS = 18
LINES = 2 * ROWS + 5  # of one level
_HEADINGS = {0: "Level:", 3: "Bricks:", 4 + ROWS: "Bonus:"}  # by their line in a level
_OPENING = re.compile(r"\s*(version:|level:\s*$)", re.IGNORECASE | re.MULTILINE)

# Ours, and the foreign characters that become it. Any other is an empty cell or no bonus.
# The one-hit bricks keep their colours: red, orange, green, blue, yellow, pink, white and grey.
TINTED = ("d", "e", "fF", "gG", "hH", "iI", "jJ", "kKa")
BRICKS = {
    "1": "".join(TINTED),
    "2": "b",
    "3": "c",
    **dict(zip(HEALERS, "xyz", strict=True)),
    UNSEEN: "v",
    SEED: "!",
    EXPLOSIVE: "*",
    STONE: "E#@",
}
MARKS = {
    pellets.GROW: "+}j",
    pellets.SLOW: "<",
    pellets.FIRE: "m*",
    pellets.DOUBLE: "b",
    pellets.STICKY: "s",
    pellets.LASER: "p",
    pellets.LIFE: "l",
    pellets.FLOOR: "w",
    pellets.SHRINK: "-f~{",
    pellets.FAST: ">cdW",
}
RANDOM = "?"  # becomes any of the above but a life, fixed by its place
_SURPRISES = [mark for mark in MARKS if mark != pellets.LIFE]
_BRICK = {theirs: ours for ours, group in BRICKS.items() for theirs in group}
_MARK = {theirs: ours for ours, group in MARKS.items() for theirs in group}
_TINT = {theirs: str(tint) for tint, group in enumerate(TINTED) for theirs in group}


def is_lbreakout(text: str) -> bool:
    return _OPENING.match(text) is not None


class LevelSet(NamedTuple):
    """The levels of an LBreakout set, and the mistake that ended it early, if any."""

    levels: list[Level]  # those with nothing to break too: authors use them as title cards
    stopped_by: Mistake | None = None


def parse_set(text: str) -> LevelSet:
    """As in LBreakoutHD, the set ends where something other than a whole level begins."""
    lines = split_lines(text.rstrip("\r\n"))
    levels: list[Level] = []
    at = 0
    while at < len(lines):
        line = lines[at].strip().lower()
        if not line or (not levels and line.startswith("version")):
            at += 1
            continue
        try:
            levels.append(_level(lines[at : at + LINES], at + 1, len(levels) + 1))
        except LevelError as error:
            if not levels:
                raise
            return LevelSet(levels, error.mistakes[0])
        at += LINES
    return LevelSet(levels)


def _level(lines: list[str], first_line: int, number: int) -> Level:
    for offset, heading in _HEADINGS.items():
        if offset >= len(lines):
            raise LevelError([(first_line + len(lines) - 1, f"the file ends before {heading}")])
        if lines[offset].strip().lower() != heading.lower():
            layout = f"Level:, author, name, Bricks:, {ROWS} rows, Bonus:, {ROWS} rows"
            cause = f"expected {heading} here (an LBreakout level is {layout})"
            raise LevelError([(first_line + offset, cause)])
    if len(lines) < LINES:
        raise LevelError([(first_line + len(lines) - 1, "the file ends among the bonus rows")])
    wall = _wall(_cells(lines[4 : 4 + ROWS]), _cells(lines[5 + ROWS :]))
    return Level(lines[2].strip() or f"Level {number}", lines[1].strip(), wall)


def _cells(rows: list[str]) -> str:
    return "".join(row[:COLUMNS].ljust(COLUMNS) for row in rows)


def _wall(their_bricks: str, their_marks: str) -> Wall:
    bricks = "".join([_BRICK.get(brick, EMPTY) for brick in their_bricks])
    kept = _rows_to_keep(bricks)
    cells = range(len(bricks))[kept]
    marks = [_mark(their_marks, cell) if bricks[cell] in BREAKABLE else EMPTY for cell in cells]
    tints = "".join([_TINT.get(brick, EMPTY) for brick in their_bricks[kept]])
    return Wall(bricks[kept], "".join(marks), tints if tints.strip(EMPTY) else "")


def _mark(their_marks: str, cell: int) -> str:
    if their_marks[cell] == RANDOM:
        return _SURPRISES[cell % len(_SURPRISES)]
    return _MARK.get(their_marks[cell], EMPTY)


def _rows_to_keep(bricks: str) -> slice:
    """Give up empty rows at the top if that allows full-height bricks.

    One always stays, because the way over the top may be the only way in.
    """
    end = -(-len(bricks.rstrip(EMPTY)) // COLUMNS)
    headroom = (len(bricks) - len(bricks.lstrip(EMPTY))) // COLUMNS
    excess = end - MAX_FULL_ROWS
    return slice(excess * COLUMNS if 0 < excess < headroom else 0, end * COLUMNS)
