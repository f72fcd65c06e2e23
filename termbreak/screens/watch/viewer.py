"""Plays a replay's picture track. It runs no rules."""

from termbreak.breakout.frame import Frame
from termbreak.breakout.measures import TICKS_PER_SECOND, ticks
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Interruption, Key, Mouse
from termbreak.display.style import Style
from termbreak.display.text import clock
from termbreak.display.theme import Look
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.watch.replay_player import ReplayPlayer
from termbreak.screens.widgets.bar import draw_bar
from termbreak.screens.widgets.hints import BACK
from termbreak.session.events import EventStream, Replayed
from termbreak.storage.formats.replay import Replay

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_JUMPS = {"left": -5, "right": 5, "pageup": -60, "pagedown": 60}
_PACE = {"up": 1, "+": 1, "=": 1, "down": -1, "-": -1}


class Viewer(Screen):
    """The screen that plays a replay, with its speed and timeline."""

    def __init__(self, replay: Replay, stream: EventStream | None = None) -> None:
        self._stream = stream or EventStream()
        self._title = f"Replay · {replay.summary.table.caption}"
        self._replay = replay
        self._end = replay.summary.frames - 1
        self._speed = SPEEDS.index(1)
        self._playing = True
        self._timeline = Rect(0, 0, 2, 1)
        self.seek(0)

    @property
    def moving(self) -> bool:
        return self._playing and self._position < self._end

    @property
    def frame(self) -> Frame:
        return self._projector.frame

    def min_size(self, look: Look) -> tuple[int, int]:
        return self._projector.least_window

    def seek(self, tick: float) -> None:
        self._position = float(max(min(tick, self._end), 0))
        self._projector = ReplayPlayer(self._replay, int(self._position))

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False):
                return Pop()
            case Key("space" | "p" | "enter", repeat=False):
                self._playing = not self.moving
                if self._position >= self._end:
                    self.seek(0)
            case Key(name) if name in _JUMPS:
                self.seek(self._position + ticks(_JUMPS[name]))
            case Key(name, text) if step := _PACE.get(name) or _PACE.get(text):
                self._speed = max(min(self._speed + step, len(SPEEDS) - 1), 0)
            case Key("home" | "end" as name):
                self.seek(0 if name == "home" else self._end)
            case Mouse(x, click=True, item=0):
                self.seek(self._end * (x - self._timeline.x) / (self._timeline.width - 1))
            case Interruption("suspend"):
                self._playing = False
        return None

    def tick(self) -> Move:
        shown = int(self._position)
        self._position = min(self._position + SPEEDS[self._speed], self._end)
        for _ in range(shown, int(self._position)):
            self._projector.advance()
            for event in self.frame.events:
                self._stream.publish(Replayed(event, self.frame))
        return None

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        hints = [("left", "-5s"), ("right", "+5s"), ("up", "faster"), ("down", "slower")]
        hints += [("space", "pause" if self.moving else "play"), BACK]
        field = self._projector.draw(canvas, Caption(self._title, hints=tuple(hints))).field
        # The timeline takes the ceiling's row, the only one free in the smallest window.
        y = field.y - 1
        canvas.fill(Rect(field.x - 1, y, field.width + 2, 1), Style(bg=theme.background))
        ended = self._position >= self._end
        state = f"▸ {SPEEDS[self._speed]:g}×" if self.moving else "End" if ended else "Paused"
        times = "/".join(clock(tick / TICKS_PER_SECOND) for tick in (self._position, self._end))
        canvas.text(field.x, y, state, Style(theme.accent, bold=True))
        canvas.text(field.x + field.width - len(times), y, times, Style(theme.text))
        self._timeline = Rect(field.x + 8, y, field.width - 10 - max(len(times), 11), 1)
        share = self._position / max(self._end, 1)
        draw_bar(canvas, self._timeline.x, y, self._timeline.width, share, theme.accent)
        canvas.hotspot(self._timeline, 0)
