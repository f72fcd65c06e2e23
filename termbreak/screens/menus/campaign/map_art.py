"""The campaign's map: a road that winds down through the lands, with a brick for each level."""

from itertools import cycle, islice
from typing import NamedTuple

from termbreak.breakout.content.lands import LAND_LEVELS, LANDS
from termbreak.breakout.scoring import Medal
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.sprite import BLANK
from termbreak.display.style import Colour, Style, blend, rgb, shade
from termbreak.display.text import clock
from termbreak.display.theme import LIGHT
from termbreak.screens.pictures.map_lands import FACE_COLUMNS, FACE_LINES, MAP_LANDS
from termbreak.screens.screen import TICKS_PER_SECOND
from termbreak.screens.widgets.medal import medal_text
from termbreak.storage.player.progress import Best

LEAST_WIDTH, MOST_WIDTH = 33, 75
MOST_LAND_LINES = 6
_ROOMY_WIDTH, _ROOMY_LAND_LINES = 51, 5  # for wider bricks, with times under them
_SCENERY = [MAP_LANDS[land] for land in LANDS]


class Stop(NamedTuple):
    """A level, as the map shows it."""

    reached: bool
    best: Best | None
    boss: bool = False
    wall_medal: Medal | None = None  # at a boss: won on the wall that once had its number

    @property
    def medal(self) -> Medal | None:
        medals = (self.best.medal if self.best else None, self.wall_medal)
        return max((medal for medal in medals if medal is not None), default=None)


class Signpost(NamedTuple):
    """A land's name, from which a run starts."""

    stage: int  # the land's first

    @property
    def item(self) -> int:
        """As a hotspot: below zero, since the stops have their stages."""
        return -1 - self.stage

    @classmethod
    def of_item(cls, item: int) -> "Signpost":
        return cls(-1 - item)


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
    """One drawing of the map. Its stops and signposts are hotspots."""

    def __init__(self, canvas: Canvas, area: Rect, stops: list[Stop]) -> None:
        self._canvas = canvas
        self._area = area
        self._stops = stops
        self._lands = len(stops) // LAND_LEVELS
        self._land_lines = area.height // self._lands
        self._roomy = area.width >= _ROOMY_WIDTH
        self._brick_width = 6 if self._roomy else 4
        self._verge = 2 if self._roomy else 1  # from the map's side to the road's bends

    def draw(self, chosen: int | Signpost) -> None:
        for land in range(self._lands):
            self._draw_land(land)
        for stage in range(len(self._stops)):
            self._draw_road_to(stage)
        for stage in range(len(self._stops)):
            self._draw_stop(stage, stage == chosen)
        for stage in range(0, len(self._stops), LAND_LEVELS):
            # The first land has the button above the map to show that it is chosen.
            self._draw_signpost(Signpost(stage), chosen == Signpost(stage) and stage > 0)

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
        if canvas.look.painted:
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

    def _draw_signpost(self, signpost: Signpost, chosen: bool) -> None:
        """At the side where the road comes in, which is away from the monster."""
        canvas, theme, area = self._canvas, self._canvas.theme, self._area
        land = signpost.stage // LAND_LEVELS
        label = f"{'▸' if chosen else ' '}{[*LANDS.values()][land]} "
        inset = self._verge + 1
        x = area.x + (area.width - inset - len(label) if land % 2 else inset)
        # Without a ground of its own, a land is known to begin by the name in its skyline.
        y = area.y + land * self._land_lines + (self._land_lines - 1) * canvas.look.painted
        reached = self._stops[signpost.stage].reached
        style = Style(theme.bright, bold=True) if reached else Style(theme.muted)
        canvas.text(x, y, label, theme.chip(theme.accent) if chosen else style)
        if reached:
            canvas.hotspot(Rect(x, y, len(label), 1), signpost.item)

    def _draw_stop(self, stage: int, chosen: bool) -> None:
        canvas, brick, stop = self._canvas, self._brick(stage), self._stops[stage]
        if stop.boss:
            face = self._face(stage)
            self._draw_boss(stage, face, chosen)
            # On the outer side, or it would be taken for the next level's.
            medal_x = face.x - 1 if column_of(stage) == 0 else face.x + face.width
            time_y = face.y + face.height
        else:
            self._draw_brick(stage, chosen)
            medal_x, time_y = brick.x + brick.width // 2, brick.y + 1
        if stop.medal is not None:
            canvas.text(medal_x, brick.y - 1, *medal_text(stop.medal, canvas.look))
        if stop.best and self._roomy and self._land_lines >= _ROOMY_LAND_LINES:
            canvas.centre(time_y, stopwatch(stop.best.play_ticks), Style(canvas.theme.text), brick)
        canvas.hotspot(Rect(brick.x, brick.y - 1, brick.width, 3), stage)

    def _draw_brick(self, stage: int, chosen: bool) -> None:
        canvas, theme, brick = self._canvas, self._canvas.theme, self._brick(stage)
        if chosen:
            ends, style = "▸◂", theme.chip(theme.bright)._replace(bold=True)
        elif not self._stops[stage].reached:
            ends, style = "  ", Style(theme.muted, theme.background, dim=not theme.rich)
        elif theme.mono:
            ends, style = "[]", Style(bold=True)
        else:
            ends = "  " if canvas.look.unicode else "[]"
            style = theme.chip(self._colour(stage // LAND_LEVELS))
        number = f"{stage + 1:2}".center(brick.width - 2)
        canvas.text(brick.x, brick.y, f"{ends[0]}{number}{ends[1]}", style)

    def _face(self, stage: int) -> Rect:
        """It is wider than a narrow brick, and then reaches inward."""
        brick = self._brick(stage)
        x = brick.x if column_of(stage) == 0 else brick.x + brick.width - FACE_COLUMNS
        return Rect(x, brick.y - 1, FACE_COLUMNS, FACE_LINES)

    def _draw_boss(self, stage: int, face: Rect, chosen: bool) -> None:
        canvas, theme = self._canvas, self._canvas.theme
        land, reached = stage // LAND_LEVELS, self._stops[stage].reached
        cursor = theme.chip(theme.bright)._replace(bold=True)
        if canvas.look.painted:
            self._paint_face(land, face, reached)
        else:
            style = Style(self._colour(land), bold=True) if reached else Style(theme.muted)
            for y, row in enumerate(_SCENERY[land].plain_face, face.y):
                canvas.text(face.x, y, row, style._replace(dim=not (reached or theme.rich)))
        if chosen:
            canvas.text(face.x - 1, face.y + 1, "▸", cursor)
            canvas.text(face.x + face.width, face.y + 1, "◂", cursor)

    def _paint_face(self, land: int, face: Rect, reached: bool) -> None:
        """Until it is reached, it is half faded into the ground."""
        ground, faded = self._ground(land), 0 if reached else 0.5
        darker = 1.2 if self._canvas.theme is LIGHT else 0  # or bone would not show
        sprite = _SCENERY[land].face.tinted(lambda it: blend(shade(it, darker), ground, faded))
        sprite.recoloured({BLANK: ground}).draw(self._canvas, face.x, face.y, "upper")
