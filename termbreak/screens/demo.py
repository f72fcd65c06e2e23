"""The autopilot plays, game after game. Nothing is stored."""

from collections.abc import Callable

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.field import ticks
from termbreak.breakout.frame import frame_of
from termbreak.breakout.game import Game
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.theme import Look
from termbreak.screens.field_view import Caption, FieldView, game_title
from termbreak.screens.layout import least_window
from termbreak.screens.screen import Move, Pop, Screen

INTERVAL = ticks(3)


class Demo(Screen):
    def __init__(self, game_for: Callable[[int], Game], seed: int) -> None:
        self._game_for = game_for
        self._paused = False
        self._view = FieldView()
        self._interval = INTERVAL
        self._begin(seed)

    @property
    def moving(self) -> bool:
        return not self._paused

    def min_size(self, look: Look) -> tuple[int, int]:
        return least_window(look, self.game.wall.brick_height)

    def handle(self, event: Event) -> Move:
        match event:
            case Key("q" | "escape" | "enter", repeat=False):
                return Pop()
            case Key("p" | "space", repeat=False):
                self._paused = not self._paused
        return None

    def tick(self) -> Move:
        self._interval -= self.game.over
        if not self._interval:
            self._view, self._interval = FieldView(), INTERVAL
            self._begin(self._seed + 1)
        elif not self.game.over:
            self._pilot.play(self.game)
            self._frame = frame_of(self.game)
        self._view.decor.watch(self._frame)
        return None

    def draw(self, canvas: Canvas) -> None:
        title = f"Autopilot · {game_title(self.game.mode, self.game.difficulty)}"
        hints = [("p", "resume" if self._paused else "pause"), ("q", "quit")]
        self._view.draw(canvas, self._frame, Caption(title, hints=hints))

    def _begin(self, seed: int) -> None:
        self._seed = seed
        self.game = self._game_for(seed)
        self._pilot = Autopilot(seed)
        self._frame = frame_of(self.game)
