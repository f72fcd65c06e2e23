"""The model player of `human.py` at the end of a long link, where it has only frames to go by."""

from collections import deque
from itertools import dropwhile
from math import hypot
from types import SimpleNamespace

from termbreak.breakout.events import PaddleHit
from termbreak.breakout.measures import WIDTH, clamp, ticks
from termbreak.breakout.pieces import Ball, Pellet
from tests.bench.human import ARROWS, REACTION, THINKING_TIME, Human

REPEAT_DELAY = 0.5  # seconds, on ordinary keys
TURN = 0.3  # units by which a ball must leave its line to be seen to have turned
BLUR = 3  # ticks that it allows for jitter
HAND = 0.2  # of the way to its goal that the mouse moves in a tick


class Track:
    """A ball's velocity, from where it has been seen since it last turned."""

    def __init__(self, tick, point):
        self.velocity = None
        self._first = self._last = tick, *point

    def see(self, tick, point):
        (x, y), (then, last_x, last_y) = point, self._last
        if tick <= then:
            return
        if self.velocity:
            dx, dy = (part * (tick - then) for part in self.velocity)
            if abs(last_x + dx - x) + abs(last_y + dy - y) > TURN:
                self._first = self._last = tick, x, y  # it keeps its old guess for this one frame
                self.velocity = None
                return
        began, first_x, first_y = self._first
        self.velocity = (x - first_x) / (tick - began), (y - first_y) / (tick - began)
        self._last = tick, x, y


class Sight:
    """What can be told from the frames, in the shape of the game that `Human` reads."""

    def __init__(self, paddle_speed):
        self.paddle_speed, self.ball_speed = paddle_speed, 1.0
        self.balls, self._tracks = [], []

    def see(self, frame):
        scene, points = frame.scene, frame.balls
        self.tick, self.stage = frame.tick, scene.stage
        self.paddle_x, self.paddle_width = frame.paddle_x, scene.paddle_width
        self.pellets = [
            Pellet(*at, mark) for at, mark in zip(frame.pellets, scene.pellets, strict=True)
        ]
        self.field = SimpleNamespace(offer=scene.offer, serving=scene.countdown, fight=scene.boss)
        if len(points) != len(self._tracks):
            self._tracks = [Track(frame.tick, point) for point in points]
            self.balls = [Ball(*point, 0.0, -1.0) for point in points]
        for ball, track, point in zip(self.balls, self._tracks, points, strict=True):
            track.see(frame.tick, point)
            ball.x, ball.y = point
            if track.velocity and track.velocity[1]:
                speed = hypot(*track.velocity)
                ball.dx, ball.dy = (part / speed for part in track.velocity)
                self.ball_speed = 60 * speed


class FarHuman(Human):
    """It plays through a `FarEnd`, with `controls` of "keys", "releases" or "mouse".

    It has a feel for the link: it allows for the keys that it has pressed in the last `lag` seconds
    and whose effect it cannot have seen yet.
    """

    def __init__(self, seed, far_end, controls, lag):
        super().__init__(seed, REPEAT_DELAY if controls == "keys" else None)
        self._far_end, self._mouse = far_end, controls == "mouse"
        self._sight = Sight(far_end.session.game.paddle_speed)
        self._sight.see(far_end.seen)
        self._lag = ticks(lag)
        remembered = BLUR + self._lag + REACTION
        self._pressed = deque([0] * remembered, maxlen=remembered)
        self._aim = self._hand = self._expected = self._sight.paddle_x
        self._offered = 0

    def play(self):
        far_end, sight = self._far_end, self._sight
        for frame in far_end.tick():
            sight.see(frame)
            if frame.scene.countdown or (frame.events and PaddleHit() in frame.events):
                self._misjudge()
        if sight.balls:
            self._aim = self._goal(sight)
        self._seen.append((self._aim, sight.paddle_x))
        if self._mouse:
            self._move_mouse(self._seen[0][0])
        else:
            self._steer(sight, *self._seen[0])
        self._offered = self._offered + 1 if sight.field.offer else 0
        if self._offered == THINKING_TIME:
            far_end.send(" ")

    def _steer(self, sight, goal, paddle_x):
        pressed, step = [*self._pressed], sight.paddle_speed / 60
        earlier, since = pressed[:-REACTION], pressed[-REACTION:]
        if self._delay is not None:
            # Without releases, a press that has arrived is shown with all that it will do.
            unseen = dropwhile(lambda key: key and key == earlier[BLUR - 1], earlier[BLUR:])
            self._expected = paddle_x + (sum(unseen) + sum(since)) * step
        elif self._lag and len(set(earlier)) > 1:
            # It had just pressed or let go when it saw this frame, which could not show that yet.
            half = sight.paddle_width / 2
            self._expected = clamp(self._expected + pressed[-1] * step, half, WIDTH - half)
            paddle_x = self._expected - sum(since) * step
        else:
            self._expected = paddle_x + sum(since) * step
        self._work_keys(goal - self._expected, goal - paddle_x, sight.paddle_speed)
        self._pressed.append(self._key)

    def _move_mouse(self, goal):
        before = self._hand
        self._hand += HAND * (goal - before)
        if int(self._hand) != int(before):
            self._far_end.point(self._hand)

    def _press(self, direction):
        self._far_end.press(ARROWS[direction])

    def _release(self, direction):
        self._far_end.release(ARROWS[direction])
