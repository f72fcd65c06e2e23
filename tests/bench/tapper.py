"""The model player of human.py, on `tap` steering without key releases. It never holds a key."""

from collections import deque

from termbreak.screens.play.steering.controls import TAP_CELLS
from tests.bench.human import Human

TAP_GAPS = (8, 9)  # ticks between taps: 7 a second at best
WORTH_A_TAP = 0.55 * TAP_CELLS  # any less, and the tap would leave it no nearer


class Tapper(Human):
    """A model player that steers by taps alone."""

    def __init__(self, seed, lag=0.0):
        super().__init__(seed, repeat_delay=0.5, lag=lag)
        self._unseen = deque(maxlen=self._reaction - 1)  # cells that it went in each tick since
        self._owed = 0.0  # cells that its taps have yet to move the paddle
        self._rest = 0

    def _steer(self, game, goal, paddle_x):
        """It knows how far a tap goes, and counts those whose effect it has not yet seen."""
        distance = goal - (paddle_x + sum(self._unseen) + self._owed)
        self._rest -= 1
        if self._rest <= 0 and abs(distance) > WORTH_A_TAP:
            direction = 1 if distance > 0 else -1
            self._press(direction, "tap")
            self._owed += direction * TAP_CELLS
            self._rest = self._random.choice(TAP_GAPS)
        reach = game.paddle_speed / 60
        self._unseen.append(min(max(self._owed, -reach), reach))
        self._owed -= self._unseen[-1]
