"""Storming a gate: the bout with a boss before a fight."""

from collections.abc import Callable
from math import ceil

from termbreak.breakout.gate import LIMIT
from termbreak.breakout.measures import TICKS_PER_SECOND, WALL_DEPTH, WIDTH
from termbreak.quest.gate import Advantage, edges, hurt
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.field_screen import FieldScreen
from termbreak.screens.play.pause import PauseItem
from termbreak.screens.screen import Move, Pop, Replace
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.hints import Hint
from termbreak.session.prefs import Prefs
from termbreak.session.quest.gate import GateSession


class GateScreen(FieldScreen):
    shows_scores = False

    def __init__(
        self,
        session: GateSession,
        prefs: Prefs,
        panels: Panels,
        breach: Callable[[], Move],
        leave: Move,
    ) -> None:
        """`breach` ends the siege as it stands, and `leave` keeps it for later."""
        super().__init__(session, prefs, panels, session.continued and not session.over)
        self.session = session
        self._breach = Pop(breach)
        self._leave = leave
        self._won = edges(session.siege.broken)

    def caption(self, hints: list[Hint]) -> Caption:
        seconds = ceil((LIMIT - self.session.gate.play_ticks) / TICKS_PER_SECOND)
        prize = next((edge.label for edge in Advantage if edge not in self._won), "all won")
        hp = 100 - hurt(self.session.siege.blows)
        stakes = ("Time", f"{seconds}s"), ("HP", f"{hp}%"), ("Next wound", prize)
        warning = "Cannot save this quest" if self.session.unsaved else ""
        return Caption("", None, tuple(hints), warning, tallied=False, stakes=stakes)

    def caption_facts(self) -> object:
        session = self.session
        return session.unsaved, session.gate.play_ticks // TICKS_PER_SECOND, session.siege.blows

    def ways_out(self) -> list[PauseItem]:
        return [
            PauseItem("n", "Stop and go in now", self._ask_to_stop),
            PauseItem("m", "Save and leave the quest", lambda: Pop(lambda: self._leave)),
        ]

    def finished(self) -> Move:
        return self._breach

    def happened(self) -> None:
        if (won := edges(self.session.siege.broken)) != self._won:
            self._won = won
            self.view.particles.say(WIDTH / 2, WALL_DEPTH, f"You gain {won[-1].label}")

    def _ask_to_stop(self) -> Move:
        choices = [
            Choice("Storm on", "", Pop),
            Choice("Go in now", "there is no way back", lambda: Pop(self.finished)),
        ]
        return Replace(ChoicePanel("Stop storming?", choices))
