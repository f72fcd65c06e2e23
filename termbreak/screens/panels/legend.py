"""The legend: every brick, mark and pellet, drawn as it is in play."""

from textwrap import wrap

from termbreak.breakout.content.bricks import BRICKS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.display.canvas import Canvas, Cell
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import width
from termbreak.display.theme import Look
from termbreak.screens.field.brick_art import Brick, brick_cells, pellet_cells, weak_spot_cells
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.panel import draw_panel, lines_inside
from termbreak.session.prefs import Prefs

COLUMNS = 64
BRICK_CELLS = 5
_PLAIN_STRIDE, _SPECIAL_STRIDE = 9, 33  # from one brick to the next on its line
_PELLET_X, _NAME_X = 7, 12
_TURNS = {"right": 1, "down": 1, "pagedown": 1, "left": -1, "up": -1, "pageup": -1}

Piece = tuple[int, list[Cell] | tuple[str, Style]]  # its column, and a picture or a text
Line = list[Piece]


class LegendPanel(Screen):
    """What does not fit the window goes on further pages."""

    overlay = True

    def __init__(self, prefs: Prefs, instant: bool) -> None:
        self._prefs = prefs
        self._instant = instant
        self._page = 0

    def handle(self, event: Event) -> Move:
        if not isinstance(event, Key) or event.repeat:
            return None
        self._page += _TURNS.get(event.name, 0)
        closes = event.name in ("escape", "enter", "space", "q")
        return Pop() if closes or self._prefs.action(event.name) == "legend" else None

    def draw(self, canvas: Canvas) -> None:
        room = lines_inside(canvas)
        lines = _lines(canvas.look, self._instant)
        if len(lines) > room:
            lines = [line for line in lines if line]
        pages = [lines[first : first + room] for first in range(0, len(lines), room)]
        page = self._page % len(pages)
        title, hints = "Legend", [BACK]
        if len(pages) > 1:
            title, hints = f"Legend · {page + 1}/{len(pages)}", [("right", "more"), BACK]
        inside = draw_panel(canvas, title, COLUMNS, len(pages[0]), hints)
        for y, line in enumerate(pages[page], inside.y):
            for x, piece in line:
                if isinstance(piece, list):
                    canvas.blit(inside.x + x, y, piece)
                else:
                    canvas.text(inside.x + x, y, *piece)


def _lines(look: Look, instant: bool) -> list[Line]:
    how = "A marked brick drops its pellet. Catch it for the effect."
    if instant:
        deadly = ", ".join(mark for mark, bonus in BONUSES.items() if bonus.nature == "deadly")
        how = f"A marked brick acts when it is hit. Only {deadly} falls as a pellet."
    explanation: list[Line] = [[(0, (text, Style(look.theme.text)))] for text in wrap(how, COLUMNS)]
    return [*_plain(look), [], *_special(look), [], *explanation, [], *_bonuses(look, instant)]


def _plain(look: Look) -> list[Line]:
    bricks: Line = []
    labels: Line = []
    for index, kind in enumerate(kind for kind in BRICKS.values() if kind.strength):
        bricks.append((index * _PLAIN_STRIDE, _picture(Brick(kind.symbol), look)))
        labels.append((index * _PLAIN_STRIDE, (kind.meaning, Style(look.theme.muted))))
    return [bricks, labels]


def _special(look: Look) -> list[Line]:
    """Two to a line, where the words are short enough."""
    lines: list[Line] = []
    x = COLUMNS
    kinds = [kind for kind in BRICKS.values() if kind.meaning and not kind.strength]
    entries = [(_picture(Brick(kind.symbol), look), kind.meaning) for kind in kinds]
    for picture, meaning in [*entries, (weak_spot_cells(look, BRICK_CELLS), "a boss's weak spot")]:
        needed = BRICK_CELLS + 1 + width(meaning)
        if x + needed > COLUMNS:
            lines.append([])
            x = 0
        lines[-1].append((x, picture))
        _explain(lines, x + BRICK_CELLS + 1, meaning, look)
        x += max(needed + 2, _SPECIAL_STRIDE)
    return lines


def _bonuses(look: Look, instant: bool) -> list[Line]:
    lines: list[Line] = []
    meaning_x = _NAME_X + max(width(bonus.name) for bonus in BONUSES.values()) + 2
    for index, bonus in enumerate(BONUSES.values()):
        brick = Brick("123"[index % 3], bonus.mark)
        name = bonus.name, Style(look.theme.bright)
        lines.append([(0, _picture(brick, look)), (_NAME_X, name)])
        if not instant or bonus.nature == "deadly":
            lines[-1].append((_PELLET_X, pellet_cells(bonus.mark, look)))
        lasts = f", {bonus.seconds} s" if bonus.seconds else ""
        _explain(lines, meaning_x, bonus.meaning + lasts, look)
    return lines


def _explain(lines: list[Line], x: int, text: str, look: Look) -> None:
    """Add `text` to the last line, and to new ones if it is long."""
    for number, part in enumerate(wrap(text, COLUMNS - x)):
        if number:
            lines.append([])
        lines[-1].append((x, (part, Style(look.theme.muted))))


def _picture(brick: Brick, look: Look) -> list[Cell]:
    return brick_cells(brick, look, BRICK_CELLS)
