"""Turns the Windows console's input records into messages."""

from collections.abc import Sequence
from typing import Any

from termbreak.display.events import Interruption, Key, Mouse, Release, key_name
from termbreak.terminal.decoder import is_paste
from termbreak.terminal.held import HeldKeys
from termbreak.terminal.messages import CONTROL_KEYS, Control, Message

KEY, MOUSE, RESIZE, FOCUS = 1, 2, 4, 16
_NAMES = {
    **{0x08: "backspace", 0x09: "tab", 0x0D: "enter", 0x1B: "escape", 0x2E: "delete"},
    **dict(enumerate(["pageup", "pagedown", "end", "home", "left", "up", "right", "down"], 0x21)),
}
_MOVED, _WHEELED = 1, 4


class Records:
    def __init__(self) -> None:
        self._held = HeldKeys()
        self._half = ""  # the first of a surrogate pair

    def decode(self, records: Sequence[Any]) -> list[Message]:
        keys = [record.Event.KeyEvent for record in records if record.EventType == KEY]
        pasted = is_paste([key.uChar for key in keys if key.bKeyDown])
        released = {key.wVirtualKeyCode for key in keys if not key.bKeyDown}
        messages: list[Message] = []
        for record in records:
            if record.EventType == KEY and not (pasted and record.Event.KeyEvent.bKeyDown):
                messages += self._key(record.Event.KeyEvent, released)
            elif record.EventType == MOUSE:
                messages += _mouse(record.Event.MouseEvent)
            elif record.EventType == RESIZE:
                messages.append(Control.RESIZED)
            # A focus record's one flag lies where a key record has `bKeyDown`.
            elif record.EventType == FOCUS and not record.Event.KeyEvent.bKeyDown:
                messages += [*self.release_all(), Interruption("focus")]
        return messages

    def release_all(self) -> list[Release]:
        return self._held.release_all()

    def _key(self, key: Any, released: set[int]) -> list[Message]:
        code, char = key.wVirtualKeyCode, key.uChar
        if not key.bKeyDown:
            return [*self._held.release(code)]
        if "\ud800" <= char < "\udc00":
            self._half = char
            return []
        char = (self._half + char).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        self._half = ""
        text = char if char.isprintable() else ""
        name = key_name(text) or _NAMES.get(code, "")
        if not name:
            control = char and CONTROL_KEYS.get(chr(ord(char) + 64).lower())
            return [control] if control else []
        if not name.isascii() and ord("A") <= code <= ord("Z"):
            name = key_name(chr(code))  # the same key on a Latin layout
        # Behind SSH the console makes up a release for each press, which says nothing of a hold.
        if code in released and code not in self._held:
            return [Key(name, text)]
        return [self._held.press(code, name, text, repeat=code in self._held)]


def _mouse(mouse: Any) -> list[Message]:
    if mouse.dwEventFlags & _WHEELED:
        return [Key("down" if mouse.dwButtonState >> 31 else "up")]
    moved = bool(mouse.dwEventFlags & _MOVED)
    if not moved and not mouse.dwButtonState & 1:
        return []
    return [Mouse(mouse.dwMousePosition.X, mouse.dwMousePosition.Y, click=not moved)]
