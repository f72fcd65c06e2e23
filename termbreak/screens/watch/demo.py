"""Shows the autopilot at play."""

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.view import FieldView
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.session.play.demo import DemoSession


class Demo(Screen):
    """The screen of `termbreak demo`."""

    def __init__(self, session: DemoSession) -> None:
        self._session = session
        self._paused = False
        self._view = FieldView()

    @property
    def moving(self) -> bool:
        return not self._paused

    def handle(self, event: Event) -> Move:
        match event:
            case Key("q" | "escape" | "enter", repeat=False):
                return Pop()
            case Key("p" | "space", repeat=False):
                self._paused = not self._paused
        return None

    def tick(self) -> Move:
        if self._session.step():
            self._view.particles.watch(self._session.frame)
        else:
            self._view.particles.stand_still()
        return None

    def draw(self, canvas: Canvas) -> None:
        title = f"Autopilot · {self._session.table.caption}"
        hints = [("p", "resume" if self._paused else "pause"), ("q", "quit")]
        self._view.draw(canvas, self._session.frame, Caption(title, hints=tuple(hints)))
