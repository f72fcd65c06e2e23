"""Cuts a terminal's bytes into whole characters and sequences, without ever waiting for more."""

import re
from collections.abc import Iterable

ESCAPE_WAIT = 0.08  # a lone Esc is the key once nothing has followed it for this long
SEQUENCE_WAIT = 1.0  # the rest of a sequence may be held up by the link
_LONGEST = 4096

_STRING = rb"\x1b(?:\][0-9]|P[0-9>!$+=|]|_[0-9G])[^\x07\x1b]*"  # OSC, DCS and APC replies
_CSI = rb"\x1b\[[0-?]{0,200}"
_UNFINISHED = re.compile(
    rb"(?:\x1b(?:[]P_]|O[0-9;]{0,8}|\[\[|\[M[^\x1b]{0,2})?|%s|\x1b\[\?[0-9;]{0,200}\$|%s\x1b?"
    rb"|[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})\Z" % (_CSI, _STRING)
)
_FORMS = (
    rb"\x1b\[M[^\x1b]{0,3}",  # a mouse report in the old encoding
    rb"\x1b\[\[[A-E]",  # function keys on the Linux console
    rb"\x1b\[[0-9]+\$",  # shifted keys in rxvt
    _CSI + rb"[ -/]?[@-~]?",
    rb"\x1bO[0-9;]{0,8}[@-~]",
    _STRING + rb"(?:\x07|\x1b\\)?",
    rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}",
    rb".",
)
_TAIL = re.compile(rb"\[[0-?]*[@-~]|O[A-D]")
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"


class Tokenizer:
    """Bracketed pastes are dropped. `extra` names a terminal's keys that are not in ANSI form."""

    def __init__(self, extra: Iterable[bytes] = ()) -> None:
        odd = [re.escape(key) for key in extra if key[1:2] not in b"[O"]
        self._token = re.compile(b"|".join([*odd, *_FORMS]), re.DOTALL)
        self._pending = b""
        self._pasting = False
        self._escaped_until = 0.0
        self.deadline: float | None = None  # when to call `feed` even if nothing has come

    def feed(self, data: bytes, now: float) -> list[bytes]:
        if not data:
            return self._expire(now)
        if self._pending[1:2] in (b"]", b"P", b"_") and not self._pasting:
            self._expire(now)  # any text fits in a string, so typing would never end one
        if now < self._escaped_until and _TAIL.match(data):
            data = b"\x1b" + data  # what passed for Esc was the start of a sequence after all
        self._escaped_until = 0.0
        carried = len(self._pending)
        text, at, tokens = self._pending + data, 0, []
        while at < len(text):
            if self._pasting:
                end = text.find(_PASTE_END, at)
                if end < 0:
                    at = max(at, len(text) - len(_PASTE_END))
                    break
                at, self._pasting = end + len(_PASTE_END), False
            elif len(text) - at < _LONGEST and _UNFINISHED.match(text, at):
                break
            elif found := self._token.match(text, at):
                at, self._pasting = found.end(), found[0] == _PASTE_START
                if not self._pasting:
                    tokens.append(found[0])
        self._pending = text[at:]
        if not (self._pending or self._pasting):
            self.deadline = None
        elif self._pending == b"\x1b" and not self._pasting:
            self.deadline = now + ESCAPE_WAIT
        elif self._pasting or at or carried < 2:
            # Not renewed while one sequence grows, or a held key could keep it open for ever.
            self.deadline = now + SEQUENCE_WAIT
        return tokens

    def _expire(self, now: float) -> list[bytes]:
        if self.deadline is None or now < self.deadline:
            return []
        lone_escape = self._pending == b"\x1b" and not self._pasting
        self._pending, self._pasting, self.deadline = b"", False, None
        if not lone_escape:
            return []
        self._escaped_until = now + SEQUENCE_WAIT
        return [b"\x1b"]
