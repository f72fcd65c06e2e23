"""What a paste does in the editor: rows are drawn, and whole levels and codes are added."""

from termbreak.breakout.levels.code import CodeError, level_of, looks_like_code
from termbreak.breakout.levels.document import EditedLevel, edited_level
from termbreak.breakout.levels.document_text import read_document
from termbreak.breakout.levels.drawing import Place, painted, with_slide
from termbreak.breakout.levels.lines import plain_lines
from termbreak.breakout.levels.text import LevelError, Placed, placed_levels, row_length
from termbreak.breakout.measures import COLUMNS
from termbreak.breakout.wall import LEFT, MAX_ROWS, RIGHT
from termbreak.display.events import LONGEST_PASTE
from termbreak.screens.editor.tools import BOSS_HAS_NO_ROWS
from termbreak.session.editor.state import EditorState


class PasteError(Exception):
    """Why nothing was pasted, in one short line."""


def paste(state: EditorState, text: str) -> str:
    """Make one change of all of it, and say what was done. Raises PasteError, changing nothing."""
    if len(text) >= LONGEST_PASTE:  # the console may have cut it
        raise PasteError(f"Not pasted: a paste must be under {LONGEST_PASTE:,} characters.")
    if looks_like_code(text):
        try:
            return _add(state, [edited_level(level_of(text))])
        except CodeError as error:
            raise PasteError(f"Not pasted: {error}") from error
    lines = plain_lines(text.split("\n"))
    source = "\n".join(lines)
    try:
        found = placed_levels(source, "Level")
    except LevelError as error:
        line, cause = error.mistakes[0]
        where = f", line {line}" if "\n" in text.strip() else ""
        raise PasteError(f"Not pasted{where}: {cause}") from error
    if not found:
        raise PasteError("Not pasted: there is no row of cells in it.")
    if found[0].headers or len(found) > 1:
        return _add(state, list(read_document(source, "Level").levels))
    return _draw(state, found[0], lines)


def _add(state: EditorState, levels: list[EditedLevel]) -> str:
    state.add_levels(levels)
    what = "a new level" if len(levels) == 1 else f"{len(levels)} new levels"
    return f"Pasted as {what}. Ctrl-U undoes it."


def _draw(state: EditorState, placed: Placed, lines: list[str]) -> str:
    """With its first cell at the cursor."""
    top, left = state.cursor
    rows = edited_level(placed.level).rows
    lengths = [row_length(lines[number - 1]) for number in placed.row_lines]
    if state.level.boss:
        raise PasteError(BOSS_HAS_NO_ROWS)
    if left + max(lengths) > COLUMNS:
        room = COLUMNS - left
        raise PasteError(f"Not pasted: it is {max(lengths)} cells wide, with room here for {room}.")
    if top + len(rows) > MAX_ROWS:
        room = MAX_ROWS - top
        raise PasteError(f"Not pasted: it is {len(rows)} rows tall, with room here for {room}.")
    level = state.level
    for number, (row, length) in enumerate(zip(rows, lengths, strict=True), top):
        cells = {Place(number, at): tile for at, tile in enumerate(row.tiles[:length], left)}
        if state.mirror:
            cells = {place.opposite: tile for place, tile in cells.items()} | cells
        for place, tile in cells.items():
            level = painted(level, [place], tile)
        if row.slide in (LEFT, RIGHT):
            level = with_slide(level, number, row.slide)
    if level == state.level:
        return "Those cells are there already."
    state.revise(level)
    return f"Pasted {len(rows)} row{'s' * (len(rows) > 1)}. Ctrl-U undoes it."
