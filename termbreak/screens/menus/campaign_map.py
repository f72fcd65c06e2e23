"""The campaign's screen: start a run, or see the medals and practise a level."""

from collections.abc import Callable

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.scoring import Medal
from termbreak.breakout.setup import Setup
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Mouse
from termbreak.display.style import Style
from termbreak.screens.field import preview
from termbreak.screens.menus import map_art, map_card
from termbreak.screens.menus.map_art import LAND_LEVELS, MapArt, Stop, column_of, stage_at
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK, centre_hints
from termbreak.screens.widgets.medal import medal_text
from termbreak.storage.progress import Progress

START = -1  # the cursor's place on the button above the first level
_BUTTON_LINES = 2
_AROUND_BODY = 4  # lines: the heading and the hints, each with a gap
_DIFFICULTY_KEYS = {str(number): name for number, name in enumerate(DIFFICULTIES, 1)}


class CampaignMap(Screen):
    def __init__(
        self,
        setup: Setup,
        read_progress: Callable[[], Progress],
        start_run: Callable[[str], Move],
        practise: Callable[[int, str], Move],
    ) -> None:
        """`setup` is that of a run, on the difficulty to show first."""
        self._setup = setup
        self._read_progress = read_progress
        self._start_run = start_run
        self._practise = practise
        self._progress = read_progress()
        self._cursor = START  # or a stage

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
                self._cursor = item
                return self._choose() if event.click else None
            case Key("tab"):
                names = [*DIFFICULTIES]
                self._show(names[(names.index(self._setup.difficulty) + 1) % len(names)])
            case Key(name) if name in _DIFFICULTY_KEYS:
                self._show(_DIFFICULTY_KEYS[name])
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

    def _stops(self) -> list[Stop]:
        reached, bests = self._progress.reached, self._progress.bests
        return [
            Stop(level <= reached, bests.get((level, self._setup.difficulty)))
            for level in range(1, len(self._setup.levels) + 1)
        ]

    def _show(self, difficulty: str) -> None:
        self._setup = self._setup._replace(difficulty=difficulty)

    def _choose(self) -> Move:
        if self._cursor == START:
            return self._start_run(self._setup.difficulty)
        if self._cursor < self._progress.reached:
            return self._practise(self._cursor, self._setup.difficulty)
        return None

    def _moved(self, key: str) -> int:
        """The arrows go the way that they point, whichever way the road runs."""
        levels = len(self._setup.levels)
        if key == "home":
            return START
        if key == "end":
            return min(self._progress.reached, levels) - 1
        if self._cursor == START:
            return 0 if key in ("down", "right") else START
        land = self._cursor // LAND_LEVELS + (key == "down") - (key == "up")
        column = column_of(self._cursor) + (key == "right") - (key == "left")
        if land < 0:
            return START
        on_the_map = land < levels // LAND_LEVELS and 0 <= column < LAND_LEVELS
        return stage_at(land, column) if on_the_map else self._cursor

    def _draw_heading(self, canvas: Canvas, area: Rect, stops: list[Stop]) -> None:
        theme, y = canvas.theme, area.y
        x = canvas.text(area.x, y, "Campaign", Style(theme.bright, bold=True)) + 3
        for key, name in _DIFFICULTY_KEYS.items():
            label, style = f" {name.capitalize()} ", Style(theme.muted)
            if name == self._setup.difficulty:
                label, style = f"[{name.capitalize()}]", Style(theme.accent, bold=True)
            canvas.hotspot(Rect(x, y, len(label), 1), Key(key))
            x = canvas.text(x, y, label, style) + 1
        won = [stop.best.medal for stop in stops if stop.best]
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
        canvas.hotspot(area, START)

    def _draw_card(self, canvas: Canvas, area: Rect, stops: list[Stop]) -> None:
        stage = self._cursor
        if stage == START:
            map_card.draw_run_card(canvas, area, self._setup)
        elif stops[stage].reached:
            map_card.draw_level_card(canvas, area, self._setup, stage, stops[stage].best)
        else:
            map_card.draw_locked_card(canvas, area, stage)

    def _draw_hints(self, canvas: Canvas, y: int) -> None:
        hints = [("tab", "difficulty"), BACK]
        if self._cursor == START:
            hints = [("enter", "start"), ("down", "practise a level"), *hints]
        elif self._cursor < self._progress.reached:
            hints = [("enter", "practise, unranked"), *hints]
        centre_hints(canvas, y, hints)
