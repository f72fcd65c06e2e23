"""The screen of a match."""

from collections.abc import Callable

from termbreak.screens.field.captions import Caption
from termbreak.screens.field.rival_view import Rival, match_rival
from termbreak.screens.panels.match_result import MatchResultPanel
from termbreak.screens.panels.openers import Openers
from termbreak.screens.play.pause import PauseItem
from termbreak.screens.play.rival_screen import RivalScreen
from termbreak.screens.screen import Home, Move, Pop, Push, Replace
from termbreak.screens.widgets.hints import Hint
from termbreak.session.match import MatchSession
from termbreak.session.prefs import Prefs


class MatchScreen(RivalScreen):
    quit_label = "Give up and quit"
    shows_scores = False

    def __init__(self, begin: Callable[[], MatchSession], prefs: Prefs, openers: Openers) -> None:
        self.session = begin()
        super().__init__(self.session, prefs, openers, paused=False)
        self._begin = begin

    def caption(self, hints: list[Hint]) -> Caption:
        return Caption("Versus", hints=tuple(hints))

    def caption_facts(self) -> object:
        return None

    def ways_out(self) -> list[PauseItem]:
        return [
            PauseItem("t", "Restart", lambda: Pop(self._rematch)),
            PauseItem("m", "Give up and go to start screen", Home),
        ]

    def finished(self) -> Move:
        return Push(MatchResultPanel(self.session, self._rematch))

    def close(self) -> str | None:
        return None if self.session.over else "The match was given up: a match is not saved."

    def rival(self) -> Rival:
        return match_rival(self.session.rival_name, self.session.frame, self.session.rival.frame)

    def _rematch(self) -> Move:
        return Replace(MatchScreen(self._begin, self.prefs, self._openers))
