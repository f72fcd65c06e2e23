"""Turns whole sequences into messages: keys, pastes, the mouse and the terminal's replies."""

import re
from collections.abc import Mapping

from termbreak.display.events import (
    LONGEST_PASTE,
    Interruption,
    Key,
    Mouse,
    Paste,
    Release,
    key_name,
)
from termbreak.terminal.input.held_keys import HeldKeys
from termbreak.terminal.input.kitty_keys import KEY_SEQUENCE, KittyKeys
from termbreak.terminal.input.messages import (
    CellSize,
    Control,
    Identity,
    Position,
    TerminalMessage,
    control_for,
)
from termbreak.terminal.input.shifted_arrows import key_named
from termbreak.terminal.input.tokenizer import PASTE_START
from termbreak.terminal.input.windows_keys import RECORD_SEQUENCE, Utf16, WindowsKeys, record_in

_POSITION = re.compile(r"\x1b\[(\d+);(\d+)R")
_MOUSE = re.compile(r"\x1b\[<(\d+);(\d+);(\d+)M")
_KITTY_FLAGS = re.compile(r"\x1b\[\?(\d+)u")
_ATTRIBUTES = re.compile(r"\x1b\[\?[\d;]*c")
_VERSION = re.compile(r"\x1bP>\|(.*)\x1b\\")
_CELL_SIZE = re.compile(r"\x1b\[6;(\d+);(\d+)t")
_MOSH_ATTRIBUTES = "\x1b[>1;10;0c"  # mosh has no name to give, but no other answers so
_WIN32_MODE_IS_ON = "\x1b[?9001;1$y"
_FOCUS_LOST = "\x1b[O"
_REPORTS_RELEASES = 0b1010  # kitty's flags for event types, and for all keys

_OLD_MOUSE, _OLD_MOUSE_LENGTH, _OLD_MOUSE_OFFSET = b"\x1b[M", 6, 32
_LEFT_BUTTON, _LEFT_DRAG, _MOTION, _MOUSE_MODIFIERS = 0, 32, range(32, 64), 0b11100
_WHEEL = {64: "up", 65: "down"}


class Decoder:
    """Decodes tokens into messages. Chords with Alt or Super are dropped: the game binds none.

    `names` has the name of the key that sends each sequence, by the terminal's description.
    """

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = names
        self._held = HeldKeys()
        self._kitty = KittyKeys(names, self._held)
        self._windows = WindowsKeys(self._held)
        self._win32_mode = False

    @property
    def releases(self) -> bool:
        """Whether the terminal is known to report key releases."""
        return self._kitty.releases or self._win32_mode

    def decode(self, tokens: list[bytes]) -> list[TerminalMessage]:
        records = [record_in(token) for token in tokens]
        released = {record.code for record in records if record and not record.down}
        messages: list[TerminalMessage] = []
        for token, record in zip(tokens, records, strict=True):
            if record:
                self._win32_mode = True
                messages += self._windows.decode(record, released)
            else:
                messages += self.decode_token(token)
        return messages

    def release_all(self) -> list[Release]:
        return self._held.release_all()

    def forget_modes(self) -> None:
        self._kitty.releases = self._win32_mode = False

    def decode_token(self, token: bytes) -> list[TerminalMessage]:
        if token.startswith(PASTE_START):
            return _paste(token.removeprefix(PASTE_START))
        if token.startswith(_OLD_MOUSE) and len(token) == _OLD_MOUSE_LENGTH:
            return _mouse(*(byte - _OLD_MOUSE_OFFSET for byte in token.removeprefix(_OLD_MOUSE)))
        text = token.decode("utf-8", "surrogateescape")  # so invalid bytes are unprintable
        if text.isprintable():
            return [Key(key_name(char), char) for char in text]
        if found := _POSITION.fullmatch(text):
            return [Position(x=int(found[2]) - 1, y=int(found[1]) - 1)]
        if found := _MOUSE.fullmatch(text):
            return _mouse(*map(int, found.groups()))
        name = self._names.get(token.decode("latin-1"))
        if name and not self._kitty.releases:  # some described keys only look like kitty's
            return [key_named(name)]
        if found := KEY_SEQUENCE.fullmatch(text):
            return self._kitty.decode(found)
        if text == _FOCUS_LOST:  # the releases will go to another window
            return [*self.release_all(), Interruption("focus")]
        if name:
            return [key_named(name)]
        return control_for(text) or self._reply(text)

    def _reply(self, text: str) -> list[TerminalMessage]:
        if found := _KITTY_FLAGS.fullmatch(text):
            self._kitty.releases = int(found[1]) & _REPORTS_RELEASES == _REPORTS_RELEASES
            # A key that went down in win32-input-mode may now come up in kitty's form.
            return [*self.release_all(), Control.HAS_KITTY_KEYS]
        if _ATTRIBUTES.fullmatch(text):
            return [Control.IDENTIFIED]
        if found := _VERSION.fullmatch(text):
            return [Identity(found[1])]
        if found := _CELL_SIZE.fullmatch(text):
            return [CellSize(width=int(found[2]), height=int(found[1]))]
        if text == _MOSH_ATTRIBUTES:
            return [Identity("mosh")]
        if text == _WIN32_MODE_IS_ON:
            self._win32_mode = True
        return []


def _paste(data: bytes) -> list[TerminalMessage]:
    utf16 = Utf16()

    def unwrapped(found: re.Match[bytes]) -> bytes:
        record = record_in(found[0])
        return utf16.add(record.unit).encode() if record and record.down else b""

    text = RECORD_SEQUENCE.sub(unwrapped, data).decode("utf-8", "ignore")
    spaced = re.sub(r"[^\S\n\t]", " ", re.sub(r"\r\n?", "\n", text))
    kept = "".join(char for char in spaced if char.isprintable() or char in "\n\t")
    return [Paste(kept[:LONGEST_PASTE])] if kept else []


def _mouse(button: int, column: int, line: int) -> list[TerminalMessage]:
    button &= ~_MOUSE_MODIFIERS
    if button in _WHEEL:
        return [Key(_WHEEL[button])]
    if column < 1 or line < 1 or not (button == _LEFT_BUTTON or button in _MOTION):
        return []
    return [Mouse(column - 1, line - 1, click=button == _LEFT_BUTTON, drag=button == _LEFT_DRAG)]
