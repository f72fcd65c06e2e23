"""What the loop asks of a screen, and the moves that a screen answers with."""

from collections.abc import Callable
from math import inf
from pathlib import Path
from typing import NamedTuple

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event
from termbreak.display.theme import Look
from termbreak.session.activity import Activity

TICKS_PER_SECOND = 60


class Push(NamedTuple):
    """A move that opens a screen above this one."""

    screen: "Screen"


class Pop(NamedTuple):
    """A move that closes this screen. Next comes `then`, or else the lower screen's `resume`."""

    then: "Callable[[], Move] | None" = None


class Replace(NamedTuple):
    """A move that closes this screen, and opens another in its place."""

    screen: "Screen"


class Home:
    """A move that closes every screen but the first."""


class Quit:
    """A move that closes every screen."""


Move = Push | Pop | Replace | Home | Quit | None


class Screen:
    """One page or panel. Only the top screen gets events and ticks."""

    overlay = False  # drawn over the dimmed screen beneath
    real_time = False  # must be held while the link to the player is frozen
    relentless = False  # goes on even in a window that is too small, since someone else does
    shared = False  # another window may take over what it shows, or call for it
    activity: Activity | None = None  # what others in an arcade are told that the player is doing

    @property
    def moving(self) -> bool:
        """Whether it needs ticks. While it does not, the program sleeps until the next event."""
        return False

    def seconds_to_change(self) -> float:
        """Until it must be drawn again though it does not move, as at the turn of the day."""
        return inf

    def min_size(self, look: Look) -> tuple[int, int]:
        return 72, 23

    def handle(self, event: Event) -> Move:
        return None

    def tick(self) -> Move:
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def resume(self) -> Move:
        """The screen above has popped."""
        return None

    def taken_over(self) -> bool:
        """Asked of a `shared` screen every moment, on top or not. True ends the program."""
        return False

    def called_for(self) -> bool:
        """Asked as `taken_over` is. True closes the screens above it."""
        return False

    def save_file(self) -> Path | None:
        """That of the unfinished game or quest that it shows."""
        return None

    def close(self) -> str | None:
        """It is leaving the stack, for any reason, a signal included.

        If the program is ending, the line returned is printed in the shell.
        """
        return None
