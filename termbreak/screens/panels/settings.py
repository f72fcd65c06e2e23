"""The settings panel. Each change takes effect and is saved at once."""

from termbreak.display.canvas import Canvas
from termbreak.display.events import NAMED_KEYS, Event, Key, Mouse
from termbreak.display.style import Style
from termbreak.screens.screen import Move, Pop, Push, Screen
from termbreak.screens.widgets.hints import BACK, Hint, key_label
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.notice import unsaved_setting_notice
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.prefs import Prefs, Switch
from termbreak.storage.files import StorageError
from termbreak.storage.player.settings import OPTIONS, STEERING_SCHEMES

_KEYS_ROW = "keys"  # not a setting: it opens the list of bindings
_GENERAL = tuple(name for name, option in OPTIONS.items() if option.choices)
_BINDINGS = tuple(name for name, option in OPTIONS.items() if not option.choices)


class SettingsPanel(Screen):
    """A list of settings or of key bindings, with the meaning of the chosen one beneath."""

    overlay = True

    def __init__(self, prefs: Prefs) -> None:
        self._prefs = prefs
        self._switches = {switch.label: switch for switch in prefs.switches}
        self._names = self._general = (*_GENERAL, *self._switches, _KEYS_ROW)
        self._menu = Menu(len(self._names))
        self._listening = False  # for the key to bind
        self._remark = ""

    @property
    def _name(self) -> str:
        return self._names[self._menu.index]

    def handle(self, event: Event) -> Move:
        key = event.name if isinstance(event, Key) and not event.repeat else None
        if self._listening:
            self._listening = key is None and not (isinstance(event, Mouse) and event.click)
            return self._bind(key) if key and key != "escape" else None
        self._remark = "" if key else self._remark
        if key in ("escape", "q"):
            return self._list(self._general, _KEYS_ROW) if self._names is _BINDINGS else Pop()
        chosen = self._menu.handle(event) is not None
        if self._name == _KEYS_ROW:
            return self._list(_BINDINGS, _BINDINGS[0]) if chosen or key == "right" else None
        if switch := self._switches.get(self._name):
            if key in ("backspace", "delete"):
                return _turn(switch, True)
            return _turn(switch, not switch.is_on()) if chosen or key in ("left", "right") else None
        if key in ("backspace", "delete"):
            return self._assign(OPTIONS[self._name].default)
        if choices := OPTIONS[self._name].choices:
            if step := -1 if key == "left" else int(chosen or key == "right"):
                index = choices.index(self._prefs.value(self._name)) + step
                return self._assign(choices[index % len(choices)])
        else:
            self._listening = chosen
        return None

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        hints: list[Hint] = [("enter", "change"), ("backspace", "default"), BACK]
        if self._listening:
            hints = [("escape", "cancel")]
        lines = len(self._names) + 2
        title = "Settings · Keys" if self._names is _BINDINGS else "Settings"
        inside = draw_panel(canvas, title, 58, lines, hints)
        for index, name in enumerate(self._names):
            label = OPTIONS[name].label if name in OPTIONS else name.capitalize()
            row = inside._replace(y=inside.y + index, height=1)
            self._menu.draw_item(canvas, row, index, label, self._shown_value(name))
        remark = self._remark or self._meaning()
        colour = theme.warn if self._remark else theme.muted
        canvas.centre(inside.y + lines - 1, remark, Style(colour))

    def _list(self, names: tuple[str, ...], chosen: str) -> Move:
        self._names, self._menu = names, Menu(len(names), names.index(chosen))
        return None

    def _shown_value(self, name: str) -> str:
        if name == _KEYS_ROW:
            return "▸  "
        switch = self._switches.get(name)
        value = ("on" if switch.is_on() else "off") if switch else self._prefs.value(name)
        if switch or OPTIONS[name].choices:
            return f"◂ {value} ▸" if name == self._name else f"{value}  "
        if self._listening and name == self._name:
            return "press a key…  "
        return ("  ".join(map(key_label, value.split())) or "none") + "  "

    def _meaning(self) -> str:
        if self._name == _KEYS_ROW:
            return "Change the keys of the brick game"
        if switch := self._switches.get(self._name):
            return switch.meaning
        if self._name == "steering":
            return STEERING_SCHEMES[self._prefs.value("steering")]
        return OPTIONS[self._name].meaning

    def _bind(self, key: str) -> Move:
        """A new letter replaces the letters; an arrow or the like stays as the other choice."""
        if key == "#" or not (key in NAMED_KEYS or (len(key) == 1 and key.isprintable())):
            self._remark = "That key cannot be used"
            return None
        kept = [old for old in self._keys(self._name) if (len(old) == 1) != (len(key) == 1)]
        return self._assign(" ".join([key, *kept]))

    def _keys(self, name: str) -> list[str]:
        return self._prefs.value(name).split()

    def _assign(self, value: str) -> Move:
        try:
            others = self._prefs.change(self._name, value)
        except StorageError as error:
            return Push(unsaved_setting_notice(error))
        self._remark = "; ".join(
            f"{OPTIONS[other].label} is now on {key_label(self._keys(other)[0])}"
            for other in others
        )
        return None


def _turn(switch: Switch, on: bool) -> Move:
    try:
        switch.turn(on)
    except StorageError as error:
        return Push(unsaved_setting_notice(error))
    return None
