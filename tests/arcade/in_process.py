"""An arcade in one thread: the real hub, lines and screens, without SSH or processes."""

import pickle
from pathlib import Path
from unittest.mock import patch

from termbreak.arcade.admission import Admission, Client
from termbreak.arcade.guests import Guests
from termbreak.arcade.hub import Hub
from termbreak.arcade.limits import Limits
from termbreak.arcade.score_cache import ScoreCache, read_whole
from termbreak.arcade.visit.commands import parse_request
from termbreak.arcade.visit.opening import opening_screens
from termbreak.arcade.visit.stack import ArcadeStack
from termbreak.breakout.measures import ticks
from termbreak.screens.arcade.routes import ArcadeRoutes
from termbreak.session.arcade.live_match import LiveMatch
from termbreak.session.arcade.messages import LENGTH
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.visitor import ArcadeScoreFile, VisitorProfile
from termbreak.session.prefs import FixedAbilities, Prefs
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.background import finish_writes
from tests.screens.stage import Stage


def key_of(name):
    return "SHA256:" + name.ljust(43, "A")


class InProcessArcade:
    def __init__(self, folder, members=False, **limits):
        self.folder, self.now, self.visits = Path(folder), 0.0, []
        self.players, self.score_cache = Accounts(self.folder), ScoreCache(self.folder)
        self.score_cache.adopt(read_whole(self.folder))
        limits = Limits(**limits)
        self.hub = Hub(self.players, self.score_cache, limits.idle_seconds)
        self.admission = Admission(
            self.folder, limits, self.players, Guests(self.folder, b"secret"), self.hub, members
        )

    def visit(self, user, words="", guest=False, size=(80, 24), address="127.0.0.1"):
        self.visits.append(Visit(self, user, words, guest, size, address))
        return self.visits[-1]

    def run(self, seconds):
        for _ in range(max(ticks(seconds), 1)):
            self.now += 1 / 60
            self.score_cache.catch_up()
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

    def __init__(self, arcade, user, words, guest, size, address):
        self.size, self.frozen, self.dismissed = size, False, ""
        self.answers = True  # whether its terminal answers probes, which show a dead link
        self.lag = 0.0  # seconds that what the server sends takes to arrive
        self._arcade, self._coming = arcade, []
        client = Client(address, address, user, "" if guest else key_of(user))
        self.presence, visit_setup = arcade.admission.admit(
            client, parse_request(words), {}, self, arcade.now
        )
        with patch.object(ServerConnection, "_listen"):
            self.line = ServerConnection(self, visit_setup.me, visit_setup.lobby)
        self.profile = VisitorProfile(
            visit_setup.folder, visit_setup.player, guest, visit_setup.allowance, self.line
        )
        self.board = ArcadeScoreFile(arcade.folder, self.profile, self.line)
        self.prefs = Prefs(self.profile.settings, {}, FixedAbilities(256, True))
        self.routes = ArcadeRoutes(
            self.profile, self.board, self.prefs, self.line, lambda: self.frozen and self.answers
        )
        screens = opening_screens(visit_setup, self.routes, self.profile)
        self.stack = ArcadeStack(
            screens, lambda: self.prefs.look, self.line, self.profile, self.routes.accept
        )
        self.canvas()

    @property
    def in_live_match(self):
        return isinstance(getattr(self.top, "session", None), LiveMatch)

    def sendall(self, data):
        self._arcade.hub.hear(self.presence, pickle.loads(data[LENGTH.size :]), self._arcade.now)

    def send(self, data, droppable=False):
        message = pickle.loads(data[LENGTH.size :])
        if self.lag and type(message).__name__ != "Answer":
            self._coming.append((self._arcade.now + self.lag, message))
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
        return self._frozen_at if self.frozen else self._arcade.now

    def press(self, *names):
        super().press(*names)
        self.stack.handle_all([])
        if self.stack.screens:
            self.canvas()

    def step(self):
        while self._coming and self._coming[0][0] <= self._arcade.now:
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
        self.routes.news.note_places()
        self._arcade.visits.remove(self)
        self._arcade.admission.remove_visit(self.presence)
