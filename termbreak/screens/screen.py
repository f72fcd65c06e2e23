"""What the loop asks of a screen, and the moves that a screen answers with."""

from dataclasses import dataclass

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event
from termbreak.display.theme import Look

TICKS_PER_SECOND = 60


@dataclass(frozen=True)
class Push:
    screen: "Screen"


@dataclass(frozen=True)
class Pop:
    answer: object = None  # given to the `resume` of the screen beneath


@dataclass(frozen=True)
class Replace:
    screen: "Screen"


@dataclass(frozen=True)
class Home:
    """Close every screen but the first."""


@dataclass(frozen=True)
class Quit:
    pass


Move = Push | Pop | Replace | Home | Quit | None


class Screen:
    """Only the top screen gets events and ticks."""

    overlay = False  # drawn over the dimmed screen beneath
    real_time = False  # must be held while the link to the player is frozen

    @property
    def moving(self) -> bool:
        """Whether it needs ticks. While it does not, the program sleeps until the next event."""
        return False

    def min_size(self, look: Look) -> tuple[int, int]:
        return 72, 23

    def handle(self, event: Event) -> Move:
        return None

    def tick(self) -> Move:
        return None

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def resume(self, answer: object) -> Move:
        """The screen above has popped."""
        return None

    def close(self) -> str | None:
        """It is leaving the stack, for any reason, a signal included.

        If the program is ending, the line returned is printed in the shell.
        """
        return None
