"""A model of a person at the keyboard. Its figures are a bot's, not a play test's.

It sees the field 200 ms late, misjudges where the ball will land (the more, the faster and further
away it is), and holds a key until it expects the paddle to be there, give or take. It knows
nothing of how `hold` steering guesses.
"""

import random
from collections import deque

from termbreak.breakout import Command, offer
from termbreak.breakout.autopilot import clear_of_attacks, next_landing, seconds_to_paddle
from termbreak.breakout.content.pellets import BONUSES, DEATH
from termbreak.breakout.events import PaddleHit
from termbreak.breakout.measures import WIDTH, ticks
from termbreak.display.events import Key
from termbreak.screens.play.steering.controls import Steering

REACTION = ticks(0.2)
FINGER = ticks(0.07)  # the shortest press, and the shortest gap between two
REPEAT_INTERVAL = 2  # ticks: 30 a second
RELEASE_ERROR = 0.025  # seconds early or late, one standard deviation
ARROWS = {-1: "left", 1: "right"}
CONTENT = 3  # cells of error that are not worth a press
THINKING_TIME = ticks(3)  # over an offer of perks
DODGE_LEAD, DODGE_GAP = ticks(0.9), CONTENT + 0.5  # it leaves early, and gives an attack room


class Human:
    """The model player. With `repeat_delay` in seconds, its terminal reports no key releases."""

    def __init__(self, seed, repeat_delay=None, lag=0.0):
        """`lag` is in seconds, and adds to the time that it takes to see what it has done."""
        self._reaction = REACTION + ticks(lag)
        self._seed, self._random = seed, random.Random(seed)
        self._delay = None if repeat_delay is None else ticks(repeat_delay)
        self.steering = Steering()
        self._seen = deque(maxlen=self._reaction)
        self._pressed = deque([0] * self._reaction, maxlen=self._reaction)
        self._key = self._age = self._slip = 0
        self._misjudge()

    def play(self, game, step=None):
        """Play one tick, as `Autopilot.play` does."""
        self._seen.append((self._goal(game), game.paddle_x))
        self._steer(game, *self._seen[0])
        decided = game.field.offer and game.balls[0].wait < offer.READING_TIME - THINKING_TIME
        command = Command(self.steering.move(game), serve=bool(decided))
        events = (step or game.step)(command)
        if PaddleHit() in events or game.field.serving:
            self._misjudge()
        return command, events

    def _steer(self, game, goal, paddle_x):
        """The goal and the paddle are as it saw them a moment ago."""
        expected = paddle_x + sum(self._pressed) * game.paddle_speed / 60
        self._work_keys(goal - expected, goal - paddle_x, game.paddle_speed)
        self._pressed.append(self._key)

    def _press(self, direction, scheme="hold"):
        arrow = ARROWS[direction]
        self.steering.key(Key(arrow, tracked=self._delay is None), arrow, scheme)

    def _release(self, direction):
        self.steering.release(ARROWS[direction])

    def _misjudge(self):
        self._error = self._random.gauss(0, 1)

    def choose(self, game):
        """The number of the perk to take. It has no plan."""
        return random.Random(f"{self._seed} {game.stage}").randrange(offer.SIZE)

    def _goal(self, game):
        if game.field.offer:
            return offer.middle_of(self.choose(game))
        return clear_of_attacks(game, self._wish(game), DODGE_LEAD, DODGE_GAP)

    def _wish(self, game):
        if coming := next_landing(game):
            seconds, x = coming
            goal = x + self._error * game.ball_speed * (0.04 + 0.1 * seconds)
        elif game.field.serving:
            return game.paddle_x
        else:
            seconds, goal = 1.5, (max(game.balls, key=lambda ball: ball.y).x + WIDTH / 2) / 2
        for pellet in game.pellets:
            due = seconds_to_paddle(pellet)
            if BONUSES[pellet.mark].nature == "good" and due + 0.8 < seconds:
                goal = pellet.x
            elif (
                pellet.mark == DEATH and due < min(0.8, seconds - 0.3) and abs(goal - pellet.x) < 11
            ):
                goal = pellet.x + (11 if pellet.x < WIDTH / 2 else -11)
        half = game.paddle_width / 2
        return min(max(goal, half), WIDTH - half)

    def _work_keys(self, distance, seen, speed):
        self._age += 1
        if self._key and distance * self._key <= self._slip * speed and self._age >= FINGER:
            if self._delay is None:
                self._release(self._key)
            self._key = self._age = 0
        # It does not turn back for an overshoot until it has seen one.
        elif not self._key and abs(distance) > CONTENT and distance * seen > 0:
            if self._age < FINGER:
                return
            self._key, self._age = (1 if distance > 0 else -1), 0
            self._slip = self._random.gauss(0, RELEASE_ERROR)
            self._press(self._key)
        elif self._key and self._delay is not None:
            late = self._age - self._delay
            if late >= 0 and late % REPEAT_INTERVAL == 0:
                self._press(self._key)
