"""The play options of a match."""

from collections.abc import Callable

from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.rival_view import match_rival
from termbreak.screens.panels.match_result import MatchResultPanel
from termbreak.screens.play.options import PlayOptions, QuitKey
from termbreak.screens.play.pause import PauseItem
from termbreak.screens.screen import Home, Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets.hints import ExtraKeys
from termbreak.session.activity import Activity, Doing
from termbreak.session.play.match import MatchSession

_CAPTION = Caption("Versus")


def match_options(
    session: MatchSession,
    again: Callable[[], Screen],
    leave: Callable[[], Move] = Home,
    reactions: ExtraKeys | None = None,
) -> PlayOptions:
    """For a match against a bot."""

    def rematch() -> Move:
        return Replace(again())

    def finished(quiet_ticks: int) -> Move:
        if session.being_recorded:
            return None
        return Push(MatchResultPanel(session, rematch, leave, reactions))

    return PlayOptions(
        lambda: _CAPTION,
        finished,
        QuitKey("Give up and quit"),
        ways_out=[
            PauseItem("t", "Restart", lambda: Pop(rematch)),
            PauseItem("m", "Give up and go back", lambda: Pop(leave)),
        ],
        rival=lambda: match_rival(session.rival_name, session.frame, session.rival.frame),
        outcome=lambda name: f"{name if session.won else session.rival_name} wins the match",
        activity=Activity(Doing.AGAINST_BOT),
        reactions=reactions,
    )


def live_match_options(
    session: MatchSession,
    again: Callable[[], Screen],
    leave: Callable[[], Move],
    reactions: ExtraKeys,
) -> PlayOptions:
    """For a match against a person, which does not pause."""
    return match_options(session, again, leave, reactions)._replace(
        quit=QuitKey("Give up", leave, hint="give up", warning="gives the match up"),
        pauses=False,
        activity=Activity(Doing.IN_MATCH, session.rival_name),
    )
