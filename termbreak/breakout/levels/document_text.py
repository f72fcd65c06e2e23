"""Reads and writes a LevelDocument as text, with each comment beside what it is about."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, takewhile

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.levels.document import (
    Comments,
    EditedLevel,
    EditedRow,
    LevelDocument,
    edited_level,
)
from termbreak.breakout.levels.lines import plain_lines
from termbreak.breakout.levels.text import LevelError, Placed, is_blank, placed_levels, split_lines
from termbreak.breakout.levels.writer import header_lines, row_lines
from termbreak.breakout.wall import Level, Wall

# A level with nothing to break would make the game refuse the file, so it is written as comments.
UNFINISHED = "# Unfinished: the game passes over this level until it has a brick to break."
# The game refuses a boss with rows, so those that were drawn before it was chosen are comments too.
SET_ASIDE = "# Set aside: these rows come back in the editor if the boss is taken away."
_HIDDEN = "#|"


def read_document(text: str, default_name: str) -> LevelDocument:
    """Raises LevelError. A text without levels gives a document without any."""
    lines = plain_lines(split_lines(text))
    lines = _revealed(["" if is_blank(line) else line.strip() for line in lines])
    found = placed_levels("\n".join(lines), default_name)
    if not found:
        return LevelDocument((), _trimmed(lines))
    starts = [placed.line - 1 for placed in found]
    preface, above = _split_opening(lines[: starts[0]])
    levels = []
    for placed, start, stop in zip(found, starts, [*starts[1:], len(lines)], strict=True):
        end = 1 + max(at for at in range(start, stop) if not _is_comment(lines[at]))
        # Comments that touch a level's foot are its own, unless they touch the next level too.
        gap = lines[end:stop]
        below = tuple(takewhile(bool, gap)) if "" in gap or stop == len(lines) else ()
        level = _level(placed, lines[start:end])._replace(above=above, below=below)
        levels.append(_with_rows_set_aside(level) if level.boss and SET_ASIDE in below else level)
        above = _trimmed(gap[len(below) :])
    return LevelDocument(tuple(levels), preface, ending=above)


def document_text(document: LevelDocument, room: int | None = None) -> str:
    """In aligned columns, unless that could take over `room` bytes: then with no spare space."""
    sizes = accumulate(map(_most_bytes, _blocks(document, aligned=True)))
    aligned = room is None or all(size <= room for size in sizes)
    parts: list[str] = []
    after_comment = False
    for block in _blocks(document, aligned):
        # An empty line also tells whose comment is whose.
        if parts and (aligned or after_comment or _is_comment(block[0])):
            parts.append("\n")
        parts.append("\n".join(block) + "\n")
        after_comment = _is_comment(block[-1])
    text = "".join(parts)
    # Without an empty line first, the first level's comment would be taken for the file's.
    return "\n" + text if document.levels[0].above and not document.preface else text


def _blocks(document: LevelDocument, aligned: bool) -> Iterator[Sequence[str]]:
    if document.preface:
        yield document.preface
    for level in document.levels:
        yield _level_lines(level, aligned)
    if document.ending:
        yield document.ending


def _most_bytes(block: Sequence[str]) -> int:
    """With Windows's line ends, and an empty line after it."""
    return len("\r\n".join([*block, "", ""]).encode("utf-8", "replace"))


def _is_comment(line: str) -> bool:
    return not line or line.startswith("#")


def _trimmed(lines: Sequence[str]) -> Comments:
    text = "\n".join(lines).strip("\n")
    return tuple(text.split("\n")) if text else ()


def _split_opening(lines: list[str]) -> tuple[Comments, Comments]:
    """The file's own comments, and the paragraph that touches the first level."""
    cut = max((at for at, line in enumerate(lines) if not line), default=len(lines))
    return _trimmed(lines[:cut]), _trimmed(lines[cut:])


def _revealed(lines: list[str]) -> list[str]:
    """With the unfinished levels as levels again. Every line keeps its number."""
    revealed, hidden = [], False
    for line in lines:
        if line == UNFINISHED:
            hidden, line = True, ""
        elif hidden and line.startswith(_HIDDEN):
            line = line.removeprefix(_HIDDEN).strip()
        else:
            hidden = False
        revealed.append(line)
    return revealed


def _level(placed: Placed, lines: list[str]) -> EditedLevel:
    level = edited_level(placed.level)
    rows = list(level.rows)
    notes: list[str] = []
    waiting: list[str] = []
    for number, line in enumerate(lines, placed.line):
        if _is_comment(line):
            waiting += [line] if line else []
            continue
        if number in placed.row_lines:
            row = placed.row_lines.index(number)
            _, sign, comment = line.partition("#")
            if sign:
                rows[row] = rows[row]._replace(comment=sign + comment)
            if row and waiting:  # what stands above the first row is about the whole level
                rows[row], waiting = rows[row]._replace(above=tuple(waiting)), []
        notes += waiting
        waiting = []
    par = level.par if "par" in placed.headers else 0
    land = level.land if "land" in placed.headers else ""
    return level._replace(par=par, land=land, rows=tuple(rows), notes=tuple(notes))


def _with_rows_set_aside(level: EditedLevel) -> EditedLevel:
    """A boss level with the rows that its comments hold, unless they have been spoiled."""
    start = level.below.index(SET_ASIDE)
    hidden = list(takewhile(lambda line: line.startswith(_HIDDEN), level.below[start + 1 :]))
    lines = ["name:", *(line.removeprefix(_HIDDEN).strip() for line in hidden)]
    try:
        placed, *others = placed_levels("\n".join(lines), level.name)
    except LevelError:
        return level
    if others or placed.level.boss or not placed.row_lines:
        return level
    drawn = _level(placed, lines)
    notes = (*level.notes, *level.below[:start], *drawn.notes)
    return level._replace(
        rows=drawn.rows, notes=notes, below=level.below[start + 1 + len(hidden) :]
    )


def _level_lines(level: EditedLevel, aligned: bool) -> list[str]:
    headers = header_lines(
        Level(level.name, level.author, Wall("", ""), level.par, level.land, level.boss)
    )
    if not aligned:
        headers = [line.replace(": ", ":", 1) for line in headers]
    rows = _row_lines(level, aligned)
    if level.boss and rows:
        about_level = level.rows[0].above  # as it will be read back
        rows = [*about_level, SET_ASIDE, *_hidden(rows[len(about_level) :])]
    lines = [*level.above, *headers, *level.notes, *rows, *level.below]
    if level.playable:
        return lines
    return [UNFINISHED, *_hidden(lines)]


def _hidden(lines: list[str]) -> list[str]:
    return [f"{_HIDDEN} {line}".rstrip() for line in lines]


def _row_lines(level: EditedLevel, aligned: bool) -> list[str]:
    if not level.rows:
        return []
    if not aligned:
        return [line for row in level.rows for line in (*row.above, _short_line(row))]
    cells = row_lines(level.wall())
    widest = max(map(len, cells))
    lines: list[str] = []
    for row, line in zip(level.rows, cells, strict=True):
        lines += [*row.above, f"{line.ljust(widest)}  {row.comment}".rstrip()]
    return lines


@lru_cache(maxsize=4096)
def _short_line(row: EditedRow) -> str:
    """Without the empty cells at its end."""
    cells = " ".join(tile.spelling for tile in row.tiles).rstrip(f" {EMPTY}") or EMPTY
    return f"{cells} {row.slide.strip(EMPTY)}".rstrip() + row.comment
