"""The screen of every brick game that a person plays: it steers, draws and pauses."""

from functools import cache
from math import ceil
from pathlib import Path

from termbreak.breakout.command import Command
from termbreak.breakout.events import LevelCleared, LifeLost
from termbreak.breakout.frame import Frame, Scene
from termbreak.breakout.game import BOSS_FALLS_FOR
from termbreak.breakout.measures import WALL_DEPTH, WIDTH, ticks
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption, Key, Mouse, Release
from termbreak.display.last_result import LastResult
from termbreak.display.theme import Look
from termbreak.screens.field.hud.captions import Caption, draw_countdown
from termbreak.screens.field.layout import LEAST_WINDOW
from termbreak.screens.field.rival_view import LEAST_RIVAL_WINDOW, RivalView
from termbreak.screens.field.view import FieldView
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.absence import AbsenceCheck
from termbreak.screens.play.forecast import Forecast
from termbreak.screens.play.lead import Lead
from termbreak.screens.play.options import PlayOptions
from termbreak.screens.play.pause import PauseItem, PausePanel
from termbreak.screens.play.steering.controls import STEERING_ACTIONS, Steering
from termbreak.screens.screen import Move, Pop, Push, Screen
from termbreak.screens.widgets.hints import Hint, key_label
from termbreak.session.play.recorded_game import RecordedGame
from termbreak.session.prefs import PLAY_ACTIONS, Prefs, Settings

RESUME_BEAT = ticks(0.5)
LINGER = ticks(0.8)  # the last sparks, once the game stands still
LAST_TALLY = ticks(4)
LAST_TALLY_SAFE = ticks(0.4)  # a key that was meant for the ball does not skip it
SECOND_PRESS = ticks(2)  # within which a quit key that warns must be pressed again
_command = cache(Command)  # there are few, and making one takes longer than finding it
_NOT_TYPING = ("left", "right", "up", "down", "space")


class PlayScreen(Screen):
    """A game on the field, with what its `options` allow."""

    real_time = shared = True
    watchers = 0  # in an arcade

    def __init__(
        self,
        session: RecordedGame,
        options: PlayOptions,
        prefs: Prefs,
        panels: Panels,
        paused: bool = False,
    ) -> None:
        self.session = session
        self.game = session.game
        self.options = options
        self.relentless = not options.pauses
        self.activity = options.activity
        self.view = RivalView(options.rival()) if options.rival else FieldView()
        self._prefs = prefs
        self._panels = panels
        self._steering = Steering()
        self.shown = session.frame  # on a long link, it is ahead of `frame`
        self._lead = Lead()
        self._forecast: Forecast | None = None
        self._tip = panels.controls_tip()
        self._absence = AbsenceCheck()
        self._full_caption = LastResult(_full_caption)
        self._pause_first = paused
        self._serve = self._ring = False
        self._quiet_ticks = ticks(60)  # since a play key that a panel would take for typing
        self._countdown = 0
        self._linger = LINGER
        self._ticks_over = 0
        self._warned = 0  # ticks for which a second press of the quit key counts

    @property
    def frame(self) -> Frame:
        return self.session.frame

    @property
    def over(self) -> bool:
        return self.session.over

    @property
    def moving(self) -> bool:
        return self._linger > 0 or self.session.over

    def min_size(self, look: Look) -> tuple[int, int]:
        return LEAST_RIVAL_WINDOW if self.options.rival else LEAST_WINDOW

    def handle(self, event: Event) -> Move:
        if self._forecast and isinstance(event, Mouse) and not event.click:
            self._forecast.note_mouse()
        elif self._forecast:
            self._forecast.forget()
        match event:
            case Key():
                self._note_input()
                return self._key(event)
            case Release(name):
                self._steering.release(name)
            case Mouse(x, click=click) if self.view.layout:
                self._note_input()
                self._steering.point(self.view.layout.field_x(x))
                self._serve = self._serve or click
            case Interruption() if not self.options.pauses:
                self._steering.reset()
            case Interruption("link") if not self.over:
                self._serve = False  # pressed blind, it must not cut the countdown short
                self._count_down()
            case Interruption() if not self.over:
                return self._pause()
        return None

    def tick(self) -> Move:
        if self._pause_first:
            self._pause_first = False
            return self._pause()
        self._quiet_ticks += 1
        if self._warned:
            self._warned -= 1
        command = _command(self._steering.move(self.game), self._serve)
        self._serve = False
        if self._countdown:
            self._countdown = 0 if command.serve else self._countdown - 1
        elif self._absence.absent or self.session.over:
            return self._stand_still(command)
        else:
            self._step(command)
        return None

    def resume(self) -> Move:
        self._note_input()
        self._count_down()
        return None

    def draw(self, canvas: Canvas) -> None:
        frame = self.shown if self._forecast else self.session.frame
        caption = self._full_caption(
            self.options.caption(),
            self.options,
            self._prefs.settings,
            frame.scene,
            self.session.over,
            self._absence.absent,
            self._warned > 0,
            self.watchers,
            self._tip.lines,
        )
        layout = self.view.draw(canvas, frame, caption)
        if self._countdown:
            draw_countdown(canvas, layout, "Resuming", ceil(self._countdown / RESUME_BEAT))
        canvas.bell, self._ring = self._ring, False

    def taken_over(self) -> bool:
        return self.session.wanted_elsewhere()

    def save_file(self) -> Path | None:
        return self.session.save_file

    def close(self) -> str | None:
        return self.session.close()

    # Ticks.

    def _step(self, command: Command) -> None:
        if self._steering.rushed:
            self.session.note_assisted()
        self.session.step(command)
        frame, options = self.session.frame, self.options
        self.shown = self._look_ahead(command)
        self.view.particles.watch(self.shown)
        self._tip.tick()
        if options.rival and isinstance(self.view, RivalView):
            self.view.follow(options.rival())
        if options.pauses:
            self._absence.watch(frame, self.game.field.serving)
        if not frame.events:
            return
        if options.news and (news := options.news()):
            self.view.particles.say(WIDTH / 2, WALL_DEPTH + 2, news)
        if any(isinstance(it, LifeLost | LevelCleared) for it in frame.events):
            self._ring = self._prefs.settings.bell
            if self.game.won:
                falls = frame.scene.boss and self._prefs.look.effects
                self._linger = LAST_TALLY if options.caption().tallied else LINGER
                self._linger += BOSS_FALLS_FOR if falls else 0
            if self._absence.absent:
                self.session.save_soon()

    def _look_ahead(self, command: Command) -> Frame:
        terminal = self._prefs.terminal
        lead = self._lead.follow(terminal.round_trip, self._prefs.crowded())
        if not lead:
            self._forecast = None
            return self.session.frame
        self._forecast = self._forecast or Forecast(self.game, self._steering)
        if not terminal.stalled and self._steering.give_up_on_repeat():
            self._forecast.forget()
        return self._forecast.frame(self.session.frame, command, lead)

    def _stand_still(self, command: Command) -> Move:
        self._linger -= 1
        self._ticks_over += self.session.over
        self.view.particles.stand_still()
        skipped = command.serve and self.game.won and self._ticks_over > LAST_TALLY_SAFE
        if self.session.over and (self._linger <= 0 or skipped):
            return self.options.finished(self._quiet_ticks)
        return None

    def _count_down(self) -> None:
        self._countdown = 0 if self.game.field.serving or self.game.tally else 3 * RESUME_BEAT

    # Keys.

    def _note_input(self) -> None:
        if not self.session.over:
            self._absence.hear()
            self._linger = LINGER

    def _key(self, key: Key) -> Move:
        action = self._prefs.action(key.name)
        if self.options.quit.by_escape and key.name in ("escape", "ctrl-q"):
            action = "quit"
        if action in PLAY_ACTIONS and key.name not in _NOT_TYPING:
            self._quiet_ticks = 0
        if action in STEERING_ACTIONS:
            self._steering.key(key, action, self._prefs.settings.steering)
        elif action == "serve" or (key.name == "enter" and self.game.tally and not key.repeat):
            self._serve = True
        elif key.repeat:
            return None
        elif action == "quit":
            return self._quit()
        elif self.options.reactions and not action:
            self.options.reactions.press(key.name)
        elif self.over or not self.options.pauses:  # once it is over, the result is on its way
            return None
        elif action == "pause":
            return self._pause()
        elif action == "legend":
            return self._open(self._legend())
        elif action == "scores" and self.options.table:
            return self._open(self._panels.scores(self.options.table))
        return None

    def _quit(self) -> Move:
        """After a loss, the key waits for the result."""
        key = self.options.quit
        if self.over and not (key.by_escape or (self.game.won and not key.warning)):
            return None
        if key.warning and not self._warned:
            self._warned = SECOND_PRESS
            return None
        return key.move()

    # Panels.

    def _open(self, panel: Screen) -> Move:
        self.session.save_soon()
        self._steering.reset()
        return Push(panel)

    def _legend(self) -> Screen:
        tall = self.frame.scene.wall.brick_height == 1
        return self._panels.legend(self.game.setup.instant_bonuses, tall)

    def _pause(self) -> Move:
        options, panels = self.options, self._panels
        scores = PauseItem("scores", "High Scores", lambda: Push(panels.scores(options.table)))
        items = [
            PauseItem("r", "Resume", Pop),
            PauseItem("legend", "Legend", lambda: Push(self._legend())),
            *([scores] if options.table else []),
            PauseItem("o", "Settings", lambda: Push(panels.settings())),
            *options.ways_out,
            PauseItem("quit", options.quit.label, lambda: Pop(options.quit.move)),
        ]
        return self._open(PausePanel(self._prefs, items, self.game.field.holdings))


def _full_caption(
    caption: Caption,
    options: PlayOptions,
    settings: Settings,
    scene: Scene,
    over: bool,
    absent: bool,
    warned: bool,
    watchers: int,
    tip: tuple[str, ...],
) -> Caption:
    """The game's own caption, with what the screen has to add."""
    hints = _hints(options, settings, scene, over)
    if warned:
        key = key_label(settings.keys["quit"][0])
        caption = caption._replace(warning=f"{key} again {options.quit.warning}")
    return caption._replace(
        hints=tuple(hints[:2] if caption.remark else hints),
        prompt="Press a key for the next ball" if absent else "",
        watchers=watchers,
        tip=tip,
    )


def _hints(options: PlayOptions, settings: Settings, scene: Scene, over: bool) -> list[Hint]:
    def key(action: str) -> str:
        return settings.keys[action][0]

    way_out = options.quit
    panels = ["pause"] if options.pauses else []
    if not way_out.hint:
        panels += ["legend", "scores"] if options.table else ["legend"]
    hints = [] if over else [(key(action), action) for action in panels]
    if scene.tally:
        hints = [(key("serve"), "go on")]
    elif scene.aims and not over:
        sideways = f"{key_label(key('left'))}/{key_label(key('right'))}"
        if scene.offer:
            hints = [(sideways, "choose"), (key("serve"), "take it and serve"), *hints[:1]]
        else:
            hints = [(sideways, "move"), (key("serve"), "serve"), *hints]
    if way_out.hint and (way_out.by_escape or not over):
        hints.append(("escape" if way_out.by_escape else key("quit"), way_out.hint))
    if options.reactions and not scene.aims:
        bound = [key for keys in settings.keys.values() for key in keys]
        hints = [hint for hint in options.reactions.hints() if hint[0] not in bound] + hints
    return hints
