"""The start screen's last line: the menu's keys, and the switches for sound and the round ball."""

from collections.abc import Collection
from typing import NamedTuple

from termbreak.display.canvas import Canvas
from termbreak.screens.screen import Move, Push
from termbreak.screens.widgets.hints import draw_hints, hints_width
from termbreak.screens.widgets.notice import unsaved_setting_notice
from termbreak.session.prefs import Prefs
from termbreak.storage.files import StorageError

_HINTS = [("arrows", "move"), ("enter", "choose"), ("q", "quit")]
_BEFORE_SWITCHES = 5  # cells


class SettingKey(NamedTuple):
    """A setting that one key of the start screen turns on and off."""

    setting: str
    on: str
    off: str
    on_hint: str  # what the key does while it is off
    off_hint: str


SOUND = SettingKey("sound", "on", "off", "sound", "mute")
ROUND_BALL = SettingKey("graphics", "pixels", "cells", "round ball", "square ball")


class Footer:
    """The hints, and the switches that would work here. A key that is `taken` is left alone."""

    def __init__(self, prefs: Prefs, taken: Collection[str]) -> None:
        self._prefs = prefs
        self._taken = taken

    def press(self, key: str) -> Move:
        if switch := self._switches().get(key):
            try:
                self._prefs.change(switch.setting, switch.off if self._is_on(switch) else switch.on)
            except StorageError as error:
                return Push(unsaved_setting_notice(error))
        return None

    def draw(self, canvas: Canvas, y: int) -> None:
        switches = [
            (key, switch.off_hint if self._is_on(switch) else switch.on_hint)
            for key, switch in self._switches().items()
        ]
        first_width = hints_width(_HINTS) + (_BEFORE_SWITCHES if switches else 0)
        x = (canvas.width - first_width - max(hints_width(switches), 0)) // 2
        draw_hints(canvas, x, y, _HINTS)
        draw_hints(canvas, x + first_width, y, switches)

    def _switches(self) -> dict[str, SettingKey]:
        prefs = self._prefs
        offers = (
            ("s", SOUND, prefs.local),
            ("g", ROUND_BALL, prefs.terminal.graphics and prefs.look.painted),
        )
        return {key: switch for key, switch, works in offers if works and key not in self._taken}

    def _is_on(self, switch: SettingKey) -> bool:
        return self._prefs.value(switch.setting) == switch.on
