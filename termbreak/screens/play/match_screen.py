"""The screen of a match."""

from collections.abc import Callable

from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.rival_view import Rival, match_rival
from termbreak.screens.panels.match_result import MatchResultPanel
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.pause import PauseItem
from termbreak.screens.play.rival_screen import RivalScreen
from termbreak.screens.screen import Home, Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets.hints import Hint
from termbreak.session.play.match import MatchSession
from termbreak.session.prefs import Prefs


class MatchScreen(RivalScreen):
    quit_label = "Give up and quit"
    shows_scores = False

    def __init__(
        self,
        session: MatchSession,
        prefs: Prefs,
        panels: Panels,
        again: Callable[[], Screen],
        leave: Callable[[], Move] = Home,
    ) -> None:
        super().__init__(session, prefs, panels, paused=False)
        self.session = session
        self._again = again
        self._leave = leave

    def caption(self, hints: list[Hint]) -> Caption:
        return Caption("Versus", hints=tuple(hints))

    def caption_facts(self) -> object:
        return None

    def ways_out(self) -> list[PauseItem]:
        return [
            PauseItem("t", "Restart", lambda: Pop(self._rematch)),
            PauseItem("m", "Give up and go back", lambda: Pop(self._leave)),
        ]

    def finished(self) -> Move:
        if self.session.being_recorded:  # this is asked again with the next tick
            return None
        return Push(MatchResultPanel(self.session, self._rematch, self._leave))

    def close(self) -> str | None:
        return self.session.close()

    def rival(self) -> Rival:
        return match_rival(self.session.rival_name, self.session.frame, self.session.rival.frame)

    def _rematch(self) -> Move:
        return Replace(self._again())
