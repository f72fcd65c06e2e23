"""Tells the server what the player is doing, and sends their frames while anyone watches."""

import pickle
from collections.abc import Sequence
from typing import NamedTuple

from termbreak.breakout.frame import Frame
from termbreak.breakout.measures import ticks
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.rival_view import Rival
from termbreak.screens.play.screen import PlayScreen
from termbreak.screens.screen import Screen
from termbreak.session.activity import Activity, Doing, Standstill
from termbreak.session.arcade.messages import LiveFrames
from termbreak.session.arcade.privacy import is_public
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.profile import Profile

BATCH = ticks(0.1)  # frames that are sent together; a watcher can begin at any batch
SCORE_EVERY = ticks(2)


class LiveFrame(NamedTuple):
    """All that a watcher needs to draw one tick."""

    game: int  # changes with each that the player starts
    caption: Caption
    frame: Frame
    rival: Rival | None
    paused: bool
    outcome: str  # once it is over


class Broadcast:
    """What others get to see of one visit. Unpublished levels are kept out of it."""

    def __init__(self, server: ServerConnection, profile: Profile) -> None:
        self._server = server
        self._profile = profile
        self._screens: Sequence[Screen] = ()
        self._play: PlayScreen | None = None  # the topmost
        self._public = False  # whether its game may be watched
        self._game = 0
        self._frame: Frame | None = None
        self._caption = Caption("")
        self._batch: list[LiveFrame] = []

    def follow(self, screens: Sequence[Screen], moved: bool) -> None:
        """Call after every tick and event. `moved` says that the screens are not those before."""
        server = self._server
        if moved:
            self._screens = screens
            self._find_game()
        play = self._play
        if play and server.new_audience and self._public and play.options.public is None:
            self._public = is_public(play.game.setup, self._profile)  # it may have been withdrawn
            moved = moved or not self._public
        fresh = play is not None and play.frame is not self._frame
        if moved or (fresh and play and play.frame.tick % SCORE_EVERY == 0):
            server.send(self._activity())
        if not play:
            return
        self._frame = play.frame
        if not self._public:
            return
        play.watchers = server.watchers
        urgent, server.new_audience = moved or server.new_audience, False
        if server.watchers and (fresh or urgent):
            self._add_frame(play, urgent)

    def _find_game(self) -> None:
        play = next((it for it in reversed(self._screens) if isinstance(it, PlayScreen)), None)
        if play is self._play:
            return
        self._play, self._batch = play, []
        self._game += 1
        if play and play.options.public is None:
            self._public = is_public(play.game.setup, self._profile)
        else:
            self._public = bool(play and play.options.public)

    def _activity(self) -> Activity:
        activities = (screen.activity for screen in reversed(self._screens))
        activity, play = next(filter(None, activities), Activity()), self._play
        if not play or play.options.public is False:
            return activity
        standstill = None
        if play is not self._screens[-1]:
            standstill = Standstill.ENDED if play.over else Standstill.PAUSED
        if not self._public:
            return Activity(Doing.OWN_LEVEL, standstill=standstill)
        score = None if play.options.caption().stakes else play.game.score
        return activity._replace(score=score, watchable=True, standstill=standstill)

    def _add_frame(self, play: PlayScreen, urgent: bool) -> None:
        options = play.options
        if not self._batch:
            self._caption = options.caption()._replace(warning="", watchers=play.watchers)
        rival = options.rival() if options.rival else None
        outcome = self._outcome(play) if play.over else ""
        paused = play is not self._screens[-1] and not outcome
        self._batch.append(LiveFrame(self._game, self._caption, play.frame, rival, paused, outcome))
        if urgent or len(self._batch) == BATCH or play.over:
            self._server.send(LiveFrames(self._server.me.name, pickle.dumps(self._batch)))
            self._batch = []

    def _outcome(self, play: PlayScreen) -> str:
        name = self._server.me.name
        if play.options.outcome:
            return play.options.outcome(name)
        return f"{name} wins" if play.game.won else "Game over"


def frames_in(message: LiveFrames) -> list[LiveFrame]:
    frames: list[LiveFrame] = pickle.loads(message.pickled)
    return frames
