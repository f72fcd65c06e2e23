"""A brick game in the player's hands: steering, drawing and pausing, whatever is at stake."""

from math import ceil

from termbreak.breakout.events import BonusTaken, GameEvent, LevelCleared, LifeLost
from termbreak.breakout.field import PADDLE_TOP, ticks
from termbreak.breakout.frame import frame_of
from termbreak.breakout.game import Command, Game
from termbreak.breakout.pieces import BONUSES
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption, Key, Mouse, Release
from termbreak.display.theme import Look
from termbreak.screens.field_view import Caption, FieldView, draw_countdown, game_title
from termbreak.screens.layout import least_window
from termbreak.screens.panels import Panels
from termbreak.screens.pause import DROP, PausePanel
from termbreak.screens.prefs import PLAY_ACTIONS
from termbreak.screens.screen import Move, Pop, Push, Quit, Screen
from termbreak.screens.steering import Steering

SAVE_EVERY = ticks(3)
RESUME_BEAT = ticks(0.5)
LINGER = ticks(0.8)  # the last sparks, before the result
_DIRECTIONS = {"left": -1, "right": 1, "stop": 0}
_HARMLESS = ("left", "right", "up", "down", "space")


class BrickScreen(Screen):
    """Subclasses say what a tick, an ending and a dropped game mean."""

    real_time = True
    drop_label = "Drop this game"

    def __init__(self, game: Game, panels: Panels, paused: bool = False) -> None:
        self.game = game
        self.panels = panels
        self.frame = frame_of(game)
        self.view = FieldView()
        self.high_score: int | None = None
        self.quiet_ticks = ticks(60)  # since a play key that a panel would take for typing
        self._steering = Steering()
        self._pause_first = paused
        self._serve = self._ring = False
        self._countdown = 0
        self._linger = LINGER

    @property
    def moving(self) -> bool:
        return True

    def caption(self) -> Caption:
        key = self.panels.prefs.key
        hints = [(key(action), action) for action in ("pause", "legend", "scores")]
        if self.game.serving:
            hints.insert(0, (key("serve"), "serve"))
        return Caption(game_title(self.game.mode, self.game.difficulty), self.high_score, hints)

    def stepped(self, command: Command, events: list[GameEvent]) -> None:
        """The game has advanced by one tick."""

    def finished(self) -> Move:
        """The game has been over for a moment."""
        return Pop()

    def dropped(self) -> Move:
        """The player chose N in the pause panel."""
        return Pop()

    def interrupt(self, panel: Screen) -> Move:
        self._steering.reset()
        return Push(panel)

    def min_size(self, look: Look) -> tuple[int, int]:
        return least_window(look, self.game.wall.brick_height)

    def handle(self, event: Event) -> Move:
        match event:
            case Key():
                return self._key(event)
            case Release(name):
                self._steering.release(name)
            case Mouse(x, click=click) if self.view.layout:
                self._steering.point(self.view.layout.field_x(x))
                self._serve = self._serve or click
            case Interruption("link") if not self.game.over:
                self._serve = False  # pressed blind, it must not cut the countdown short
                return self.resume(None)
            case Interruption() if not self.game.over:
                return self._pause()
        return None

    def tick(self) -> Move:
        if self._pause_first:
            self._pause_first = False
            return self._pause()
        self.quiet_ticks += 1
        command = Command(self._steering.move(self.game), self._serve)
        self._serve = False
        if self._countdown:
            self._countdown = 0 if command.serve else self._countdown - 1
            return None
        if self.game.over:
            self._linger -= 1
            if self._linger <= 0:
                return self.finished()
        else:
            self._step(command)
        self.view.decor.watch(self.frame)
        return None

    def resume(self, answer: object) -> Move:
        if answer is DROP:
            return self.dropped()
        self._countdown = 0 if self.game.serving else 3 * RESUME_BEAT
        return None

    def draw(self, canvas: Canvas) -> None:
        layout = self.view.draw(canvas, self.frame, self.caption())
        if self._countdown:
            draw_countdown(canvas, layout, "Resuming", ceil(self._countdown / RESUME_BEAT))
        canvas.bell, self._ring = self._ring, False

    def _pause(self) -> Move:
        return self.interrupt(PausePanel(self.panels, self.game, self.drop_label))

    def _key(self, key: Key) -> Move:
        prefs = self.panels.prefs
        action = prefs.action(key.name)
        if action in PLAY_ACTIONS and key.name not in _HARMLESS:
            self.quiet_ticks = 0
        if action in _DIRECTIONS:
            if action == "stop":
                self._steering.reset()
            else:
                glide = prefs.settings["steering"] == "glide"
                self._steering.press(key.name, _DIRECTIONS[action], key.tracked, glide)
        elif action == "serve":
            self._serve = True
        elif key.repeat or self.game.over:
            return None
        elif action == "pause":
            return self._pause()
        elif action == "legend":
            return self.interrupt(self.panels.legend(self.game))
        elif action == "scores":
            return self.interrupt(self.panels.scores(self.game))
        elif action == "quit":
            return Quit()
        return None

    def _step(self, command: Command) -> None:
        events = self.game.step(command)
        self.frame = frame_of(self.game)
        for event in events:
            if isinstance(event, BonusTaken):
                self.view.decor.say(self.game.paddle_x, PADDLE_TOP - 3, BONUSES[event.mark].name)
            elif isinstance(event, LifeLost | LevelCleared):
                self._ring = self.panels.prefs.settings["bell"] == "on"
        self.stepped(command, events)
