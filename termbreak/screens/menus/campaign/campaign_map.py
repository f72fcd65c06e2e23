"""The campaign's screen: start a run from a land, or see the medals and practise a level."""

from collections.abc import Callable

from termbreak.breakout.content.lands import LAND_LEVELS, LANDS, land_of, land_start
from termbreak.breakout.scoring import Medal
from termbreak.breakout.setup import Setup
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Mouse
from termbreak.display.style import Style
from termbreak.screens.field import preview
from termbreak.screens.menus.campaign import map_art, map_card
from termbreak.screens.menus.campaign.map_art import MapArt, Signpost, Stop, column_of, stage_at
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.difficulty_tabs import (
    DIFFICULTY_KEYS,
    draw_difficulty_tabs,
    next_difficulty,
)
from termbreak.screens.widgets.hints import BACK, centre_hints
from termbreak.screens.widgets.medal import medal_text
from termbreak.storage.player.progress import Progress

START = Signpost(0)  # which is also the button above the map
_BUTTON_LINES = 2
_AROUND_BODY = 4  # lines: the heading and the hints, each with a gap


class CampaignMap(Screen):
    """The screen with the campaign's map."""

    def __init__(
        self,
        setup: Setup,
        read_progress: Callable[[], Progress],
        start_run: Callable[[int, str], Move],
        practise: Callable[[int, str], Move],
    ) -> None:
        """`setup` is that of a run, on the difficulty to show first."""
        self._setup = setup
        self._read_progress = read_progress
        self._start_run = start_run
        self._practise = practise
        self._progress = read_progress()
        self._cursor: Signpost | int = START  # or a stage

    def resume(self) -> Move:
        self._progress = self._read_progress()
        return None

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False):
                return Pop()
            case Key("enter" | "space", repeat=False):
                return self._choose()
            case Mouse(item=int(item)):
                self._cursor = Signpost.of_item(item) if item < 0 else item
                return self._choose() if event.click else None
            case Key("r", repeat=False) if self._land_reached():
                return self._start_run(land_start(self._stage), self._setup.difficulty)
            case Key("tab"):
                self._show(next_difficulty(self._setup.difficulty))
            case Key(name) if name in DIFFICULTY_KEYS:
                self._show(DIFFICULTY_KEYS[name])
            case Key(name):
                self._cursor = self._moved(name)
        return None

    def draw(self, canvas: Canvas) -> None:
        stops = self._stops()
        lands = len(stops) // LAND_LEVELS
        card_width, card_lines = preview.WIDTH, preview.HEIGHT + map_card.TEXT_LINES
        if canvas.width < map_art.LEAST_WIDTH + card_width + 3:
            card_width = map_card.NARROW_WIDTH
        margin = 3 if canvas.width >= 100 else 1  # at each side, and before the card
        map_width = min(canvas.width - card_width - 3 * margin, map_art.MOST_WIDTH)
        room = canvas.height - _AROUND_BODY - _BUTTON_LINES - 1
        map_lines = lands * min(room // lands, map_art.MOST_LAND_LINES)
        body_lines = max(_BUTTON_LINES + map_lines, card_lines)
        whole = canvas.middle(map_width + margin + card_width, body_lines + _AROUND_BODY)
        x, top = whole.x, whole.y + 2
        self._draw_heading(canvas, whole, stops)
        self._draw_button(canvas, Rect(x, top, map_width, 1))
        MapArt(canvas, Rect(x, top + _BUTTON_LINES, map_width, map_lines), stops).draw(self._cursor)
        self._draw_card(canvas, Rect(x + map_width + margin, top, card_width, body_lines), stops)
        self._draw_hints(canvas, whole.y + whole.height - 1)

    @property
    def _stage(self) -> int:
        """Where the cursor is; a signpost stands at the first level of its land."""
        return self._cursor.stage if isinstance(self._cursor, Signpost) else self._cursor

    def _land_reached(self) -> bool:
        return land_start(self._stage) < self._progress.reached

    def _stops(self) -> list[Stop]:
        return [self._stop(stage) for stage in range(len(self._setup.levels))]

    def _stop(self, stage: int) -> Stop:
        bests, difficulty = self._progress.bests, self._setup.difficulty
        reached, on_wall = stage < self._progress.reached, bests.get((stage + 1, difficulty))
        if not (boss := self._setup.levels[stage].boss):
            return Stop(reached, on_wall)
        wall_medal = on_wall.medal if on_wall else None
        return Stop(reached, bests.get((boss, difficulty)), boss=True, wall_medal=wall_medal)

    def _show(self, difficulty: str) -> None:
        self._setup = self._setup._replace(difficulty=difficulty)

    def _choose(self) -> Move:
        if isinstance(self._cursor, Signpost):
            return self._start_run(self._cursor.stage, self._setup.difficulty)
        if self._cursor < self._progress.reached:
            return self._practise(self._cursor, self._setup.difficulty)
        return None

    def _moved(self, key: str) -> Signpost | int:
        """The arrows go the way that they point, whichever way the road runs."""
        levels = len(self._setup.levels)
        if key == "home":
            return START
        if key == "end":
            return min(self._progress.reached, levels) - 1
        if self._cursor == START:
            return 0 if key in ("down", "right") else START
        if isinstance(self._cursor, Signpost):  # only the mouse comes to these
            return self._stage if key in ("up", "down", "left", "right") else self._cursor
        land = self._cursor // LAND_LEVELS + (key == "down") - (key == "up")
        column = column_of(self._cursor) + (key == "right") - (key == "left")
        if land < 0:
            return START
        on_the_map = land < levels // LAND_LEVELS and 0 <= column < LAND_LEVELS
        return stage_at(land, column) if on_the_map else self._cursor

    def _draw_heading(self, canvas: Canvas, area: Rect, stops: list[Stop]) -> None:
        theme, y = canvas.theme, area.y
        x = canvas.text(area.x, y, "Campaign", Style(theme.bright, bold=True)) + 3
        draw_difficulty_tabs(canvas, x, y, self._setup.difficulty)
        won = [stop.medal for stop in stops if stop.medal is not None]
        totals = {medal: f" {won.count(medal)}   " for medal in reversed(Medal)}
        share = f"{len(won)}/{len(stops)}"
        x = area.x + area.width - len(share) - sum(1 + len(total) for total in totals.values())
        for medal, total in totals.items():
            x = canvas.text(x, y, *medal_text(medal, canvas.look))
            x = canvas.text(x, y, total, Style(theme.text))
        canvas.text(x, y, share, Style(theme.muted))

    def _draw_button(self, canvas: Canvas, area: Rect) -> None:
        theme, chosen = canvas.theme, self._cursor == START
        label = f"{'▸' if chosen else ' '} Start a run on {self._setup.difficulty.capitalize()}"
        style = theme.chip(theme.accent) if chosen else Style(theme.text, theme.panel)
        canvas.text(area.x, area.y, label.ljust(area.width), style)
        canvas.hotspot(area, START.item)

    def _draw_card(self, canvas: Canvas, area: Rect, stops: list[Stop]) -> None:
        stage = self._stage
        if isinstance(self._cursor, Signpost):
            map_card.draw_run_card(canvas, area, self._setup.starting_at(stage))
        elif stops[stage].reached:
            map_card.draw_level_card(canvas, area, self._setup, stage, stops[stage])
        else:
            map_card.draw_locked_card(canvas, area, stage)

    def _draw_hints(self, canvas: Canvas, y: int) -> None:
        hints = []
        if isinstance(self._cursor, Signpost):
            hints += [("enter", "start"), ("down", "pick a level or a land")]
        elif self._land_reached():
            if self._cursor < self._progress.reached:
                hints.append(("enter", "practise"))
            hints.append(("r", f"run from {LANDS[land_of(self._stage)]}"))
        centre_hints(canvas, y, [*hints, ("tab", "difficulty"), BACK])
