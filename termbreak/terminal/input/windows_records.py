"""Turns the Windows console's input records into messages."""

from collections.abc import Sequence
from typing import Any

from termbreak.display.events import Interruption, Key, Mouse, Release
from termbreak.terminal.input.held_keys import HeldKeys
from termbreak.terminal.input.messages import Control, TerminalMessage
from termbreak.terminal.input.paste_guard import PasteGuard
from termbreak.terminal.input.windows_keys import KeyRecord, WindowsKeys

KEY, MOUSE, RESIZE, MENU, FOCUS = 1, 2, 4, 8, 16
_MOVED, _WHEELED = 1, 4


class Records:
    """Decodes batches of the console's input records, dropping stray pastes."""

    def __init__(self) -> None:
        self._held = HeldKeys()
        self._keys = WindowsKeys(self._held)
        self._guard = PasteGuard()

    @property
    def deadline(self) -> float | None:
        """When to call `decode` even if nothing has come."""
        return self._guard.deadline

    def decode(self, records: Sequence[Any], now: float) -> list[TerminalMessage]:
        keys = [_key(record) for record in records if record.EventType == KEY]
        released = {key.code for key in keys if not key.down}
        messages: list[TerminalMessage] = []
        for record in records:
            if record.EventType == KEY:
                messages += self._keys.decode(_key(record), released)
            elif record.EventType == MOUSE:
                messages += _mouse(record.Event.MouseEvent)
            elif record.EventType == RESIZE:
                messages.append(Control.RESIZED)
            # A focus record's one flag lies where a key record has `bKeyDown`.
            elif record.EventType == FOCUS and not record.Event.KeyEvent.bKeyDown:
                messages += [*self.release_all(), Interruption("focus")]
        return self._guard.sift(messages, now)

    def release_all(self) -> list[Release]:
        return self._held.release_all()


def _key(record: Any) -> KeyRecord:
    key = record.Event.KeyEvent
    return KeyRecord(key.wVirtualKeyCode, key.uChar, bool(key.bKeyDown), key.dwControlKeyState)


def _mouse(mouse: Any) -> list[TerminalMessage]:
    if mouse.dwEventFlags & _WHEELED:
        return [Key("down" if mouse.dwButtonState >> 31 else "up")]
    moved, down = bool(mouse.dwEventFlags & _MOVED), bool(mouse.dwButtonState & 1)
    if not moved and not down:
        return []
    place = mouse.dwMousePosition
    return [Mouse(place.X, place.Y, click=not moved, drag=moved and down)]
