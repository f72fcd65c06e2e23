"""Turns whole sequences into messages: keys, releases, the mouse and the terminal's replies."""

import re
import sys
from collections.abc import Callable, Hashable, Sequence

from termbreak.display.events import Interruption, Key, Mouse, Release, key_name
from termbreak.terminal.held import HeldKeys
from termbreak.terminal.messages import CONTROL_KEYS, Control, Message, Position

_POSITION = re.compile(r"\x1b\[(\d+);(\d+)R")
_MOUSE = re.compile(r"\x1b\[<(\d+);(\d+);(\d+)M")
_KITTY_FLAGS = re.compile(r"\x1b\[\?(\d+)u")
_ATTRIBUTES = re.compile(r"\x1b\[\?[\d;]*c")
# The kitty protocol's form, of which xterm's modified keys are a part.
_KEY = re.compile(
    r"\x1b\[(?P<code>\d*)(?::\d*(?::(?P<base>\d+))?)?"
    r"(?:;(?P<modifiers>\d*)(?::(?P<action>\d))?(?:;(?P<text>[\d:]*))?)?(?P<final>[u~A-DFH])"
)
_KITTY_NAMES = {
    **{9: "tab", 13: "enter", 27: "escape", 127: "backspace", 57414: "enter", 57426: "delete"},
    **dict(enumerate(["left", "right", "up", "down", "pageup", "pagedown", "home", "end"], 57417)),
}
_REPORTS_RELEASES = 0b1010  # event types, for all keys
_CTRL, _ALT_OR_SUPER = 0b100, 0b1010
_WHEEL = {64: "up", 65: "down"}


def is_paste(typed: Sequence[Hashable]) -> bool:
    """Whether one read holds more text, and more varied, than fingers or queued repeats make."""
    return len(typed) > 200 and len(set(typed)) > 8


class Decoder:
    """`name_of` gives the name of the key that sends a sequence, by the terminal's description."""

    def __init__(self, name_of: Callable[[str], str | None]) -> None:
        self._name_of = name_of
        self._held = HeldKeys()
        self.releases = False  # whether the terminal reports them

    def decode(self, tokens: list[bytes]) -> list[Message]:
        if is_paste([token for token in tokens if token[0] != 0x1B]):
            tokens = [token for token in tokens if token[0] == 0x1B]
        return [message for token in tokens for message in self._decode(token)]

    def release_all(self) -> list[Release]:
        return self._held.release_all()

    def _decode(self, token: bytes) -> list[Message]:
        if token.startswith(b"\x1b[M") and len(token) == 6:
            return _mouse(*(byte - 32 for byte in token[3:]))
        text = token.decode("utf-8", "ignore")
        if text.isprintable():
            return [Key(key_name(char), char) for char in text]
        if found := _POSITION.fullmatch(text):
            return [Position(int(found[2]) - 1, int(found[1]) - 1)]
        if found := _MOUSE.fullmatch(text):
            return _mouse(*map(int, found.groups()))
        if found := _KEY.fullmatch(text):
            return self._key(found)
        if found := _KITTY_FLAGS.fullmatch(text):
            self.releases = int(found[1]) & _REPORTS_RELEASES == _REPORTS_RELEASES
            return [Control.HAS_KITTY_KEYS]
        if _ATTRIBUTES.fullmatch(text):
            return [Control.IDENTIFIED]
        if text == "\x1b[O":  # the releases will go to another window
            return [*self.release_all(), Interruption("focus")]
        if name := self._name_of(text):
            return [Key(name)]
        control = CONTROL_KEYS.get(chr(token[0] + 64).lower()) if len(token) == 1 else None
        return [control] if control else []

    def _key(self, found: re.Match[str]) -> list[Message]:
        final, code = found["final"], int(found["code"] or 0)
        identity = f"{code if final in 'u~' else ''}{final}"
        if found["action"] == "3":
            return [*self._held.release(identity)]
        text = "".join(_char(int(point)) for point in (found["text"] or "").split(":") if point)
        if final != "u":
            name = self._name_of(f"\x1b[{identity}")
        elif not code or len(text) > 1:  # composed by an input method, so no key is down
            return [Key(key_name(char), char) for char in text]
        else:
            modifiers = int(found["modifiers"] or 1) - 1
            name = key_name(text or _char(code))
            if not name.isascii() and found["base"]:
                name = key_name(_char(int(found["base"])))  # the same key on a Latin layout
            if modifiers & _CTRL and not text:
                return [CONTROL_KEYS[name]] if name in CONTROL_KEYS else []
            if not modifiers & _ALT_OR_SUPER:
                text = text or _char(code)
            name = name or _KITTY_NAMES.get(code)
        if not name:
            return []
        if self.releases:
            return [self._held.press(identity, name, text, repeat=found["action"] == "2")]
        return [Key(name, text, repeat=found["action"] == "2")]


def _char(point: int) -> str:
    return chr(point) if point <= sys.maxunicode and chr(point).isprintable() else ""


def _mouse(button: int, column: int, line: int) -> list[Message]:
    button &= ~0b11100  # Shift, Alt and Ctrl
    if button in _WHEEL:
        return [Key(_WHEEL[button])]
    if column < 1 or line < 1 or (button and not 32 <= button < 64):
        return []
    return [Mouse(column - 1, line - 1, click=button == 0)]
