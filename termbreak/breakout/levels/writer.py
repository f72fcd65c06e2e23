"""Writes a level in the text format, so that reading it gives the same level."""

from termbreak.breakout.content.bricks import EMPTY, TINTS
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import Level, Wall


def level_lines(level: Level) -> list[str]:
    return [*header_lines(level), *([] if level.boss else row_lines(level.wall))]


def header_lines(level: Level) -> list[str]:
    par = f"{level.par // 60}:{level.par % 60:02}" if level.par else ""
    headers = {"author": level.author, "land": level.land, "par": par, "boss": level.boss}
    return [f"name: {level.name}", *(f"{key}: {it}" for key, it in headers.items() if it)]


def row_lines(wall: Wall) -> list[str]:
    """In columns that are as wide as the longest cell."""
    cells = [spelling(wall, cell) for cell in range(len(wall.bricks))]
    width = max(2, *map(len, cells))
    lines = []
    for row, slide in enumerate(wall.slides or EMPTY * wall.rows):
        words = [*cells[row * COLUMNS : (row + 1) * COLUMNS], slide.strip(EMPTY)]
        lines.append(" ".join(word.ljust(width) for word in words).rstrip())
    return lines


def spelling(wall: Wall, cell: int) -> str:
    brick, tint = wall.bricks[cell], wall.tints[cell] if wall.tints else EMPTY
    initial = TINTS[int(tint)][0] if tint != EMPTY and brick == "1" else ""
    return initial + brick + wall.marks[cell].strip(EMPTY)
