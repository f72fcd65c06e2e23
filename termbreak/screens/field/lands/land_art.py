"""Draws a land: its frame around the field, and its backdrop inside."""

from itertools import cycle, islice

from termbreak.display.canvas import Canvas
from termbreak.display.pixel_grid import PixelGrid
from termbreak.display.sprite import Sprite
from termbreak.display.style import Style, rgb
from termbreak.display.theme import LIGHT
from termbreak.screens.field.layout import Layout
from termbreak.screens.pictures.land_backdrops import BACKDROPS, SKY, Backdrop
from termbreak.screens.pictures.land_frames import FRAMES, LandFrame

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
    ceiling = PixelGrid(width, frame.ceiling.height, {})
    for left in range(0, width, frame.ceiling.width):
        ceiling.stamp(left, 0, frame.ceiling)
    ceiling.draw(canvas, x, y - 1, "upper")
    # Pixels grow with the field, but only while the margin shows as many as at 80 columns.
    scale = max(min(round(layout.across), x // 5), 1)
    top = y - 1 - scale  # a side's first two rows of pixels stand above the ceiling
    side = _side(frame, 2 * (layout.status_y - top), scale)
    side.draw(canvas, x - side.width, top, "upper")
    side.flipped().draw(canvas, x + width + side.width - 1, top, "upper")


def _side(frame: LandFrame, height: int, scale: int) -> Sprite:
    """The left one, so many pixels tall, with its shaft repeated to fit."""
    top, shaft, foot = (part.scaled(scale).rows for part in (frame.top, frame.shaft, frame.foot))
    middle = islice(cycle(shaft), height - len(top) - len(foot))
    return Sprite((*top, *middle, *foot), frame.top.palette)


def _draw_backdrop(canvas: Canvas, layout: Layout, backdrop: Backdrop) -> None:
    """It ends above the paddle and a boss's warnings, which are drawn on the plain field."""
    theme, field = canvas.theme, layout.field
    tones = {SKY: theme.background, **(backdrop.on_light if theme is LIGHT else backdrop.on_dark)}
    grid = PixelGrid(field.width, 2 * (layout.paddle_y - 1 - field.y), tones, SKY)
    for row in range(grid.height):
        y = (row + 0.5) / 2 / layout.down
        for shape in backdrop.shapes:
            reach = shape.reach_at(y)
            left, right = (round(x * layout.across) for x in (shape.x - reach, shape.x + reach))
            grid.box(left, row, right - left, 1, shape.tone)
    grid.draw(canvas, field.x, field.y, "upper")


def _repeated(pattern: str, length: int) -> str:
    return "".join(islice(cycle(pattern), length))
