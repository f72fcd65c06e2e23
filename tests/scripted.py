"""A console and a screen that stand in for real ones in tests of the loop."""

from termbreak.display.canvas import Rect
from termbreak.display.events import Key
from termbreak.display.style import Style
from termbreak.display.theme import DARK
from termbreak.screens.screen import Screen


class Scripted:
    """A console whose clock moves only in `wait`. The script holds events and changes by time."""

    def __init__(self, *script, seconds=1.0, **state):
        self.time, self.window = 0.0, (80, 24)
        self.is_ready, self.is_lean, self.is_frozen = True, False, False
        self.shown, self.waits = [], 0
        self._script = [*script, (seconds + 0.001, SystemExit(143))]
        vars(self).update(state)

    def size(self):
        return self.window

    def now(self):
        return self.time

    def wait(self, timeout):
        self.waits += 1
        if timeout is not None and self.time + timeout < self._script[0][0]:
            self.time += timeout + 1e-9
            return []
        self.time, happening = self._script.pop(0)
        if isinstance(happening, SystemExit):
            raise happening
        if isinstance(happening, dict):
            vars(self).update(happening)
            return []
        return [happening]

    def show(self, canvas):
        self.shown.append(canvas)

    def ready(self):
        return self.is_ready

    def lean(self):
        return self.is_lean

    def frozen(self):
        return self.is_frozen


class Spy(Screen):
    moving = real_time = True

    def __init__(self, name="game", moves=None, **traits):
        self.name, self.moves = name, moves or {}
        self.events, self.answers, self.ticks, self.closed = [], [], 0, 0
        vars(self).update(traits)

    def handle(self, event):
        self.events.append(event)
        return self.moves.get(event)

    def tick(self):
        self.ticks += 1

    def draw(self, canvas):
        canvas.text(0, int(self.overlay), self.name, Style(DARK.bright))
        canvas.hotspot(Rect(0, int(self.overlay), 4, 1), Key("x"))
        canvas.hotspot(Rect(10, int(self.overlay), 4, 1), 7)

    def resume(self):
        self.answers.append(None)

    def taken_over(self):
        return self.wanted()

    def close(self):
        self.closed += 1
        return f"{self.name} closed"
