"""The pack's levels: to choose, add, copy, reorder, rename and remove."""

from termbreak.breakout.levels.document import EditedLevel
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key, Mouse
from termbreak.screens.editor.details import DetailsPanel
from termbreak.screens.screen import Move, Pop, Push, Screen
from termbreak.screens.widgets.hints import BACK, centre_hints
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.editor.state import EditorState

_COLUMNS, _LINES = 58, 10
_HINTS = [("n", "new"), ("c", "copy"), ("r", "rename"), ("u", "move up"), ("d", "move down")]
_LAST_HINTS = [("enter", "edit"), ("delete", "remove"), ("ctrl-u", "undo"), BACK]


class LevelList(Screen):
    """The panel that lists the pack's levels."""

    overlay = True

    def __init__(self, state: EditorState) -> None:
        self._state = state
        self._menu = Menu(len(state.levels), state.number)

    def handle(self, event: Event) -> Move:
        state = self._state
        match event:
            case Key("escape" | "q" | "ctrl-e", repeat=False):
                return Pop()
            case Key("r" | "ctrl-d", repeat=False):
                return Push(DetailsPanel(state))
            case Key("n" | "ctrl-n" | "c" as name, repeat=False):
                state.add_level(copy=name == "c")
            case Key("delete", repeat=False):
                state.remove_level()
            case Key("u") | Key("up", shift=True):
                state.move_level(-1)
            case Key("d") | Key("down", shift=True):
                state.move_level(1)
            case Key("ctrl-u"):
                state.undo()
            case Key("ctrl-r"):
                state.redo()
            # Only a click, or the mouse would choose other levels on its way to Delete.
            case Key() | Mouse(click=True):
                chosen = self._menu.handle(event)
                state.select(self._menu.index)
                if chosen is not None and isinstance(event, Key):
                    return Pop()
        self._menu.count, self._menu.index = len(state.levels), state.number
        return None

    def draw(self, canvas: Canvas) -> None:
        levels = self._state.levels
        title = f"Levels · {self._state.number + 1} of {len(levels)}"
        inside = draw_panel(canvas, title, _COLUMNS, _LINES + 2, _LAST_HINTS)
        for y, index in enumerate(self._menu.visible(_LINES), inside.y):
            label = f"{index + 1:>{len(str(len(levels)))}}  {levels[index].name}"
            row = inside._replace(y=y, height=1)
            self._menu.draw_item(canvas, row, index, label, _summary(levels[index]))
        centre_hints(canvas, inside.y + _LINES + 1, _HINTS)


def _summary(level: EditedLevel) -> str:
    if level.boss:
        return "boss"
    bricks = level.wall().breakable
    return f"{bricks} brick{'s' * (bricks != 1)}" if bricks else "unfinished"
