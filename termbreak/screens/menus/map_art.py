"""The campaign's map: a road that winds down through the lands, with a brick for each level."""

from itertools import cycle, islice
from typing import NamedTuple

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Colour, Style, rgb
from termbreak.display.text import clock
from termbreak.display.theme import LIGHT
from termbreak.screens.screen import TICKS_PER_SECOND
from termbreak.screens.widgets.medal import medal_text
from termbreak.storage.progress import Best

LAND_LEVELS = 6
LEAST_WIDTH, MOST_WIDTH = 33, 75
MOST_LAND_LINES = 6
_ROOMY_WIDTH, _ROOMY_LAND_LINES = 51, 5  # for wider bricks, with times under them


class Scenery(NamedTuple):
    strength: int  # of the brick whose colour its levels have
    dark_ground: int  # strong enough to keep its hue among 256 colours
    light_ground: int
    skyline: str
    plain_skyline: str


_SCENERY = (
    Scenery(4, 0x08481C, 0xBCE8B4, "▂▃▄▅▅▆▆▆▅▅▄▃▂▂▁▁▁▂▃▃▄▄▄▃▃▂▁▁", "_.-''-.___.--.__"),  # hills
    Scenery(3, 0x08245C, 0xB4D7FF, "▂▂▃▄▅▃", "~~-"),  # waves
    Scenery(1, 0x40145C, 0xDCCDFF, "▁▂▄▆█▆▄▂▃▅▃▁▁▃▅▇▅▃", "_/\\__/\\/\\_"),  # peaks
    Scenery(7, 0x501010, 0xFFD2C8, "▆▆▂▂", "[]__"),  # battlements
)


class Stop(NamedTuple):
    """A level, as the map shows it."""

    reached: bool
    best: Best | None


def column_of(stage: int) -> int:
    """The road runs to the right through one land, and back through the next."""
    land, step = divmod(stage, LAND_LEVELS)
    return LAND_LEVELS - 1 - step if land % 2 else step


def stage_at(land: int, column: int) -> int:
    return land * LAND_LEVELS + column_of(land * LAND_LEVELS + column)


def stopwatch(ticks: int) -> str:
    """Tenths are rounded up, so that a time over par never looks like par."""
    seconds, tenths = divmod(-(-ticks * 10 // TICKS_PER_SECOND), 10)
    return f"{clock(seconds)}.{tenths}"


class MapArt:
    """One drawing of the map. Each level is a hotspot, with its stage as the item."""

    def __init__(self, canvas: Canvas, area: Rect, stops: list[Stop]) -> None:
        self._canvas = canvas
        self._area = area
        self._stops = stops
        self._lands = len(stops) // LAND_LEVELS
        self._land_lines = area.height // self._lands
        self._roomy = area.width >= _ROOMY_WIDTH
        self._brick_width = 6 if self._roomy else 4
        self._verge = 2 if self._roomy else 1  # from the map's side to the road's bends

    def draw(self, chosen: int | None) -> None:
        for land in range(self._lands):
            self._draw_land(land)
        for stage in range(len(self._stops)):
            self._draw_road_to(stage)
        for stage in range(len(self._stops)):
            self._draw_stop(stage, stage == chosen)

    def _colour(self, land: int) -> Colour:
        return self._canvas.theme.strengths[_SCENERY[land].strength - 1]

    def _ground(self, land: int) -> Colour:
        """Above the first land is the sky."""
        theme = self._canvas.theme
        if land < 0:
            return theme.background
        return rgb(_SCENERY[land].light_ground if theme is LIGHT else _SCENERY[land].dark_ground)

    def _draw_land(self, land: int) -> None:
        canvas, (x, top, columns, _) = self._canvas, self._area
        scenery, y = _SCENERY[land], top + land * self._land_lines
        if canvas.look.unicode and canvas.theme.rich:
            skyline, style = scenery.skyline, Style(self._ground(land), self._ground(land - 1))
            canvas.fill(Rect(x, y, columns, self._land_lines), Style(bg=self._ground(land)))
        else:
            skyline, style = scenery.plain_skyline, Style(self._colour(land), dim=True)
        canvas.text(x, y, "".join(islice(cycle(skyline), columns)), style)

    def _brick(self, stage: int) -> Rect:
        inset = 2 * self._verge
        pitch = (self._area.width - 2 * inset - self._brick_width) // (LAND_LEVELS - 1)
        span = pitch * (LAND_LEVELS - 1) + self._brick_width
        x = self._area.x + (self._area.width - span) // 2 + pitch * column_of(stage)
        y = self._area.y + stage // LAND_LEVELS * self._land_lines + self._land_lines // 2
        return Rect(x, y, self._brick_width, 1)

    def _draw_road_to(self, stage: int) -> None:
        """From the level before, or from just above the map. It is dotted until it is travelled."""
        theme, area, to = self._canvas.theme, self._area, self._brick(stage)
        travelled = self._stops[stage].reached
        style = Style(theme.text if travelled else theme.muted)
        dots = ("·" if self._canvas.look.unicode else ".", ":")
        across, down = "─│" if travelled else dots
        land, step = divmod(stage, LAND_LEVELS)

        def lay(start: int, end: int, y: int) -> None:
            self._canvas.text(min(start, end), y, across * abs(end - start), style)

        if step:
            lay(self._brick(stage - 1).x, to.x, to.y)
            return
        x = area.x + area.width - 1 - self._verge if land % 2 else area.x + self._verge
        upper_bend, lower_bend = ("╮╯" if land % 2 else "╭╰") if travelled else dots
        top = to.y - self._land_lines if land else area.y - 2
        if land:
            lay(x, to.x, top)
            self._canvas.text(x, top, upper_bend, style)
        for y in range(top + 1, to.y):
            self._canvas.text(x, y, down, style)
        lay(x, to.x, to.y)
        self._canvas.text(x, to.y, lower_bend, style)

    def _draw_stop(self, stage: int, chosen: bool) -> None:
        canvas, theme = self._canvas, self._canvas.theme
        brick, stop = self._brick(stage), self._stops[stage]
        if chosen:
            ends, style = "▸◂", theme.chip(theme.bright)._replace(bold=True)
        elif not stop.reached:
            ends, style = "  ", Style(theme.muted, theme.background, dim=not theme.rich)
        elif theme.mono:
            ends, style = "[]", Style(bold=True)
        else:
            ends = "  " if canvas.look.unicode else "[]"
            style = theme.chip(self._colour(stage // LAND_LEVELS))
        number = f"{stage + 1:2}".center(brick.width - 2)
        canvas.text(brick.x, brick.y, f"{ends[0]}{number}{ends[1]}", style)
        if stop.best:
            medal = medal_text(stop.best.medal, canvas.look)
            canvas.text(brick.x + brick.width // 2, brick.y - 1, *medal)
            if self._roomy and self._land_lines >= _ROOMY_LAND_LINES:
                canvas.centre(brick.y + 1, stopwatch(stop.best.flown), Style(theme.text), brick)
        canvas.hotspot(Rect(brick.x, brick.y - 1, brick.width, 3), stage)
