"""The legend: every brick, mark and pellet, drawn as it is in play."""

from termbreak.breakout.pieces import BONUSES
from termbreak.breakout.wall import SPECIAL_BRICKS, STRENGTHS
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.screens.brick_art import Brick, brick_cells, pellet_cells
from termbreak.screens.prefs import Prefs
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets import BACK, draw_panel

_HOW = {
    False: "A marked brick drops its pellet. Catch it for the effect.",
    True: "A marked brick acts when it is hit. Only X falls as a pellet.",
}


class LegendPanel(Screen):
    overlay = True

    def __init__(self, prefs: Prefs, instant: bool) -> None:
        self._prefs = prefs
        self._instant = instant

    def handle(self, event: Event) -> Move:
        if not isinstance(event, Key) or event.repeat:
            return None
        closes = event.name in ("escape", "enter", "space", "q")
        return Pop() if closes or self._prefs.action(event.name) == "legend" else None

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        text, muted = Style(theme.bright), Style(theme.muted)
        x, y, _, _ = draw_panel(canvas, "Legend", 64, len(BONUSES) + 7, [BACK])
        for index, strength in enumerate(STRENGTHS):
            _draw_brick(canvas, x + index * 9, y, Brick(strength))
            canvas.text(x + index * 9, y + 1, f"{strength} hit{'s' * bool(index)}", muted)
        for index, (kind, meaning) in enumerate(SPECIAL_BRICKS.items()):
            _draw_brick(canvas, x + index * 27, y + 3, Brick(kind))
            canvas.text(x + index * 27 + 6, y + 3, meaning, muted)
        canvas.text(x, y + 5, _HOW[self._instant], Style(theme.text))
        for line, bonus in enumerate(BONUSES.values(), y + 7):
            _draw_brick(canvas, x, line, Brick("123"[line % 3], bonus.mark))
            if not self._instant or bonus.kind == "deadly":
                canvas.blit(x + 7, line, pellet_cells(bonus.mark, canvas.look))
            canvas.text(x + 12, line, bonus.name, text)
            lasts = f", {bonus.seconds} s" if bonus.seconds else ""
            canvas.text(x + 27, line, bonus.meaning + lasts, muted)


def _draw_brick(canvas: Canvas, x: int, y: int, brick: Brick) -> None:
    canvas.blit(x, y, brick_cells(brick, brick, canvas.look, 5))
