"""Turns keys and the mouse into one paddle move a tick. docs/playing.md gives the reasoning."""

from copy import copy

from termbreak.breakout.game import Game
from termbreak.display.events import Key
from termbreak.screens.play.steering.motions import (
    NUDGE_INTERVAL,
    Follow,
    Glide,
    Guess,
    Motion,
    Nudge,
    Run,
    Tap,
)
from termbreak.screens.play.steering.repeats import Repeats
from termbreak.screens.play.steering.stride import Stride

_DIRECTIONS = {"left": -1, "right": 1, "nudge-left": -1, "nudge-right": 1}
STEERING_ACTIONS = (*_DIRECTIONS, "stop")
TAP_CELLS = 7
REPEAT_GRACE = 2  # ticks for which a forecast still expects a repeat that is overdue


class Steering:
    """The state of the player's controls. Each press starts a motion, which replaces the last."""

    def __init__(self) -> None:
        self.rushed = False  # at any time; such a game is marked as assisted
        self._repeats = Repeats()
        self.reset()

    def reset(self) -> None:
        self._motion: Motion | None = None
        self._down: dict[str, Motion] = {}  # of each key whose release will be reported
        self._stride = Stride()
        self._nudging = False  # whether the last press was a nudge
        self._nudge_backlog = 0  # ticks by which nudges have run ahead of their pace
        self._repeats.forget_key()
        self._repeating = 0  # the direction in which a repeating key runs the paddle

    def key(self, key: Key, action: str, scheme: str) -> None:
        if action == "stop":
            self.reset()
            return
        direction = _DIRECTIONS[action]
        nudge = action.startswith("nudge") or (key.shift and key.name in ("left", "right"))
        if key.tracked:
            self._key_with_release(key.name, direction, nudge, scheme)
        else:
            self._key_without_release(key.name, direction, nudge, scheme)

    def release(self, key: str) -> None:
        if motion := self._down.pop(key, None):
            motion.down = False

    def point(self, x: float) -> None:
        if not self._down:
            self._start(Follow(x))

    def move(self, game: Game) -> int:
        """Call once a tick."""
        self._repeats.age += 1
        while self._motion:
            move = self._motion.move(game, self._stride)
            if move is not None:
                self.rushed = self.rushed or self._motion.rushed
                return move
            self._motion = next(reversed(self._down.values()), None)  # an older key, still down
        return 0

    def give_up_on_repeat(self) -> bool:
        """Take a key whose repeat is overdue to be up. Returns whether there was one."""
        if not self._repeating or self._repeats.age <= self._repeats.patience + REPEAT_GRACE:
            return False
        self._repeating = 0
        return True

    def held_on(self) -> "Steering":
        """A copy for a forecast, in which a key that is repeating goes on doing so."""
        twin = copy(self)
        twin._repeats, twin._stride = copy(self._repeats), copy(self._stride)
        copies = {motion: copy(motion) for motion in (self._motion, *self._down.values()) if motion}
        twin._down = {key: copies[motion] for key, motion in self._down.items()}
        twin._motion = self._motion and copies[self._motion]
        if self._repeating:
            twin._motion = Glide(self._repeating)
        return twin

    def _key_with_release(self, name: str, direction: int, nudge: bool, scheme: str) -> None:
        # Shift slows a key that is already down. Letting go of Shift first must not cause a dash.
        if name in self._down and (not nudge or isinstance(self._down[name], Nudge)):
            return
        motion: Motion
        if nudge:
            self._stride.owed += direction
            motion = Nudge(direction)
        elif scheme == "tap":
            self._stride.owed += direction * TAP_CELLS
            motion = Tap(direction)
        elif scheme == "glide":
            self._start(Glide(direction))  # which takes no notice of the release
            return
        else:
            motion = Run(direction)
        motion.down = True
        self._down[name] = motion
        self._start(motion)

    def _key_without_release(self, name: str, direction: int, nudge: bool, scheme: str) -> None:
        repeats = self._repeats
        self._nudge_backlog = max(self._nudge_backlog - repeats.age, 0)
        repeats.hear(name)
        # As above, the repeats of a nudge stay nudges when Shift comes up first.
        self._nudging = nudge or (self._nudging and repeats.repeating)
        if self._nudging:
            self._nudge_at_its_pace(direction)
        elif scheme == "glide":
            self._start(Glide(direction))
        elif scheme == "tap" and repeats.repeating:
            self._start(Tap(direction, repeats.patience))
        elif scheme == "tap":
            self._stride.owed += direction * TAP_CELLS
            self._start(Tap(direction))
        elif repeats.repeating:
            self._start(Run(direction, least=repeats.patience))
        else:
            self._start(Guess(direction, repeats.doubt))
        if repeats.repeating and not self._nudging:
            self._repeating = direction

    def _nudge_at_its_pace(self, direction: int) -> None:
        """Most repeats are passed over. One press may come early, as a link bunches taps."""
        if not self._repeats.repeating:
            self._nudge_backlog = 0
        if self._nudge_backlog <= NUDGE_INTERVAL:
            self._nudge_backlog += NUDGE_INTERVAL
            self._stride.owed += direction
        self._start(Nudge(direction))

    def _start(self, motion: Motion) -> None:
        if not isinstance(motion, Nudge | Tap):
            self._stride.owed = 0.0  # or the next nudge would finish an interrupted one
        self._motion, self._repeating = motion, 0
