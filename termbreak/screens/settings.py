"""The settings panel. Each change takes effect and is saved at once."""

from termbreak.display.canvas import Canvas
from termbreak.display.events import NAMED_KEYS, Event, Key, Mouse
from termbreak.display.style import Style
from termbreak.screens.prefs import Prefs
from termbreak.screens.screen import Move, Pop, Push, Screen
from termbreak.screens.widgets import BACK, Hint, Menu, Notice, draw_panel, key_label
from termbreak.storage.files import StorageError
from termbreak.storage.settings import BINDINGS, OPTIONS, Settings

_NAMES = list(OPTIONS)


class SettingsPanel(Screen):
    overlay = True

    def __init__(self, prefs: Prefs) -> None:
        self._prefs = prefs
        self._menu = Menu(len(_NAMES))
        self._listening = False  # for the key to bind
        self._remark = ""

    @property
    def _name(self) -> str:
        return _NAMES[self._menu.index]

    def handle(self, event: Event) -> Move:
        key = event.name if isinstance(event, Key) and not event.repeat else None
        if self._listening:
            self._listening = key is None and not (isinstance(event, Mouse) and event.click)
            return self._bind(key) if key and key != "escape" else None
        self._remark = "" if key else self._remark
        if key in ("escape", "q"):
            return Pop()
        if key in ("backspace", "delete"):
            return self._assign(OPTIONS[self._name].default)
        chosen = self._menu.handle(event) is not None
        if choices := OPTIONS[self._name].choices:
            if step := -1 if key == "left" else int(chosen or key == "right"):
                index = choices.index(self._prefs.settings[self._name]) + step
                return self._assign(choices[index % len(choices)])
        else:
            self._listening = chosen
        return None

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        hints: list[Hint] = [("enter", "change"), ("backspace", "default"), BACK]
        if self._listening:
            hints = [("escape", "cancel")]
        inside = draw_panel(canvas, "Settings", 56, len(_NAMES) + 2, hints)
        for index, (name, option) in enumerate(OPTIONS.items()):
            value = self._prefs.settings[name]
            label = option.label if option.choices else f"Key: {option.label}"
            if option.choices:
                value = f"◂ {value} ▸" if name == self._name else f"{value}  "
            elif self._listening and name == self._name:
                value = "press a key…  "
            else:
                value = "  ".join(map(key_label, value.split())) + "  "
            row = inside._replace(y=inside.y + index, height=1)
            self._menu.draw_item(canvas, row, index, label, value)
        remark = self._remark or OPTIONS[self._name].meaning
        colour = theme.warn if self._remark else theme.muted
        canvas.centre(inside.y + len(_NAMES) + 1, remark, Style(colour))

    def _bind(self, key: str) -> Move:
        """A new letter replaces the letters; an arrow or the like stays as the other choice."""
        if key == "#" or not (key in NAMED_KEYS or (len(key) == 1 and key.isprintable())):
            self._remark = "That key cannot be used"
            return None
        kept = [old for old in self._keys(self._name) if (len(old) == 1) != (len(key) == 1)]
        return self._assign(" ".join([key, *kept]))

    def _keys(self, name: str) -> list[str]:
        return self._prefs.settings[name].split()

    def _assign(self, value: str) -> Move:
        changes: Settings = {self._name: value}
        for other in BINDINGS if self._name in BINDINGS else ():
            left = [key for key in self._keys(other) if key not in value.split()]
            if other == self._name or left == self._keys(other):
                continue
            if not left:
                self._remark = f"That is the only key for {OPTIONS[other].label}"
                return None
            changes[other] = " ".join(left)
        try:
            self._prefs.change(changes)
        except StorageError as error:
            return Push(Notice("Not saved", f"The change holds for this run only: {error}"))
        return None
