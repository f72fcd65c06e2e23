"""Tells the server what the player is doing, and films their game while anyone watches."""

import pickle
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.frame import Frame
from termbreak.breakout.measures import ticks
from termbreak.screens.editor.test_play import TestPlayScreen
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.rival_view import Rival
from termbreak.screens.play.field_screen import FieldScreen
from termbreak.screens.play.match_screen import MatchScreen
from termbreak.screens.play.race_screen import RaceScreen
from termbreak.screens.play.rival_screen import RivalScreen
from termbreak.screens.screen import Screen
from termbreak.session.arcade.messages import Activity, LiveFrames
from termbreak.session.arcade.privacy import has_own_levels
from termbreak.session.arcade.server_connection import ServerConnection

# Pictures are sent this many at a time. Each piece is whole, so a watcher can begin at any.
PIECE = ticks(0.1)
SCORE_EVERY = ticks(2)
OWN_LEVEL = "Playing a level of their own"


class LiveFrame(NamedTuple):
    game: int  # changes with each that the player starts
    caption: Caption
    frame: Frame
    rival: Rival | None
    paused: bool
    outcome: str  # once it is over


class Broadcast:
    """What others get to see of one visit. Unpublished levels are kept out of it."""

    def __init__(self, line: ServerConnection, folder: Path) -> None:
        self._line = line
        self._folder = folder
        self._private = False  # whether the game in `_field` is
        self._screens: Sequence[Screen] = ()
        self._field: FieldScreen | None = None
        self._game = 0
        self._frame: Frame | None = None
        self._caption = Caption("")
        self._pictures: list[LiveFrame] = []

    def follow(self, screens: Sequence[Screen], moved: bool) -> None:
        """Call after every tick and event. `moved` says that the screens are not those before."""
        line = self._line
        if moved:
            self._screens = screens
            self._find_field()
        field = self._field
        fresh = field is not None and field.frame is not self._frame
        if moved or (fresh and field and field.frame.tick % SCORE_EVERY == 0):
            line.send(self._doing())
        if not field:
            return
        self._frame = field.frame
        if self._private:
            return
        field.watchers = line.watchers
        urgent, line.new_audience = moved or line.new_audience, False
        if line.watchers and (fresh or urgent):
            self._film(field, urgent)

    def _find_field(self) -> None:
        fields = [screen for screen in self._screens if isinstance(screen, FieldScreen)]
        field = fields[-1] if fields else None
        if field is not self._field:
            self._field, self._pictures = field, []
            self._private = field is not None and self._is_private(field)
            self._game += 1

    def _is_private(self, field: FieldScreen) -> bool:
        if isinstance(field, RaceScreen):  # here that is always against a row of the board
            return False
        return isinstance(field, TestPlayScreen) or has_own_levels(field.game.setup, self._folder)

    def _doing(self) -> Activity:
        activities = [screen.activity for screen in self._screens if screen.activity]
        field = self._field
        if not field or isinstance(field, TestPlayScreen):
            return Activity(activities[-1] if activities else "")
        on_top = field is self._screens[-1]
        mark = "" if on_top else "ended" if field.over else "paused"
        if self._private:
            return Activity(OWN_LEVEL, mark=mark)
        caption = field.caption([])
        what = field.activity or caption.title or activities[-1]
        score = None if caption.stakes else field.game.score
        return Activity(what, score, watchable=True, under_way=on_top, mark=mark)

    def _film(self, field: FieldScreen, urgent: bool) -> None:
        if not self._pictures:
            self._caption = field.caption([])._replace(warning="", watchers=field.watchers)
        rival = field.rival() if isinstance(field, RivalScreen) else None
        outcome = self._outcome(field) if field.over else ""
        paused = field is not self._screens[-1] and not outcome
        self._pictures.append(
            LiveFrame(self._game, self._caption, field.frame, rival, paused, outcome)
        )
        if urgent or len(self._pictures) == PIECE or field.over:
            self._line.send(LiveFrames(self._line.me.name, pickle.dumps(self._pictures)))
            self._pictures = []

    def _outcome(self, field: FieldScreen) -> str:
        name = self._line.me.name
        if isinstance(field, MatchScreen):
            return f"{name if field.session.won else field.session.rival_name} wins the match"
        return f"{name} wins" if field.game.won else "Game over"


def pictures_in(live_frames: LiveFrames) -> list[LiveFrame]:
    pictures: list[LiveFrame] = pickle.loads(live_frames.pictures)
    return pictures
