"""The ways in which the paddle answers a key or the mouse. A direction is -1 or 1."""

from termbreak.breakout.autopilot import move_toward
from termbreak.breakout.command import FULL_SPEED
from termbreak.breakout.game import Game
from termbreak.breakout.measures import ticks
from termbreak.screens.play.steering.rush import ball_at_hand, room_to_rush
from termbreak.screens.play.steering.stride import Stride, notch

NUDGE_DELAY = ticks(0.25)  # before a nudge key that is down moves a second cell
NUDGE_INTERVAL = ticks(0.1)  # between the cells of a held nudge
TAP_DELAY = ticks(0.2)  # a key that is down for longer is held, not tapped
GUESS_CELLS = 4.7  # the step and the creep together


class Motion:
    """What the paddle does because of one press, or of the mouse."""

    down = False  # its key is down, and the release will be reported
    rushed = False  # it has moved the paddle further than its key asked

    def move(self, game: Game, stride: Stride) -> int | None:
        """This tick's move, or None once the motion is over."""
        raise NotImplementedError


class Follow(Motion):
    """A motion toward the mouse."""

    def __init__(self, x: float) -> None:
        self._x = x

    def move(self, game: Game, stride: Stride) -> int:
        return move_toward(game, self._x)


class Glide(Motion):
    """A motion at full speed, until another takes its place."""

    def __init__(self, direction: int) -> None:
        self._direction = direction

    def move(self, game: Game, stride: Stride) -> int:
        return self._direction * FULL_SPEED


class Run(Motion):
    """A motion at full speed, for at least `least` ticks and while its key is down."""

    def __init__(self, direction: int, least: int = 1) -> None:
        self._direction = direction
        self._ticks_left = least

    def move(self, game: Game, stride: Stride) -> int | None:
        self._ticks_left -= 1
        return self._direction * FULL_SPEED if self.down or self._ticks_left >= 0 else None


class Nudge(Motion):
    """A motion of one cell, and of another now and then while its key is down."""

    def __init__(self, direction: int) -> None:
        self._direction = direction
        self._ticks_to_next = NUDGE_DELAY

    def move(self, game: Game, stride: Stride) -> int | None:
        if self.down and not self._ticks_to_next:
            stride.owed += self._direction
            self._ticks_to_next = NUDGE_INTERVAL
        self._ticks_to_next -= 1
        move = stride.move(game)
        return move if move or self.down else None


class Tap(Motion):
    """A motion of a fixed distance, which goes on at full speed if its key is held.

    A key is held if it is still down after a moment, or for `patience` ticks after a repeat.
    """

    def __init__(self, direction: int, patience: int = 0) -> None:
        self._direction = direction
        self._patience = patience
        self._age = 0

    def move(self, game: Game, stride: Stride) -> int | None:
        self._age += 1
        move = stride.move(game)
        if self._age <= self._patience or (self.down and self._age > TAP_DELAY):
            return self._direction * FULL_SPEED
        return move if move or self.down else None


class Guess(Motion):
    """A motion for a press that may be a tap or a hold: a short step, and then a creep.

    While a falling ball is far off, the creep is a rush, which leaves the catch to the player.
    """

    def __init__(self, direction: int, doubt: int) -> None:
        self._direction = direction
        self._ticks_left = doubt
        self._gone = 0.0  # units
        self._aiming = False
        self._last_x: float | None = None

    def move(self, game: Game, stride: Stride) -> int | None:
        if not self._ticks_left:
            return None
        self._ticks_left -= 1
        # All in notches. The creep goes one a tick, so the ticks left are also its distance.
        step = int((GUESS_CELLS - self._gone) / notch(game)) - self._ticks_left
        step = min(max(step, 1), FULL_SPEED)
        rush = int(self._room(game) / notch(game)) - self._ticks_left
        move = min(max(step, rush), FULL_SPEED)
        self.rushed = self.rushed or move > step
        self._gone += move * notch(game)
        return self._direction * move

    def _room(self, game: Game) -> float:
        """There is none until the paddle is seen to move, as it does not during a countdown."""
        if self._last_x is None:
            self._aiming, self._last_x = ball_at_hand(game), game.paddle_x
        moving, self._last_x = game.paddle_x != self._last_x, game.paddle_x
        return room_to_rush(game, self._direction) if moving and not self._aiming else 0.0
