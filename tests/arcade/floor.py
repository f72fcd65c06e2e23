"""An arcade in one thread: the real hub, lines and screens, without SSH or processes."""

import pickle
from pathlib import Path
from unittest.mock import patch

from termbreak.arcade.guests import Guests
from termbreak.arcade.hub import Hub
from termbreak.arcade.ledger import Ledger, read_whole
from termbreak.arcade.limits import Limits
from termbreak.arcade.opening import opening_screens
from termbreak.arcade.reception import Caller, Reception
from termbreak.arcade.stack import ArcadeStack
from termbreak.arcade.words import understand
from termbreak.breakout.field import ticks
from termbreak.screens.arcade.routes import ArcadeRoutes
from termbreak.session.arcade.line import Line
from termbreak.session.arcade.messages import LENGTH
from termbreak.session.arcade.visitor import ArcadeBoard, Visitor
from termbreak.session.prefs import Known, Prefs
from termbreak.storage.background import finish_writes
from termbreak.storage.players import Players
from tests.screens.stage import Stage


def key_of(name):
    return "SHA256:" + name.ljust(43, "A")


class Floor:
    def __init__(self, folder, **limits):
        self.folder, self.now, self.visits = Path(folder), 0.0, []
        self.players, self.ledger = Players(self.folder), Ledger(self.folder)
        self.ledger.adopt(read_whole(self.folder))
        limits = Limits(**limits)
        self.hub = Hub(self.players, self.ledger, limits.idle_seconds)
        self.reception = Reception(
            self.folder, limits, self.players, Guests(self.folder, b"secret"), self.hub
        )

    def visit(self, user, words="", guest=False, size=(80, 24), address="127.0.0.1"):
        self.visits.append(Visit(self, user, words, guest, size, address))
        return self.visits[-1]

    def run(self, seconds):
        for _ in range(max(ticks(seconds), 1)):
            self.now += 1 / 60
            self.ledger.catch_up()
            self.hub.tick(self.now)
            for visit in self.visits:
                visit.step()

    def run_until(self, condition, seconds=60):
        end = self.now + seconds
        while not condition():
            assert self.now < end, "\n".join(visit.text() for visit in self.visits)
            self.run(0.05)


class Visit(Stage):
    """It is its own door, and its own socket."""

    def __init__(self, floor, user, words, guest, size, address):
        self.size, self.frozen, self.dismissed = size, False, ""
        self.answers = True  # whether its terminal answers probes, which show a dead link
        self.lag = 0.0  # seconds that what the server sends takes to arrive
        self._floor, self._coming = floor, []
        caller = Caller(address, address, user, "" if guest else key_of(user))
        self.presence, ticket = floor.reception.admit(
            caller, understand(words), {}, self, floor.now
        )
        with patch.object(Line, "_listen"):
            self.line = Line(self, ticket.me, ticket.lobby)
        self.profile = Visitor(ticket.folder, ticket.player, guest, ticket.allowance, self.line)
        self.board = ArcadeBoard(floor.folder, self.profile, self.line)
        self.prefs = Prefs(self.profile.settings, {}, Known(256, True))
        self.routes = ArcadeRoutes(
            self.profile, self.board, self.prefs, self.line, lambda: self.frozen and self.answers
        )
        screens = opening_screens(ticket, self.routes, self.profile)
        self.stack = ArcadeStack(screens, lambda: self.prefs.look, self.line, self.profile)
        self.canvas()

    def sendall(self, data):
        self._floor.hub.hear(self.presence, pickle.loads(data[LENGTH.size :]), self._floor.now)

    def send(self, data, droppable=False):
        message = pickle.loads(data[LENGTH.size :])
        if self.lag and type(message).__name__ != "Answer":
            self._coming.append((self._floor.now + self.lag, message))
        else:
            self.line._hear(message)

    def dismiss(self, reason):
        self.dismissed = reason

    @property
    def frozen(self):
        """Whether its link is dead."""
        return self._frozen_at is not None

    @frozen.setter
    def frozen(self, frozen):
        self._frozen_at = self.heard_at if frozen else None

    @property
    def heard_at(self):
        return self._frozen_at if self.frozen else self._floor.now

    def press(self, *names):
        super().press(*names)
        self.stack.handle_all([])
        if self.stack.screens:
            self.canvas()

    def step(self):
        while self._coming and self._coming[0][0] <= self._floor.now:
            self.line._hear(self._coming.pop(0)[1])
        self.stack.answer_calls()
        self.stack.handle_all([])
        if self.stack.screens and self.top.moving:
            self.stack.tick()
            if self.stack.screens and getattr(self.top, "over", False):
                finish_writes()

    def leave(self):
        """As when the link drops."""
        self.stack.close()
        self._floor.visits.remove(self)
        self._floor.reception.see_off(self.presence)
