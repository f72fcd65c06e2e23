"""What a play screen shows around its game, and what it lets the player do."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.rival_view import Rival
from termbreak.screens.play.pause import PauseItem
from termbreak.screens.screen import Move, Quit
from termbreak.screens.widgets.hints import ExtraKeys
from termbreak.session.activity import Activity
from termbreak.storage.scores.tables import Table


class QuitKey(NamedTuple):
    """What the quit key does, in play and in the pause panel."""

    label: str
    move: Callable[[], Move] = Quit
    hint: str = ""  # for the status row, where it takes the place of the legend's and the scores'
    by_escape: bool = False  # Esc and Ctrl-Q do the same
    warning: str = ""  # with one, the key must be pressed twice


class PlayOptions(NamedTuple):
    """All that differs between a solo game, a race, a match, a gate and a playtest."""

    caption: Callable[[], Caption]  # without its hints
    # Asked at each tick once the game is over, with the ticks since a letter key was used in play.
    finished: Callable[[int], Move]
    quit: QuitKey
    ways_out: Sequence[PauseItem] = ()
    pauses: bool = True  # otherwise nothing stops it, as someone else is playing too
    table: Table | None = None  # that the scores key shows
    rival: Callable[[], Rival] | None = None
    news: Callable[[], str] | None = None  # asked after a tick with events, for a line to pop up
    outcome: Callable[[str], str] | None = None  # for watchers, from the player's name
    activity: Activity | None = None  # by default, that of the screen beneath
    public: bool | None = True  # whether others may watch; None if that depends on its levels
    reactions: ExtraKeys | None = None  # a key that is bound to an action keeps that
