"""Keys in the kitty protocol's form, of which xterm's arrows and modified keys are a part."""

import re
import sys
from collections.abc import Mapping
from string import digits
from typing import NamedTuple

from termbreak.display.events import Key, key_name
from termbreak.terminal.input.held_keys import HeldKeys
from termbreak.terminal.input.messages import CONTROL_KEYS, TerminalMessage

KEY_SEQUENCE = re.compile(
    r"\x1b\[(?P<code>\d*)(?::(?P<shifted>\d*)(?::(?P<base>\d+))?)?"
    r"(?:;(?P<modifiers>\d*)(?::(?P<action>\d))?(?:;(?P<text>[\d:]*))?)?(?P<final>[u~A-DFH])"
)
_REPEAT, _RELEASE = "2", "3"
_SHIFT, _ALT, _CTRL, _SUPER, _HYPER, _META = 1, 2, 4, 8, 16, 32
_CHORD = _ALT | _SUPER | _HYPER | _META
_NAMES = {
    **{9: "tab", 13: "enter", 27: "escape", 127: "backspace", 57414: "enter", 57426: "delete"},
    **dict(enumerate(["left", "right", "up", "down", "pageup", "pagedown", "home", "end"], 57417)),
}
_KEYPAD = {**dict(enumerate("0123456789./*-+", 57399)), 57415: "=", 57416: ","}


class _Legends(NamedTuple):
    """The characters that a report gives for one key. Any of them may be empty."""

    plain: str
    shifted: str
    base: str  # at this place on a US keyboard
    typed: str

    @property
    def composed(self) -> bool:
        """Whether it typed what is not on the key, as with AltGr. WezTerm's chords carry text."""
        return self.typed.lower() not in ("", self.plain.lower(), self.shifted.lower())

    @property
    def name(self) -> str:
        name = key_name(self.typed or self.plain)
        if not self.base or self.composed or (name.isascii() and name.isdigit()):
            return name
        # AZERTY has its digits on Shift, and Greek has no Latin letters: both go by the place.
        digit_on_shift = self.base in digits and not self.plain.isdigit()
        return key_name(self.base) if digit_on_shift or not name.isascii() else name


class KittyKeys:
    """Decodes the kitty protocol's key reports into presses and releases."""

    def __init__(self, names: Mapping[str, str], held: HeldKeys) -> None:
        self._names = names
        self._held = held
        self.releases = False  # whether the terminal has promised them

    def decode(self, found: re.Match[str]) -> list[TerminalMessage]:
        final, code = found["final"], int(found["code"] or 0)
        identity = f"{code}{final}" if final in "u~" else final
        if found["action"] == _RELEASE:
            return [*self._held.release(identity)]
        modifiers = max(int(found["modifiers"] or 1) - 1, 0)
        repeat, shift = found["action"] == _REPEAT, bool(modifiers & _SHIFT)
        if final != "u":  # an arrow or the like, in its traditional form
            name = "" if modifiers & _CHORD else self._names.get(f"\x1b[{identity}", "")
            return self._press(identity, Key(name, "", repeat, shift=shift))

        typed = "".join(map(_char, (found["text"] or "").split(":")))
        if not code or len(typed) > 1:  # from an input method, so no key is down
            return [Key(key_name(char), char) for char in typed]
        plain = _KEYPAD.get(code) or _char(found["code"])
        key = _Legends(plain, _char(found["shifted"]), _char(found["base"]), typed)
        if not key.composed:
            if modifiers & _CHORD:
                return []
            if modifiers & _CTRL:
                return [CONTROL_KEYS[key.name]] if key.name in CONTROL_KEYS else []
        name, text = key.name or _NAMES.get(code, ""), typed or plain
        return self._press(identity, Key(name, text, repeat, shift=shift and not text))

    def _press(self, identity: str, key: Key) -> list[TerminalMessage]:
        if not key.name:
            return []
        return [self._held.press(identity, key) if self.releases else key]


def _char(number: str | None) -> str:
    """The character with this code point, if there is one and it is printable."""
    point = int(number or 0)
    return chr(point) if point <= sys.maxunicode and chr(point).isprintable() else ""
