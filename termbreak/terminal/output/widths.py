"""Finds out whether the terminal gives the game's glyphs two cells, as East Asian settings do.

blessed's `detect_ambiguous_width` waits for the reply, which would hold up the first frame.
"""

from termbreak.terminal.input.messages import Position

_SAMPLE = "█▀▄●─"
_LINE = 1  # probes that are sent before any frame are on line 0
_REPLY_SECONDS = 1.0


class WidthCheck:
    """Prints sample glyphs, and tells their width from where the cursor ends."""

    def __init__(self) -> None:
        self.unasked = True
        self.doubled = False
        self.awaited_until = 0.0  # 0 unless a reply is due, which may still come after this time

    def question(self, now: float) -> bytes:
        """Print the sample, ask where that left the cursor, and wipe the line."""
        self.awaited_until = now + _REPLY_SECONDS
        return f"\x1b[{_LINE + 1}H{_SAMPLE}\x1b[6n\r\x1b[K".encode()

    def answered_by(self, position: Position) -> bool:
        """Whether this is the reply to the question. If so, it is noted."""
        if not self.awaited_until or position.y < _LINE:
            return False
        self.awaited_until = 0.0  # replies come in order, so it is this one or none
        if position.y > _LINE or not len(_SAMPLE) <= position.x <= 2 * len(_SAMPLE):
            return False
        self.doubled = position.x > len(_SAMPLE)
        return True
