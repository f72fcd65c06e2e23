"""The editor's title bar, and the palette and the keys below the level."""

from typing import NamedTuple

from termbreak.breakout.levels.document import Tile
from termbreak.breakout.wall import MAX_FULL_ROWS
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.screens.editor import palette
from termbreak.screens.editor.drawing_input import DrawingInput
from termbreak.screens.editor.grid import EditorGrid
from termbreak.screens.widgets.hints import draw_hints, hints_width
from termbreak.session.editor.session import EditorSession
from termbreak.session.editor.state import EditorState

_KEYS = (  # in columns
    (("space", "draw"), ("tab", "brush"), ("ctrl-u", "undo")),
    (("ctrl-f", "fill"), ("ctrl-x", "mirror"), ("ctrl-r", "redo")),
    (("ctrl-p", "play"), ("ctrl-t", "bot"), ("ctrl-g", "code")),
    (("ctrl-e", "levels"), ("ctrl-d", "details"), ("ctrl-n", "new")),
    (("ctrl-s", "save"), ("ctrl-q", "leave"), ("escape", "more keys")),
)
_LEAST_LINES = 1 + palette.LINES + 1 + len(_KEYS[0])  # of the tray, without any gap


class StatusMessage(NamedTuple):
    """A line shown below the level: good news or a warning."""

    text: str
    good: bool = False


def draw_title(canvas: Canvas, field: Rect, session: EditorSession) -> None:
    theme, state, y = canvas.theme, session.state, field.y - 2
    status = "unsaved" if session.changed else "new" if session.is_new else "saved"
    state_x = field.x + field.width - len(status)
    canvas.text(state_x, y, status, Style(theme.warn if session.changed else theme.muted))
    name = clip(session.file_name, 24) + " · "
    canvas.text(state_x - width(name), y, name, Style(theme.muted))
    x = canvas.text(field.x, y, f"{state.number + 1}/{len(state.levels)} ", Style(theme.muted))
    room = state_x - width(name) - x - 2
    x = canvas.text(x, y, title := clip(state.level.name, room), Style(theme.bright, bold=True))
    if state.level.author and room - width(title) > 10:
        author = clip(f"  by {state.level.author}", room - width(title))
        canvas.text(x, y, author, Style(theme.muted))


def draw_bottom_bar(
    canvas: Canvas,
    board: EditorGrid,
    state: EditorState,
    drawing_input: DrawingInput,
    message: StatusMessage | None,
) -> None:
    """It covers the part of the field where no brick can be."""
    theme, field, top = canvas.theme, board.layout.field, board.foot
    lines = canvas.height - top
    canvas.fill(Rect(0, top, canvas.width, lines), Style(bg=theme.background))
    canvas.text(field.x - 1, top, f"╰{'─' * field.width}╯", Style(theme.faint))
    canvas.centre(top, f" {_whereabouts(state, board)} ", Style(theme.text))
    y, spare = top + 1, lines - _LEAST_LINES
    if board.crowded:
        board.draw_row_in_full(y, state.cursor)
        taken = min(spare, 2)  # with a gap, or it would pass for a part of the palette
        y, spare = y + taken, spare - taken
    palette.draw_palette(canvas, Rect(field.x, y, field.width, palette.LINES), drawing_input.brush)
    y += palette.LINES + (spare > 0)
    if message and not drawing_input.hovered:
        style = Style(theme.good if message.good else theme.gold, bold=True)
        canvas.text(field.x, y, clip(message.text, field.width), style)
    else:
        _draw_meaning(
            canvas,
            field._replace(y=y),
            drawing_input.hovered or drawing_input.brush,
            bool(drawing_input.hovered),
        )
    _draw_keys(canvas, field._replace(y=y + 1 + (spare > 1)))


def _whereabouts(state: EditorState, board: EditorGrid) -> str:
    level, (row, column) = state.level, state.cursor
    if level.boss:
        return f"Boss: {level.boss}"
    bricks = level.wall().breakable
    parts = [f"Row {row + 1}, column {column + 1}", f"{bricks} brick{'s' * (bricks != 1)}"]
    if board.tall:
        parts.append(f"over {MAX_FULL_ROWS} rows: half height")
    return " · ".join(parts + ["mirror"] * state.mirror)


def _draw_meaning(canvas: Canvas, area: Rect, brush: Tile, hovered: bool) -> None:
    x = canvas.text(
        area.x, area.y, "Click   " if hovered else "Brush   ", Style(canvas.theme.muted)
    )
    x = palette.draw_brush(canvas, x, area.y, brush) + 1
    meaning = clip(palette.meaning(brush), area.x + area.width - x)
    canvas.text(x, area.y, meaning, Style(canvas.theme.text))


def _draw_keys(canvas: Canvas, area: Rect) -> None:
    widths = [max(hints_width([hint]) for hint in column) for column in _KEYS]
    gap, x = (area.width - sum(widths)) // (len(_KEYS) - 1), area.x
    for column, cells in zip(_KEYS, widths, strict=True):
        for y, hint in enumerate(column, area.y):
            draw_hints(canvas, x, y, [hint])
        x += cells + gap
