"""Steering, drawing and pausing a brick game, whatever is at stake in it."""

from functools import cache, cached_property
from math import ceil
from typing import Protocol

from termbreak.breakout.command import Command
from termbreak.breakout.events import LevelCleared, LifeLost
from termbreak.breakout.frame import Frame
from termbreak.breakout.game import Game
from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption, Key, Mouse, Release
from termbreak.screens.field.hud.captions import Caption, draw_countdown
from termbreak.screens.field.view import FieldView
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.absence import AbsenceCheck
from termbreak.screens.play.pause import PauseItem, PausePanel
from termbreak.screens.play.steering.controls import STEERING_ACTIONS, Steering
from termbreak.screens.screen import Move, Pop, Push, Quit, Screen
from termbreak.screens.widgets.hints import Hint, key_label
from termbreak.session.prefs import PLAY_ACTIONS, Prefs
from termbreak.storage.scores.tables import Table

RESUME_BEAT = ticks(0.5)
LINGER = ticks(0.8)  # the last sparks, once the game stands still
LAST_TALLY = ticks(4)
LAST_TALLY_SAFE = ticks(0.4)  # a key that was meant for the ball does not skip it
_command = cache(Command)  # there are few, and making one takes longer than finding it
_NOT_TYPING = ("left", "right", "up", "down", "space")


class Session(Protocol):
    game: Game
    frame: Frame

    @property
    def over(self) -> bool: ...

    def step(self, command: Command) -> None: ...

    def note_assisted(self) -> None: ...

    def save_soon(self) -> None: ...


class FieldScreen(Screen):
    """Subclasses say what surrounds the field, how the game can be left, and what follows it."""

    real_time = True
    quit_label = "Save and quit"
    shows_scores = True
    watchers = 0  # in an arcade

    def __init__(self, session: Session, prefs: Prefs, panels: Panels, paused: bool) -> None:
        self.game = session.game
        self.prefs = prefs
        self.quiet_ticks = ticks(60)  # since a play key that a panel would take for typing
        self._session = session
        self._panels = panels
        self._steering = Steering()
        self._attendance = AbsenceCheck()
        self._pause_first = paused
        self._serve = self._ring = False
        self._countdown = 0
        self._linger = LINGER
        self._caption = Caption("")
        self._caption_facts: object = None

    @cached_property
    def view(self) -> FieldView:
        return FieldView()

    @property
    def frame(self) -> Frame:
        return self._session.frame

    @property
    def over(self) -> bool:
        return self._session.over

    def caption(self, hints: list[Hint]) -> Caption:
        raise NotImplementedError

    def caption_facts(self) -> object:
        """What the caption depends on besides the scene. It is made anew when this changes."""
        raise NotImplementedError

    def ways_out(self) -> list[PauseItem]:
        raise NotImplementedError

    def happened(self) -> None:
        """The last tick had events."""

    def finished(self) -> Move:
        """The game has been over for a moment."""
        raise NotImplementedError

    @property
    def moving(self) -> bool:
        return self._linger > 0 or self._session.over

    def handle(self, event: Event) -> Move:
        match event:
            case Key():
                self._hear()
                return self._key(event)
            case Release(name):
                self._steering.release(name)
            case Mouse(x, click=click) if self.view.layout:
                self._hear()
                self._steering.point(self.view.layout.field_x(x))
                self._serve = self._serve or click
            case Interruption("link") if not self._session.over:
                self._serve = False  # pressed blind, it must not cut the countdown short
                self._count_down()
            case Interruption() if not self._session.over:
                return self._pause()
        return None

    def tick(self) -> Move:
        if self._pause_first:
            self._pause_first = False
            return self._pause()
        self.quiet_ticks += 1
        command = _command(self._steering.move(self.game), self._serve)
        self._serve = False
        if self._countdown:
            self._countdown = 0 if command.serve else self._countdown - 1
        elif self._attendance.absent or self._session.over:
            self._linger -= 1
            self.view.particles.age()
            skipped = (
                command.serve and self.game.won and self._linger < LAST_TALLY - LAST_TALLY_SAFE
            )
            if self._session.over and (self._linger <= 0 or skipped):
                return self.finished()
        else:
            self.step(command)
        return None

    def resume(self) -> Move:
        self._hear()
        self._count_down()
        return None

    def draw(self, canvas: Canvas) -> None:
        frame = self._session.frame
        absent, settings = self._attendance.absent, self.prefs.settings
        facts = frame.scene, self.over, absent, settings, self.watchers, self.caption_facts()
        if facts != self._caption_facts:
            self._caption_facts, self._caption = facts, self._new_caption()
        layout = self.view.draw(canvas, frame, self._caption)
        if self._countdown:
            draw_countdown(canvas, layout, "Resuming", ceil(self._countdown / RESUME_BEAT))
        canvas.bell, self._ring = self._ring, False

    def _new_caption(self) -> Caption:
        key, scene = self.prefs.key, self._session.frame.scene
        actions = ("pause", "legend", "scores") if self.shows_scores else ("pause", "legend")
        hints = [(key(action), action) for action in actions]
        if scene.tally:
            hints = [(key("serve"), "go on")]
        elif self.over:  # the result is on its way, and no panel opens before it
            hints = []
        elif scene.aims:
            sideways = f"{key_label(key('left'))}/{key_label(key('right'))}"
            move, serve = ("choose", "take it and serve") if scene.offer else ("aim", "serve")
            hints = [(sideways, move), (key("serve"), serve), *hints[: 1 if scene.offer else None]]
        caption = self.caption(hints)._replace(watchers=self.watchers)
        if self._attendance.absent:
            return caption._replace(prompt="Press a key for the next ball")
        return caption

    def _hear(self) -> None:
        if not self._session.over:
            self._attendance.hear()
            self._linger = LINGER

    def _count_down(self) -> None:
        self._countdown = 0 if self.game.field.serving or self.game.tally else 3 * RESUME_BEAT

    def _key(self, key: Key) -> Move:
        action = self.prefs.action(key.name)
        if action in PLAY_ACTIONS and key.name not in _NOT_TYPING:
            self.quiet_ticks = 0
        if action in STEERING_ACTIONS:
            self._steering.key(key, action, self.prefs.settings.steering)
        elif action == "serve" or (key.name == "enter" and self.game.tally and not key.repeat):
            self._serve = True
        elif key.repeat:
            return None
        elif self._session.over:  # the result is on its way, and may not be paused
            return Quit() if action == "quit" and self.game.won else None
        elif action == "pause":
            return self._pause()
        elif action == "legend":
            return self._interrupt(self._legend())
        elif action == "scores" and self.shows_scores:
            return self._interrupt(self._scores())
        elif action == "quit":
            return Quit()
        return None

    def step(self, command: Command) -> None:
        if self._steering.rushed:
            self._session.note_assisted()
        self._session.step(command)
        frame = self._session.frame
        self.view.particles.watch(frame)
        if not self.relentless:
            self._attendance.watch(frame, self.game.field.serving)
        if not frame.events:
            return
        self.happened()
        if any(isinstance(it, LifeLost | LevelCleared) for it in frame.events):
            self._ring = self.prefs.settings.bell
            if self.game.won and self._caption.tallied:
                self._linger = LAST_TALLY
            if self._attendance.absent:
                self._session.save_soon()

    def _interrupt(self, panel: Screen) -> Move:
        self._session.save_soon()
        self._steering.reset()
        return Push(panel)

    def _legend(self) -> Screen:
        brick_height = self._session.frame.scene.wall.brick_height
        return self._panels.legend(self.game.setup.instant_bonuses, tall=brick_height == 1)

    def _scores(self) -> Screen:
        return self._panels.scores(Table.of(self.game.setup))

    def _pause(self) -> Move:
        scores = PauseItem("scores", "High Scores", lambda: Push(self._scores()))
        items = [
            PauseItem("r", "Resume", Pop),
            PauseItem("legend", "Legend", lambda: Push(self._legend())),
            *([scores] if self.shows_scores else []),
            PauseItem("o", "Settings", lambda: Push(self._panels.settings())),
            *self.ways_out(),
            PauseItem("quit", self.quit_label, Quit),
        ]
        return self._interrupt(PausePanel(self.prefs, items, self.game.field.perks))
