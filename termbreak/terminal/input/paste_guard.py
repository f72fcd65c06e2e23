"""Keeps a paste that the terminal did not bracket from acting as keys.

Fingers send one character at a time, and that passes at once. Several together may be keys that
a lagging link had queued, or the first piece of a paste, so they are held until it is clear which.
"""

from itertools import groupby

from termbreak.display.events import Event, Key
from termbreak.terminal.input.messages import TerminalMessage

# Seconds for which more of the same text is expected after a read.
BYTE_GAP = 0.012  # a serial line delivers it byte by byte
PIECE_GAP = 0.25  # a network delivers it in packets
STALL = 3.0  # and may stall; after a paste, only lone keys are believed for this long

_VARIED_PIECE = 3  # different characters in one read
_MOST_GAME_KEYS = 8  # different characters that play queues up
# In characters, with the repeats of a held key counted once.
_LONGEST_NAME = 23
_LONGEST_WORD = 40
_LONGEST_BACKLOG = 200
_FEWEST_WORDS = 4  # in prose

_WHITESPACE = {"enter": "\n", "tab": "\t"}


class PasteGuard:
    """Holds back a burst of characters, and drops it if it turns out to be a paste."""

    def __init__(self) -> None:
        self.slow_link = False  # if so, even a lone character may be the start of a paste
        self._held: list[TerminalMessage] = []
        self._text = ""  # that of the held keys
        self._last = ""  # the last character seen
        self._more_until = 0.0  # text before this time belongs with the text before it
        self._pasting_until = 0.0

    @property
    def deadline(self) -> float | None:
        """When to call `sift` even if nothing has come."""
        return self._more_until if self._held else None

    def sift(self, messages: list[TerminalMessage], now: float) -> list[TerminalMessage]:
        """Those of this read's messages, and of the ones held before, that may be acted on."""
        follows = now < self._more_until
        passed = [] if follows else self._let_go()
        text = "".join(map(_text_of, messages))
        if not text and not self._held:
            return passed + messages

        if text:
            if now < self._pasting_until and (follows or len(text) > 1):
                return passed + self._drop(messages, text, now)
            self._pasting_until = 0.0
            if _is_paste(self._text + text):
                return passed + self._drop(messages, text, now)
            trickles = text != self._last and (follows or self.slow_link)
            doubtful = trickles or len(set(text)) > 1
            self._expect_more(text, now, in_pieces=len(set(text)) >= _VARIED_PIECE)
            if not doubtful and not self._held:
                return passed + messages
            self._text += text
        # The player's events wait in order. Replies time the link, and Ctrl-C must always work.
        self._held += [message for message in messages if isinstance(message, Event)]
        return passed + [message for message in messages if not isinstance(message, Event)]

    def _let_go(self) -> list[TerminalMessage]:
        held, self._held, self._text = self._held, [], ""
        return held

    def _drop(
        self, messages: list[TerminalMessage], text: str, now: float
    ) -> list[TerminalMessage]:
        self._expect_more(text, now, in_pieces=len(text) > 1 or bool(self._held))
        self._pasting_until = now + STALL
        return [message for message in self._let_go() + messages if not _text_of(message)]

    def _expect_more(self, text: str, now: float, in_pieces: bool) -> None:
        if in_pieces:
            self._more_until = now + PIECE_GAP
        elif set(text) != {self._last} or now >= self._more_until:  # a held key prolongs nothing
            self._more_until = max(self._more_until, now + BYTE_GAP)
        self._last = text[-1]


def _text_of(message: TerminalMessage) -> str:
    if not isinstance(message, Key) or message.repeat:
        return ""
    return message.text or _WHITESPACE.get(message.name, "")


def _is_paste(text: str) -> bool:
    """Whether this is more than a name, and more varied than queued game keys."""
    length = sum(1 for _ in groupby(text))
    if len(set(text)) <= _MOST_GAME_KEYS:
        return length > _LONGEST_BACKLOG
    return length > (_LONGEST_NAME if len(text.split()) >= _FEWEST_WORDS else _LONGEST_WORD)
