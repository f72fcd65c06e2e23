"""The real play screen at the end of a simulated long link, on a clock that counts ticks."""

import random
from collections import deque

from termbreak.breakout.events import MatchMessage
from termbreak.loop import TICK, Stack
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.options import PlayOptions, QuitKey
from termbreak.screens.play.screen import PlayScreen
from termbreak.session.events import GameKind
from termbreak.session.play.recorded_game import RecordedGame
from termbreak.session.prefs import Prefs
from termbreak.session.profile import Profile
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.terminal.input.messages import Position
from termbreak.terminal.input.reader import InputReader
from termbreak.terminal.link.pacing import PROBE, Link

_LETTERS = {"left": "D", "right": "C"}
_NAMES = {"\x1b[D": "left", "\x1b[C": "right"}
_FRAME = [(b"." * 30, 0, 0)]  # as long as a usual one


class Line:
    """One direction of a link. Each thing is late by its own amount, but none overtakes another."""

    def __init__(self, delay, jitter, seed):
        self.delay, self.jitter = delay, jitter
        self.blocked_until = 0.0
        self._random, self._queue, self._last = random.Random(seed), deque(), 0.0

    def send(self, now, thing):
        late = self.delay + self._random.uniform(-self.jitter, self.jitter) / 2
        self._last = max(self._last, now + late, self.blocked_until)
        self._queue.append((self._last, thing))

    def arrived(self, now):
        while self._queue and self._queue[0][0] <= now:
            yield self._queue.popleft()


class Session(RecordedGame):
    """A game that is neither saved nor recorded. In a match, `rival` is the other one."""

    def __init__(self, game):
        super().__init__(game, GameKind.SOLO)
        self.rival, self.inbox = None, []

    def step(self, command):
        heard, self.inbox = self.inbox, []
        self.advance(command, heard)
        for event in self.frame.events:
            if isinstance(event, MatchMessage) and event.sent and self.rival:
                self.rival.inbox.append(event.message)


class FarEnd:
    """Keys go up as bytes and frames come down, each way with half the round trip and its jitter.

    It stands for the terminal too. The round trip that it reports is the game's own estimate.
    """

    colours, unicode = 256, True
    graphics = False

    def __init__(self, game, folder, round_trip, jitter=0.0, releases=True, seed=0, hidden=False):
        """A `hidden` link is one whose round trip the game cannot see, as behind mosh."""
        self.releases, self.now = releases, 0.0
        self.down = Line(round_trip / 2, jitter, 2 * seed)
        self.up = Line(round_trip / 2, jitter, 2 * seed + 1)
        self._hidden = hidden
        self._link, self._reader = Link(0.0), InputReader(_NAMES)
        if releases:
            self._reader.feed(b"\x1b[?31u", 0.0)
        profile = Profile(folder)
        prefs = Prefs(profile.settings, {}, self)
        panels = Panels(prefs, profile, ScoreFile.in_folder(folder), profile.replays, None)
        options = PlayOptions(lambda: Caption("Far"), lambda _: None, QuitKey("Quit"), pauses=False)
        self.session = Session(game)
        self.screen = PlayScreen(self.session, options, prefs, panels)
        self.stack = Stack([self.screen], lambda: prefs.look)
        self.stack.draw((80, 24))
        self.seen = self.screen.shown

    @property
    def round_trip(self):
        return None if self._hidden else self._link.round_trip

    @property
    def stalled(self):
        return self._link.stalled(self.now)

    def tick(self):
        """Run the game for a tick. Returns the frames that have come by half a tick later."""
        self.now += TICK / 2
        for at, data in self.up.arrived(self.now):
            self._take(self._reader.feed(data, at), at)
        if self._reader.deadline is not None:
            self._take(self._reader.feed(b"", self.now), self.now)
        self.stack.tick()
        self.down.send(self.now, (self.screen.shown, PROBE in self._link.frame(_FRAME, self.now)))
        self.now += TICK / 2
        frames = []
        for at, (frame, probed) in self.down.arrived(self.now):
            frames.append(frame)
            self.seen = frame
            if probed:
                self.up.send(at, b"\x1b[1;1R")
        return frames

    def send(self, text):
        self.up.send(self.now, text.encode())

    def press(self, arrow):
        self.send(f"\x1b[1;1:1{_LETTERS[arrow]}" if self.releases else f"\x1b[{_LETTERS[arrow]}")

    def release(self, arrow):
        if self.releases:
            self.send(f"\x1b[1;1:3{_LETTERS[arrow]}")

    def point(self, x):
        column, line = self.screen.view.layout.cell(x, 30)
        self.send(f"\x1b[<35;{column + 1};{line + 1}M")

    def _take(self, messages, now):
        for message in messages:
            if isinstance(message, Position):
                self._link.answered(message, now)
            else:
                self.stack.handle(message)
