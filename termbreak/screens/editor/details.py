"""A level's name, author, par, land and boss."""

from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.levels.document import heading
from termbreak.breakout.levels.text import par_seconds
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Mouse
from termbreak.display.style import Style
from termbreak.display.text import clip, clock
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import draw_panel
from termbreak.screens.widgets.text_field import TextField
from termbreak.session.editor.state import EditorState

_COLUMNS, _LABEL_CELLS, _TEXT_CELLS = 60, 10, 50
_MEANINGS = {
    "Name": "Shown as the level begins.",
    "Author": "Shown beside its name.",
    "Par": "The time to beat, as 90 or 1:30. Empty: from the bricks.",
    "Land": "Its scenery. Left and Right choose.",
    "Boss": "A monster in place of the bricks. Left and Right choose.",
}
_LABELS = [*_MEANINGS]
_OPTIONS = {"Land": ["", *LANDS], "Boss": ["", *MONSTERS]}


class DetailsPanel(Screen):
    """The form for a level's name, author, par, land and boss."""

    overlay = True

    def __init__(self, state: EditorState) -> None:
        level = state.level
        texts = {
            "Name": level.name,
            "Author": level.author,
            "Par": clock(level.par) * bool(level.par),
        }
        self._state = state
        self._fields = {
            label: TextField(text, _TEXT_CELLS, long=True) for label, text in texts.items()
        }
        self._chosen = {"Land": level.land, "Boss": level.boss}
        self._menu = Menu(len(_LABELS))
        self._fault = ""

    def handle(self, event: Event) -> Move:
        label = _LABELS[self._menu.index]
        if isinstance(event, Key):
            self._fault = ""
        match event:
            case Key("escape"):
                return Pop()
            case Key("enter", repeat=False):
                return self._accept()
            case Key("up" | "down") | Mouse(click=True):
                self._menu.handle(event)
            case Key("tab"):
                self._menu.handle(Key("down"))
            case Key("left" | "right" | "space" as name) if label in _OPTIONS:
                options = _OPTIONS[label]
                index = options.index(self._chosen[label]) + (-1 if name == "left" else 1)
                self._chosen[label] = options[index % len(options)]
            case _ if label in self._fields:
                self._fields[label].handle(event)
        return None

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        hints = [("down", "next"), ("enter", "done"), ("escape", "cancel")]
        inside = draw_panel(canvas, "Details", _COLUMNS, len(_LABELS) + 2, hints)
        for index, label in enumerate(_LABELS):
            x, y, current = inside.x + _LABEL_CELLS, inside.y + index, index == self._menu.index
            style = Style(theme.accent, bold=True) if current else Style(theme.muted)
            canvas.text(inside.x, y, f"{'▸' if current else ' '} {label}", style)
            canvas.hotspot(Rect(inside.x, y, _COLUMNS, 1), index)
            if label in _OPTIONS:
                value = self._chosen[label] or "none"
                canvas.text(x, y, f"◂ {value} ▸" if current else value, Style(theme.text))
            elif current:
                self._fields[label].draw(canvas, x, y)
            else:
                canvas.text(x, y, clip(self._fields[label].text, _TEXT_CELLS), Style(theme.text))
        message = self._fault or _MEANINGS[_LABELS[self._menu.index]]
        style = Style(theme.warn if self._fault else theme.muted)
        canvas.text(inside.x, inside.y + len(_LABELS) + 1, message, style)

    def _accept(self) -> Move:
        name, author, par = (heading(field.text) for field in self._fields.values())
        if not name:
            return self._refuse("Name", "A level needs a name.")
        if par and not par_seconds(par):
            return self._refuse("Par", "Par is a time, such as 90 or 1:30, of an hour at most.")
        land, boss = self._chosen.values()
        level = self._state.level._replace(name=name, author=author, par=par_seconds(par))
        self._state.revise(level._replace(land=land, boss=boss))
        return Pop()

    def _refuse(self, label: str, fault: str) -> Move:
        self._menu.index, self._fault = _LABELS.index(label), fault
        return None
