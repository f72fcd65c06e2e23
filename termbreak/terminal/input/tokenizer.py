"""Cuts a terminal's bytes into whole characters and sequences, without ever waiting for more.

blessed's `inkey` is not used: it blocks for 350 ms on a bare Esc, raises on invalid UTF-8, and
takes quadratic time over a paste.
"""

import re
from collections.abc import Iterable

ESC = b"\x1b"
PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"

CHORD_WAIT = 0.02  # a key that follows Esc this closely was pressed with Alt
ESCAPE_WAIT = 0.08  # a lone Esc is the key once nothing has followed it for this long
SEQUENCE_WAIT = 1.0  # the rest of a sequence may be held up by the link
_LONGEST_SEQUENCE = 4096
_PASTE_KEPT = 20_000  # bytes; enough for the longest paste, at four bytes a character

_CSI = rb"\x1b\[[0-?]{0,200}"
_SS3 = rb"\x1bO[0-9;]{0,8}"
_STRING = rb"\x1b(?:\][0-9]|P[0-9>!$+=|]|_[0-9G])[^\x07\x1b]*"  # OSC, DCS and APC replies
_STRING_OPENERS = (b"\x1b]", b"\x1bP", b"\x1b_")
_CHARACTER = rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^\x1b]"
_PART_OF_CHARACTER = rb"[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2}"

# The first form that matches is taken.
_WHOLE_FORMS = (
    rb"\x1b\[M[^\x1b]{0,3}",  # a mouse report in the old encoding
    rb"\x1b\[\[[A-E]",  # function keys on the Linux console
    rb"\x1b\[[0-9]+\$",  # shifted keys in rxvt
    _CSI + rb"[ -/]?[@-~]?",
    _SS3 + rb"[@-~]",
    _STRING + rb"(?:\x07|\x1b\\)?",
    # Alt with an arrow or the like. Before a reply, a mouse report or a paste, Esc is the key.
    rb"\x1b\x1b(?:\[[A-DFHZa-d]|\[[0-9]{1,2}[~$^@]|O[@-~])",
    rb"\x1b?(?:%s)" % _CHARACTER,  # with Alt or without
    ESC,
)
_UNFINISHED_FORMS = (
    rb"\x1b(?:[]P_]|\[\[|\[M[^\x1b]{0,2}|\[\?[0-9;]{0,200}\$)?",
    _CSI,
    _SS3,
    _STRING + rb"\x1b?",
    rb"\x1b\x1b(?:\[[0-9]{0,2}|O)?",
    rb"\x1b?(?:%s)" % _PART_OF_CHARACTER,
)
_UNFINISHED = re.compile(rb"(?:%s)\Z" % b"|".join(_UNFINISHED_FORMS))
_REST_OF_SEQUENCE = re.compile(rb"\[[0-?]*[@-~]|O[A-D]")


class Tokenizer:
    """Splits bytes into tokens, each a character or an escape sequence.

    `keys` are the terminal's own, some of which may not be in ANSI form. A bracketed paste comes
    out as one token: `PASTE_START` and the start of the text.
    """

    def __init__(self, keys: Iterable[bytes] = ()) -> None:
        odd_keys = [re.escape(key) for key in keys if key[1:2] not in (b"", b"[", b"O")]
        self._whole = re.compile(b"|".join([*odd_keys, *_WHOLE_FORMS]))
        self._pending = b""
        self._fed_at = 0.0
        self._paste: bytes | None = None
        self._escape_doubted_until = 0.0
        self.deadline: float | None = None  # when to call `feed` even if nothing has come

    @property
    def pasting(self) -> bool:
        return self._paste is not None

    def feed(self, data: bytes, now: float) -> list[bytes]:
        if not data:
            return self._expire(now)
        tokens = [] if self.pasting else self._settle_pending(data, now)
        if now < self._escape_doubted_until and _REST_OF_SEQUENCE.match(data):
            data = ESC + data  # what passed for Esc was the start of a sequence after all
        self._escape_doubted_until, self._fed_at = 0.0, now
        was_in_sequence = len(self._pending) > 1
        self._pending += data
        tokens += self._cut()
        if self.pasting:
            self.deadline = now + SEQUENCE_WAIT
        elif not self._pending:
            self.deadline = None
        elif self._only_escapes():
            self.deadline = now + ESCAPE_WAIT
        elif tokens or not was_in_sequence:
            # Not renewed while one sequence grows, or a held key could keep it open for ever.
            self.deadline = now + SEQUENCE_WAIT
        return tokens

    def _settle_pending(self, data: bytes, now: float) -> list[bytes]:
        """Close what is left from the last read, if `data` comes too late to be its end."""
        if self._pending.startswith(_STRING_OPENERS):
            return self._expire(now)  # any text fits in a string, so typing would never end one
        late = now > self._fed_at + CHORD_WAIT
        if late and self._only_escapes() and not data.startswith((b"[", b"O")):
            escapes, self._pending = [ESC] * len(self._pending), b""
            return escapes
        return []

    def _cut(self) -> list[bytes]:
        """Take every whole token out of the pending bytes."""
        text, at, tokens = self._pending, 0, []
        while at < len(text):
            if self._paste is not None:
                end = text.find(_PASTE_END, at)
                if end < 0:
                    end = max(at, len(text) - len(_PASTE_END))  # the rest may begin the end mark
                    self._paste = (self._paste + text[at:end])[:_PASTE_KEPT]
                    at = end
                    break
                tokens.append((self._paste + text[at:end])[:_PASTE_KEPT])
                self._paste, at = None, end + len(_PASTE_END)
            elif len(text) - at < _LONGEST_SEQUENCE and _UNFINISHED.match(text, at):
                break
            elif found := self._whole.match(text, at):
                at = found.end()
                if found[0] == PASTE_START:
                    self._paste = PASTE_START
                else:
                    tokens.append(found[0])
        self._pending = text[at:]
        return tokens

    def _only_escapes(self) -> bool:
        return self._pending in (ESC, ESC + ESC) and not self.pasting

    def _expire(self, now: float) -> list[bytes]:
        if self.deadline is None or now < self.deadline:
            return []
        escapes = [ESC] * len(self._pending) if self._only_escapes() else []
        if escapes:
            self._escape_doubted_until = now + SEQUENCE_WAIT
        self._pending, self._paste, self.deadline = b"", None, None
        return escapes
