"""The level text format. docs/levels.md describes it."""

import pkgutil
import re

from termbreak.breakout.content.bricks import BREAKABLE, BRICKS, EMPTY, UNBREAKABLE
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.field import COLUMNS
from termbreak.breakout.wall import MAX_ROWS, Level, Wall

Mistake = tuple[int, str]  # a line's number, and the cause
MAX_MISTAKES = 20
LONGEST_PAR = 3600
_HEADER = re.compile(r"(name|author|par)\s*[:=](.*)", re.IGNORECASE)
_SEPARATOR = re.compile(r"\s*[,;]\s*|\s+")


class LevelError(Exception):
    """What is wrong with a level file."""

    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__("; ".join(f"line {line}: {cause}" for line, cause in mistakes))
        self.mistakes = mistakes


class _Draft:
    def __init__(self, line: int) -> None:
        self.line = line
        self.headers: dict[str, str] = {}
        self.rows: list[list[str]] = []

    def ends_at(self, header: str) -> bool:
        """A second author after the rows is the next level's, written above its name."""
        if header == "name":
            return bool(self.rows) or header in self.headers
        return bool(self.rows) and header in self.headers


def split_lines(text: str) -> list[str]:
    """As an editor numbers them; `splitlines` would also split at a form feed."""
    return re.split(r"\r\n?|\n", text)


def parse_levels(text: str, default_name: str = "Level") -> list[Level]:
    drafts: list[_Draft] = []
    mistakes: list[Mistake] = []
    for number, raw in enumerate(split_lines(text), 1):
        line = raw.strip()
        if not line.strip(",; \t") or line.startswith("#"):
            continue
        header = _HEADER.fullmatch(line)
        if not drafts or (header and drafts[-1].ends_at(header[1].lower())):
            drafts.append(_Draft(number))
        draft = drafts[-1]
        if header:
            draft.headers[header[1].lower()] = header[2].strip().rstrip(",;")
            if header[1].lower() == "par" and not _seconds(draft.headers["par"]):
                mistakes.append((number, "par is a time, such as 90 or 1:30, of an hour at most"))
            continue
        cells = _cells(line)
        draft.rows.append(cells)
        if cause := _fault(cells, len(draft.rows)):
            mistakes.append((number, cause))
            if len(mistakes) >= MAX_MISTAKES:
                break
    if not drafts:
        mistakes.append((1, "there is no level in this file"))
    if mistakes:
        raise LevelError(mistakes[:MAX_MISTAKES])
    levels = [_level(draft, default_name) for draft in drafts]
    hollow = [d.line for d, level in zip(drafts, levels, strict=True) if not level.wall.breakable]
    if hollow:
        cause = "this level has no brick to break"
        raise LevelError([(line, cause) for line in hollow[:MAX_MISTAKES]])
    return levels


def built_in(name: str) -> list[Level]:
    data = pkgutil.get_data(__package__, f"{name}.txt")
    assert data is not None
    return parse_levels(data.decode())


def _cells(line: str) -> list[str]:
    """A spreadsheet's commas or semicolons split cells too, and its blank cell is empty."""
    row = line.partition("#")[0].rstrip(",; \t")
    return [cell or EMPTY for cell in _SEPARATOR.split(row)]


def _fault(cells: list[str], row: int) -> str | None:
    for typed in cells:
        cell = typed.upper()
        brick, mark = cell[0], cell[1:]
        if cell == EMPTY or cell in BRICKS or (brick in BREAKABLE and mark in BONUSES):
            continue
        shown = ascii(typed[:20])
        if ":" in cell:
            return f"{shown} is not a heading: use name:, author: or par: (a comment starts with #)"
        if len(cell) > 2 and all(char == EMPTY or char in BRICKS for char in cell):
            return f"{shown} is not one cell: put spaces between cells"
        if brick in BREAKABLE:
            return f"{shown} has an unknown bonus mark: use one of {' '.join(BONUSES)}"
        if brick in EMPTY + UNBREAKABLE and mark in BONUSES:
            return f"{shown}: only a brick that breaks can carry a bonus"
        special = " or ".join(kind.symbol for kind in BRICKS.values() if not kind.strength)
        return f"{shown} is not a cell: use . or 1 to 7 or {special} (a comment starts with #)"
    if len(cells) > COLUMNS:
        return f"{len(cells)} cells in a row; the most is {COLUMNS}"
    if row == MAX_ROWS + 1:
        return f"more than {MAX_ROWS} rows; a new level starts with a name: line"
    return None


def _level(draft: _Draft, default_name: str) -> Level:
    cells = [cell.upper() for row in draft.rows for cell in row + [EMPTY] * (COLUMNS - len(row))]
    wall = Wall("".join(cell[0] for cell in cells), "".join(cell[1:] or EMPTY for cell in cells))
    name, author = draft.headers.get("name") or default_name, draft.headers.get("author", "")
    return Level(name, author, wall, _seconds(draft.headers.get("par", "")))


def _seconds(time: str) -> int:
    """0 if it is not a time that par can be."""
    found = re.fullmatch(r"(?:([0-9]{1,2}):)?([0-9]{1,4}) *s?", time, re.IGNORECASE)
    seconds = int(found[1] or 0) * 60 + int(found[2]) if found else 0
    return seconds if seconds <= LONGEST_PAR else 0
