"""Turns a terminal's bytes into messages."""

import re
from collections.abc import Mapping

from termbreak.terminal.input.decoder import Decoder
from termbreak.terminal.input.messages import TerminalMessage
from termbreak.terminal.input.paste_guard import PasteGuard
from termbreak.terminal.input.tokenizer import ESC, Tokenizer
from termbreak.terminal.input.windows_keys import Utf16, record_in

# Most reads are just one mouse move or one reply to a probe, which need no cutting or sifting.
_LONE_REPORT = re.compile(rb"\x1b\[(?:<\d{1,4};\d{1,4};\d{1,4}M|\d{1,4};\d{1,4}R)")


class InputReader:
    """Runs input through the tokenizer, the decoder and the paste guard."""

    def __init__(self, names: Mapping[str, str]) -> None:
        keys = [sequence.encode("latin-1") for sequence in names]
        self._tokenizer = Tokenizer(keys)
        self._wrapped = Tokenizer(keys)
        self._utf16 = Utf16()
        self.decoder = Decoder(names)
        self.guard = PasteGuard()
        self.deadline: float | None = None  # when to call `feed` even if nothing has come

    def feed(self, data: bytes, now: float) -> list[TerminalMessage]:
        if self.deadline is None and _LONE_REPORT.fullmatch(data):
            return self.decoder.decode_token(data)
        tokens = []
        for token in self._tokenizer.feed(data, now):
            tokens += self._unwrap(token, now)
        tokens += self._wrapped.feed(b"", now)
        messages = self.guard.sift(self.decoder.decode(tokens), now)
        deadlines = self._tokenizer.deadline, self._wrapped.deadline, self.guard.deadline
        self.deadline = min((time for time in deadlines if time is not None), default=None)
        return messages

    def _unwrap(self, token: bytes, now: float) -> list[bytes]:
        """In win32-input-mode, replies, mouse reports and pastes may come a character a record.

        Those records name no key, except for the text between the brackets of a paste.
        """
        record = record_in(token)
        if record is None:
            pasted = self._wrapped.pasting and not token.startswith(ESC)
            return self._wrapped.feed(token, now) if pasted else [token]
        if record.down and (not record.code or self._wrapped.pasting):
            return self._wrapped.feed(self._utf16.add(record.unit).encode(), now)
        return [token]
