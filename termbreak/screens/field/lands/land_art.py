"""Draws a land: its frame around the field, and its backdrop inside."""

from itertools import cycle, islice

from termbreak.display.canvas import Canvas, Cell
from termbreak.display.style import Colour, Style, rgb
from termbreak.display.theme import LIGHT
from termbreak.screens.field.lands.land_backdrops import BACKDROPS, SKY, Backdrop
from termbreak.screens.field.lands.land_frames import FRAMES, LandFrame
from termbreak.screens.field.layout import Layout

_MIRRORED = str.maketrans("/\\()<>", "\\/)(><")


def draw_land(canvas: Canvas, layout: Layout, land: str) -> None:
    frame = FRAMES[land]
    if not canvas.look.painted:
        _draw_lettered_frame(canvas, layout, frame)
    elif not canvas.look.effects:
        _draw_cheap_frame(canvas, layout, frame)
    else:
        _draw_frame(canvas, layout, frame)
        _draw_backdrop(canvas, layout, BACKDROPS[land])


def _draw_lettered_frame(canvas: Canvas, layout: Layout, frame: LandFrame) -> None:
    theme, (x, y, width, _) = canvas.theme, layout.field
    colour = rgb(frame.plain_colour) if theme.rich else theme.strengths[frame.strength - 1]
    style = Style(colour, dim=not theme.rich)
    canvas.text(x - 1, y - 1, _repeated(frame.lettered_ceiling, width + 2), style)
    rows = [row.strip().strip(":") for row in frame.lettered_side.strip().splitlines()]
    for line, row in zip(range(y, layout.status_y), cycle(rows)):
        side = row if canvas.look.effects else row[-1]
        canvas.text(x - len(side), line, side, style)
        canvas.text(x + width, line, side[::-1].translate(_MIRRORED), style)


def _draw_cheap_frame(canvas: Canvas, layout: Layout, frame: LandFrame) -> None:
    """In one colour, so that it costs a slow link about as much as the plain frame."""
    x, y, width, _ = layout.field
    colour = rgb(frame.plain_colour)
    canvas.text(x - 1, y - 1, _repeated(frame.cheap_ceiling, width + 2), Style(colour))
    for line in range(y, layout.status_y):
        for column in (x - 1, x + width):
            canvas.text(column, line, " ", Style(bg=colour))


def _draw_frame(canvas: Canvas, layout: Layout, frame: LandFrame) -> None:
    x, y, width, _ = layout.field
    colours: dict[str, Colour] = {letter: rgb(code) for letter, code in frame.colours.items()}
    colours["."] = canvas.theme.background

    def cells(upper: str, lower: str) -> list[Cell]:
        return [_cell(colours[a], colours[b]) for a, b in zip(upper, lower, strict=True)]

    canvas.blit(x, y - 1, cells(*(_repeated(row, width) for row in frame.ceiling.split())))
    top = y - 2
    # Pixels grow with the field, but only while the margin shows as many as at 80 columns.
    scale = max(min(round(layout.across), x // 5), 1)
    rows = _side(frame, 2 * (layout.status_y - top), scale)
    for line, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=True), top):
        side = cells(upper, lower)
        canvas.blit(x - len(side), line, side)
        canvas.blit(x + width, line, side[::-1])


def _side(frame: LandFrame, height: int, scale: int) -> list[str]:
    """So many rows of pixels, with each of the picture's `scale` wide and tall."""

    def enlarged(picture: str) -> list[str]:
        rows = ["".join(pixel * scale for pixel in row) for row in picture.split()]
        return [row for row in rows for _ in range(scale)]

    top, foot = enlarged(frame.top), enlarged(frame.foot)
    shaft = islice(cycle(enlarged(frame.shaft)), height - len(top) - len(foot))
    return [*top, *shaft, *foot]


def _draw_backdrop(canvas: Canvas, layout: Layout, backdrop: Backdrop) -> None:
    """It ends above the paddle and a boss's warnings, which are drawn on the plain field."""
    theme, field = canvas.theme, layout.field
    tones = [theme.background, *map(rgb, backdrop.on_light if theme is LIGHT else backdrop.on_dark)]
    cells = [[_cell(upper, lower) for lower in tones] for upper in tones]
    for line in range(layout.paddle_y - 1 - field.y):
        upper, lower = (_tones_at(line + half, layout, backdrop) for half in (0.25, 0.75))
        row = [cells[a][b] for a, b in zip(upper, lower, strict=True)]
        canvas.blit(field.x, field.y + line, row)


def _tones_at(line: float, layout: Layout, backdrop: Backdrop) -> list[int]:
    """One for each column, so many lines down the field."""
    width = layout.field.width
    tones = [SKY] * width
    for shape in backdrop.shapes:
        reach = shape.reach_at(line / layout.down)
        left = max(round((shape.x - reach) * layout.across), 0)
        right = min(round((shape.x + reach) * layout.across), width)
        tones[left:right] = [shape.tone] * (right - left)
    return tones


def _cell(upper: Colour, lower: Colour) -> Cell:
    """Never the lower half block, which the ball would take for part of a brick."""
    return (" ", Style(bg=lower)) if upper == lower else ("▀", Style(upper, lower))


def _repeated(pattern: str, length: int) -> str:
    return "".join(islice(cycle(pattern), length))
