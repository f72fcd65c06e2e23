"""The level text format. docs/levels.md describes it."""

import pkgutil
import re
import sys
from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from termbreak.breakout.content.bricks import BREAKABLE, BRICKS, EMPTY, TINTS, UNBREAKABLE
from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.levels.boss_levels import boss_level
from termbreak.breakout.levels.lines import plain_lines
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import LEFT, MAX_ROWS, RIGHT, Level, Wall

Mistake = tuple[int, str]  # a line's number, and the cause
MAX_MISTAKES = 20
LONGEST_PAR = 3600
_HEADER = re.compile(r"(name|author|par|land|boss)\s*[:=](.*)", re.IGNORECASE)
_TINTED = {f"{name[0].upper()}1": str(number) for number, name in enumerate(TINTS)}
_SEPARATOR = re.compile(r"\s*[,;]\s*|\s+")


class LevelError(Exception):
    """What is wrong with a level file."""

    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__("; ".join(f"line {line}: {cause}" for line, cause in mistakes))
        self.mistakes = mistakes


class Placed(NamedTuple):
    """A level, with the numbers of its lines in the file."""

    level: Level
    line: int  # its first
    row_lines: Sequence[int]
    headers: tuple[str, ...]  # those that are written out


class _Row(NamedTuple):
    """One line of cells, filled up to the full width; or why it is not one."""

    bricks: str = ""
    marks: str = ""
    tints: str = ""
    slide: str = EMPTY
    length: int = 0  # the cells that are written out
    fault: str | None = None


class _PartialLevel:
    """A level whose lines are still being read."""

    def __init__(self, line: int) -> None:
        self.line = line
        self.row_lines = array("I")
        self.headers: dict[str, str] = {}
        self.rows: list[_Row] = []

    def ends_at(self, header: str) -> bool:
        """A second author after the rows is the next level's, written above its name."""
        whole = bool(self.rows) or "boss" in self.headers
        if header == "name":
            return whole or header in self.headers
        return whole and (header == "boss" or header in self.headers)


def split_lines(text: str) -> list[str]:
    """As an editor numbers them; `splitlines` would also split at a form feed."""
    return re.split(r"\r\n?|\n", text)


def parse_levels(text: str, default_name: str = "Level") -> list[Level]:
    found = placed_levels(text, default_name)
    if not found:
        raise LevelError([(1, "there is no level in this file")])
    if hollow := [it.line for it in found if not it.level.wall.breakable]:
        cause = "this level has no brick to break"
        raise LevelError([(line, cause) for line in hollow[:MAX_MISTAKES]])
    return [it.level for it in found]


def is_blank(line: str) -> bool:
    """A spreadsheet writes an empty line as its separators."""
    return not line.strip().strip(",; \t")


def placed_levels(text: str, default_name: str) -> list[Placed]:
    """Those with nothing to break too, since an editor must open them."""
    found: list[Placed] = []
    draft: _PartialLevel | None = None
    mistakes: list[Mistake] = []
    for number, raw in enumerate(plain_lines(split_lines(text)), 1):
        line = raw.strip()
        if is_blank(line) or line.startswith("#"):
            continue
        header = _HEADER.fullmatch(line)
        if not draft or (header and draft.ends_at(header[1].lower())):
            if draft and not mistakes:
                found.append(_placed(draft, default_name))
            draft = _PartialLevel(number)
        if header:
            key = sys.intern(header[1].lower())
            draft.headers[key] = header[2].strip().rstrip(",;")
            cause = _header_fault(key, draft.headers[key])
        else:
            draft.rows.append(_row(line))
            draft.row_lines.append(number)
            cause = draft.rows[-1].fault
            if not cause and len(draft.rows) == MAX_ROWS + 1:
                cause = f"more than {MAX_ROWS} rows; a new level starts with a name: line"
            if "boss" in draft.headers and len(draft.rows) == 1:
                cause = "a boss brings its own bricks; a new level starts with a name: line"
        if cause:
            mistakes.append((number, cause))
            if len(mistakes) >= MAX_MISTAKES:
                break
    if mistakes:
        raise LevelError(mistakes[:MAX_MISTAKES])
    if draft:
        found.append(_placed(draft, default_name))
    return found


def row_length(line: str) -> int:
    """How many cells a row spells out."""
    return _row(line).length


def built_in(name: str) -> list[Level]:
    return list(_built_in(name))


@cache
def _built_in(name: str) -> list[Level]:
    return parse_levels(built_in_text(name))


def built_in_text(name: str) -> str:
    data = pkgutil.get_data(__package__, f"{name}.txt")
    assert data is not None
    return data.decode()


@lru_cache(maxsize=1024)
def _row(line: str) -> _Row:
    """Cached, since most rows of a large pack come many times."""
    typed, slide = _without_slide(_cells(line.strip()))
    if fault := _fault(typed):
        return _Row(fault=fault)
    tints, cells = zip(*map(_without_tint, typed + [EMPTY] * (COLUMNS - len(typed))), strict=True)
    bricks = "".join(cell[0] for cell in cells)
    marks = "".join(cell[1:] or EMPTY for cell in cells)
    return _Row(bricks, marks, "".join(tints), slide, len(typed))


def _cells(line: str) -> list[str]:
    """A spreadsheet's commas or semicolons split cells too, and its blank cell is empty."""
    row = line.partition("#")[0].rstrip(",; \t")
    return [cell or EMPTY for cell in _SEPARATOR.split(row)]


def _without_slide(cells: list[str]) -> tuple[list[str], str]:
    """The arrow of a sliding row stands after its cells, or before them."""
    for place in (-1, 0):
        if cells[place] in (LEFT, RIGHT):
            slide = cells.pop(place)
            return cells, slide
    return cells, EMPTY


def _without_tint(typed: str) -> tuple[str, str]:
    cell = typed.upper()
    return (_TINTED[cell[:2]], cell[1:]) if cell[:2] in _TINTED else (EMPTY, cell)


def _header_fault(key: str, value: str) -> str | None:
    if key == "par" and not par_seconds(value):
        return "par is a time, such as 90 or 1:30, of an hour at most"
    known = {"land": [*LANDS], "boss": [*MONSTERS]}.get(key)
    if known and _word(value) not in known:
        return f"{value[:20]!a} is not a {key}: use one of {' '.join(known)}"
    return None


def _word(value: str) -> str:
    """A spreadsheet may have put it in the cell after its heading."""
    return value.strip(",; \t").lower()


def _fault(cells: list[str]) -> str | None:
    for typed in cells:
        _, cell = _without_tint(typed)
        brick, mark = cell[0], cell[1:]
        if cell == EMPTY or cell in BRICKS or (brick in BREAKABLE and mark in BONUSES):
            continue
        shown = ascii(typed[:20])
        if ":" in cell:
            headings = "name:, author:, par:, land: or boss:"
            return f"{shown} is not a heading: use {headings} (a comment starts with #)"
        if cell in (LEFT, RIGHT):
            return f"{shown} makes a row slide: put one at the row's end"
        if len(cell) > 2 and all(char == EMPTY or char in BRICKS for char in cell):
            return f"{shown} is not one cell: put spaces between cells"
        if mark[:1].isdigit() and f"{brick}1" in _TINTED:
            return f"{shown}: only a brick of one hit can have a tint"
        if brick in BREAKABLE:
            return f"{shown} has an unknown bonus mark: use one of {' '.join(BONUSES)}"
        if brick in EMPTY + UNBREAKABLE and mark in BONUSES:
            return f"{shown}: only a brick that breaks can carry a bonus"
        special = " ".join(kind.symbol for kind in BRICKS.values() if not kind.strength)
        return f"{shown} is not a cell: use . or 1 to 7 or {special} (a comment starts with #)"
    if len(cells) > COLUMNS:
        return f"{len(cells)} cells in a row; the most is {COLUMNS}"
    return None


def _placed(draft: _PartialLevel, default_name: str) -> Placed:
    return Placed(_level(draft, default_name), draft.line, draft.row_lines, tuple(draft.headers))


def _level(draft: _PartialLevel, default_name: str) -> Level:
    headers = draft.headers
    if "boss" in headers:
        level = _boss_game(_word(headers["boss"]))
    else:
        level = Level(default_name, "", _wall(draft))
    return level._replace(
        name=headers.get("name") or level.name,
        author=headers.get("author", ""),
        par=par_seconds(headers.get("par", "")) or level.par,
        land=_word(headers.get("land", "")) or level.land,
    )


@cache
def _boss_game(boss: str) -> Level:
    """Cached, so that all of a pack's levels with this boss share one wall."""
    return boss_level(MONSTERS[boss])


def _wall(draft: _PartialLevel) -> Wall:
    tints = "".join(row.tints for row in draft.rows)
    slides = "".join(row.slide for row in draft.rows)
    return Wall(
        bricks="".join(row.bricks for row in draft.rows),
        marks="".join(row.marks for row in draft.rows),
        tints=tints if tints.strip(EMPTY) else "",
        slides=slides if slides.strip(EMPTY) else "",
    )


def par_seconds(time: str) -> int:
    """0 if it is not a time that par can be."""
    found = re.fullmatch(r"(?:([0-9]{1,2}):)?([0-9]{1,4}) *s?", time, re.IGNORECASE)
    seconds = int(found[1] or 0) * 60 + int(found[2]) if found else 0
    return seconds if seconds <= LONGEST_PAR else 0
