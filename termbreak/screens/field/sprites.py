"""The moving things, drawn to a part of a cell."""

from functools import lru_cache

from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.field import PADDLE_TOP, RADIUS
from termbreak.breakout.frame import GRAIN, Frame
from termbreak.display.canvas import Canvas, Cell
from termbreak.display.style import Colour, Style
from termbreak.screens.field.brick_art import pellet_cells
from termbreak.screens.field.layout import Layout

_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_EIGHTHS = " ▏▎▍▌▋▊▉"


def draw_sprites(canvas: Canvas, layout: Layout, frame: Frame) -> None:
    scene, theme = frame.scene, canvas.theme
    bonuses = [BONUSES[effect.mark] for effect in scene.effects]
    tints = [bonus.paddle_tint for bonus in bonuses]
    flames = any(bonus.flames for bonus in bonuses)
    paddle_x, *rest = [value / GRAIN for value in frame.motion]
    places = list(zip(rest[::2], rest[1::2], strict=True))
    colour = theme.good if "green" in tints else theme.bad if "red" in tints else theme.paddle
    _draw_paddle(canvas, layout, paddle_x, scene.paddle_width, colour)
    for x, y in places[scene.balls + len(scene.pellets) :]:
        canvas.text(*layout.cell(x, y), "│", Style(theme.bad, bold=True))
    for mark, (x, y) in zip(scene.pellets, places[scene.balls :], strict=False):
        cells = pellet_cells(mark, canvas.look, int(3 * layout.across) - 1 | 1)
        column, line = layout.cell(x, y)
        canvas.blit(column - len(cells) // 2, line, cells)
    if canvas.look.unicode:
        colour = theme.warn if flames else theme.bright
        _draw_balls(canvas, layout, places[: scene.balls], colour)
    else:
        glyph, colour = ("@", theme.warn) if flames else ("O", theme.bright)
        for x, y in places[: scene.balls]:
            canvas.text(*layout.cell(x, y), glyph, Style(colour, theme.background, bold=True))


def _draw_paddle(canvas: Canvas, layout: Layout, x: float, units: int, colour: Colour) -> None:
    grain = 8 if canvas.look.unicode else 1
    length = round(units * layout.across * grain)
    left = round((x - units / 2) * layout.across * grain)
    left = max(min(left, layout.field.width * grain - length), 0)
    style = Style(colour, canvas.theme.background)
    cells = _paddle_cells(left % 8, length, style) if grain == 8 else [("=", style)] * length
    line = layout.field.y + int(PADDLE_TOP * layout.down + 0.5)
    canvas.blit(layout.field.x + left // grain, line, cells)


@lru_cache(maxsize=64)
def _paddle_cells(start: int, length: int, style: Style) -> list[Cell]:
    whole, end = divmod(start + length, 8)
    solid = style._replace(reverse=True)
    cells = [(_EIGHTHS[start], solid)] + [(" ", solid)] * (whole - 1)
    return [*cells, (_EIGHTHS[end], style)] if end else cells


def _draw_balls(
    canvas: Canvas, layout: Layout, places: list[tuple[float, float]], colour: Colour
) -> None:
    across, down = 2 * layout.across, 2 * layout.down  # quadrants a unit
    wide, tall = round(across), int(down + 0.5)
    masks: dict[tuple[int, int], int] = {}
    for x, y in places:
        left, top = int((x - RADIUS) * across + 0.5), int((y + RADIUS) * down + 0.5) - tall
        for row in range(max(top, 0), top + tall):
            for column in range(left, left + wide):
                cell = (column >> 1, row >> 1)
                masks[cell] = masks.get(cell, 0) | 1 << ((column & 1) + 2 * (row & 1))
    field, ground = layout.field, canvas.theme.background
    for (column, line), mask in masks.items():
        if 0 <= column < field.width and 0 <= line < field.height:
            glyph, under = canvas.rows[field.y + line][field.x + column]
            # The other half of the cell may hold part of a brick.
            shared = under.fg if glyph in "▂▄▆" and under.bg == ground else under.bg
            cells = [(_QUADRANTS[mask], Style(colour, shared))]
            canvas.blit(field.x + column, field.y + line, cells)
