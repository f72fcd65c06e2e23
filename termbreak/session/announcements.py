"""One-line messages for the player, which are shown over any screen and need no answer."""

from collections import deque
from collections.abc import Callable

SECONDS_SHOWN = 4
MOST_WAITING = 8  # beyond this, the oldest are dropped


class Announcements:
    """A queue of messages, each shown for a few seconds. Any thread may `post`."""

    def __init__(self) -> None:
        self.wake: Callable[[], None] = lambda: None  # asks the console for a frame
        self.shown = ""
        self._waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._until = 0.0

    def post(self, text: str) -> None:
        self._waiting.append(text)
        self.wake()

    def take_all(self) -> list[str]:
        """For a command that prints lines, and has no screen to show them on."""
        return [self._waiting.popleft() for _ in range(len(self._waiting))]

    def advance(self, now: float) -> bool:
        """Go on to the next message if it is time. Returns whether `shown` has changed."""
        if self.shown and now < self._until:
            return False
        before = self.shown
        self.shown = self._waiting.popleft() if self._waiting else ""
        self._until = now + SECONDS_SHOWN
        return self.shown != before

    def seconds_left(self, now: float) -> float | None:
        """Until `advance` has something to do; None if only a `post` can give it any."""
        return max(self._until - now, 0) if self.shown else None
