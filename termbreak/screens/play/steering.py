"""Turns keys and the mouse into one paddle move a tick. docs/playing.md gives the reasoning."""

from collections import deque
from math import ceil

from termbreak.breakout.autopilot import move_toward, next_landing, seconds_to_paddle
from termbreak.breakout.command import FULL_SPEED
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.field import PADDLE_TOP, RADIUS, TICKS_PER_SECOND, ticks
from termbreak.breakout.game import Game
from termbreak.breakout.pieces import Ball
from termbreak.display.events import Key

STEERING_ACTIONS = ("left", "right", "stop")
TAP_CELLS = 4.7
LONGEST_DELAY = ticks(0.72)  # before a held key's first repeat
SHORTEST_DELAY = ticks(0.15)
LONGEST_INTERVAL = ticks(0.1)  # between repeats; fingers are slower
LONGEST_JITTER = ticks(0.15)
STOP_SHORT = 0.5  # cells by which a lone tap leaves the paddle short of the ball
NEAR_PADDLE = PADDLE_TOP - 8


class Steering:
    """Without release events a tap and a hold look the same until the first repeat.

    So a press is a short step and then a creep. While what the player must be after is still far
    off that way, the creep is a rush, which ends early enough to leave the catch to the player.
    """

    def __init__(self) -> None:
        self.rushed = False  # at any time; such a game is marked as assisted
        self._gaps: deque[int] = deque([2], maxlen=40)  # between recent repeats
        self._delays: deque[int] = deque(maxlen=3)
        self.reset()

    def reset(self) -> None:
        self._down: dict[str, int] = {}  # keys whose release will be reported
        self._nudge = 0
        self._pointer: float | None = None
        self._direction = 0
        self._gliding = self._repeating = self._aiming = False
        self._age = self._previous_age = 0  # ticks since the last press, and before it
        self._step = 0.0

    def key(self, key: Key, action: str, scheme: str) -> None:
        if action == "stop":
            self.reset()
        else:
            self.press(key.name, -1 if action == "left" else 1, key.tracked, scheme == "glide")

    def press(self, key: str, direction: int, tracked: bool, glide: bool = False) -> None:
        self._pointer = None
        self._gliding = glide
        if glide:
            self._direction = direction
        elif tracked:
            if key not in self._down:
                self._down[key] = self._nudge = direction
            self._direction = 0
        else:
            self._tap_or_repeat(direction)

    def release(self, key: str) -> None:
        self._down.pop(key, None)

    def point(self, x: float) -> None:
        if not self._down:
            self._pointer, self._direction = x, 0

    def move(self, game: Game) -> int:
        """Call once a tick."""
        nudge, self._nudge = self._nudge, 0
        self._age += 1
        if self._pointer is not None:
            return move_toward(game, self._pointer)
        if self._down or nudge:
            return next(reversed(self._down.values()), nudge) * FULL_SPEED
        if not self._direction or self._gliding:
            return self._direction * FULL_SPEED
        if self._repeating:
            return self._direction * FULL_SPEED if self._age <= self._patience() else 0
        return self._direction * self._after_tap(game) if self._age <= self._wait() else 0

    def _tap_or_repeat(self, direction: int) -> None:
        gap, same = self._age, direction == self._direction
        if same and gap <= (LONGEST_JITTER if self._repeating else LONGEST_INTERVAL):
            if SHORTEST_DELAY <= self._previous_age <= LONGEST_DELAY:
                self._delays.append(self._previous_age)
            self._gaps.append(gap)
            self._repeating, self._previous_age = True, 0
        else:
            self._previous_age = gap if same and not self._repeating else 0
            self._repeating = False
        self._direction, self._age, self._step = direction, 0, 0.0

    def _patience(self) -> int:
        """Ticks without a repeat after which the key must be up."""
        usual, longest = sum(self._gaps) / len(self._gaps), max(self._gaps)
        return min(max(round(1.5 * usual), longest + int(longest - usual) // 2, 2), LONGEST_JITTER)

    def _wait(self) -> int:
        """Ticks for which a press may still turn out to be a hold."""
        learned = len(self._delays) == self._delays.maxlen
        return min(max(self._delays) + ticks(0.08), LONGEST_DELAY) if learned else LONGEST_DELAY

    def _after_tap(self, game: Game) -> int:
        notch = game.paddle_speed / TICKS_PER_SECOND / FULL_SPEED  # cells a tick at a move of 1
        creep = notch * (self._wait() - self._age)
        step = min(int((TAP_CELLS - self._step - creep) / notch), FULL_SPEED)
        if self._age == 1:  # a tap with the ball at hand is for aiming, wherever the ball then goes
            self._aiming = any(_at_hand(ball, game) for ball in game.balls)
        rush = 0
        if not self._aiming and (goal := _goal(game, self._direction)) is not None:
            berth = game.paddle_width / 2 + RADIUS + creep + STOP_SHORT
            rush = min(ceil(((goal - game.paddle_x) * self._direction - berth) / notch), FULL_SPEED)
        self.rushed = self.rushed or rush > max(step, 1)
        move = max(step, rush, 1)
        self._step += move * notch
        return move


def _at_hand(ball: Ball, game: Game) -> bool:
    return ball.y > NEAR_PADDLE and abs(ball.x - game.paddle_x) < game.paddle_width / 2 + 3


def _goal(game: Game, direction: int) -> float | None:
    """What a player who presses this way is most likely after."""
    coming = next_landing(game)
    if coming and (coming[1] - game.paddle_x) * direction > 0:
        return coming[1]
    for pellet in game.pellets:
        in_time = not coming or seconds_to_paddle(pellet) < coming[0]
        ahead = (pellet.x - game.paddle_x) * direction > 0
        if ahead and in_time and BONUSES[pellet.mark].nature == "good":
            return pellet.x
    lowest = max(game.balls, key=lambda ball: ball.y, default=None)
    return lowest.x if lowest and not coming else None
