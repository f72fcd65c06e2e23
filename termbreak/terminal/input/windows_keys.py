"""Windows key records: from its console, or as win32-input-mode sequences from afar."""

import codecs
import re
from collections.abc import Container
from typing import NamedTuple

from termbreak.display.events import Key, key_name
from termbreak.terminal.input.held_keys import HeldKeys
from termbreak.terminal.input.messages import TerminalMessage, control_for

# Virtual key, scan code, UTF-16 unit, whether down, modifiers, repeats. Any may be left out.
RECORD_SEQUENCE = re.compile(rb"\x1b\[(\d*)(?:;\d*)?(?:;(\d*))?(?:;(\d*))?(?:;(\d*))?(?:;\d*)?_")
_ALT, _CTRL, _SHIFT = 0b11, 0b1100, 0b10000  # Alt and Ctrl have a bit for each side
_ALT_KEY = 0x12
_NAMES = {
    **{0x08: "backspace", 0x09: "tab", 0x0D: "enter", 0x1B: "escape", 0x2E: "delete"},
    **dict(enumerate(["pageup", "pagedown", "end", "home", "left", "up", "right", "down"], 0x21)),
}


class KeyRecord(NamedTuple):
    """One key press or release, as Windows reports it."""

    code: int  # the virtual key; 0 for a character that no key typed
    unit: str  # one UTF-16 unit, or NUL
    down: bool
    modifiers: int


def record_in(token: bytes) -> KeyRecord | None:
    """The record, if `token` is a win32-input-mode sequence."""
    if not (found := RECORD_SEQUENCE.fullmatch(token)):
        return None
    code, unit, down, modifiers = (int(number or 0) for number in found.groups())
    return KeyRecord(code, chr(unit) if unit <= 0xFFFF else "\0", bool(down), modifiers)


class Utf16:
    """Joins the halves of characters that take two records."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-16-le")("ignore")

    def add(self, unit: str) -> str:
        """The character that `unit` completes, if any."""
        return self._decoder.decode(unit.encode("utf-16-le", "surrogatepass")).strip("\0")


class WindowsKeys:
    """Decodes key records into presses and releases."""

    def __init__(self, held: HeldKeys) -> None:
        self._held = held
        self._utf16 = Utf16()

    def decode(self, record: KeyRecord, released: Container[int]) -> list[TerminalMessage]:
        """`released` holds the keys that go up in the same read."""
        code = record.code
        if not record.down:
            # A character entered with Alt and the keypad comes when Alt is let go.
            if code == _ALT_KEY and record.unit.isprintable():
                return [Key(key_name(record.unit), record.unit)]
            return [*self._held.release(code)]
        char = self._utf16.add(record.unit)
        text = char if char.isprintable() else ""
        alt_gr = record.modifiers & _ALT and record.modifiers & _CTRL and text
        if record.modifiers & _ALT and not alt_gr:
            return []
        name = key_name(text) if alt_gr else _name_of(record, text)
        if not name:
            return control_for(char)
        key = Key(name, text, shift=bool(record.modifiers & _SHIFT) and not text)
        # Behind SSH the console makes up a release for each press, which says nothing of a hold.
        if not code or (code in released and code not in self._held):
            return [key]
        return [self._held.press(code, key)]


def _name_of(record: KeyRecord, text: str) -> str:
    if not text:
        return _NAMES.get(record.code, "")
    name = key_name(text)
    # The codes of the digit and letter keys are their ASCII, whatever the layout has on them.
    if ord("0") <= record.code <= ord("9") and not record.modifiers & _SHIFT:
        return chr(record.code)
    if ord("A") <= record.code <= ord("Z") and not name.isascii():
        return chr(record.code).lower()
    return name
