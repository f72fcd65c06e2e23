"""The screen of a game that counts."""

from collections.abc import Callable
from pathlib import Path

from termbreak.breakout.content.lands import LANDS, land_of, land_start
from termbreak.breakout.measures import WALL_DEPTH, WIDTH
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.field_screen import FieldScreen
from termbreak.screens.play.pause import PauseItem
from termbreak.screens.screen import Home, Move, Pop, Push, Quit, Replace
from termbreak.screens.widgets.hints import Hint
from termbreak.session.play.game import GameSession
from termbreak.session.prefs import Prefs


class GameScreen(FieldScreen):
    shared = True

    def __init__(
        self,
        session: GameSession,
        prefs: Prefs,
        panels: Panels,
        again: Callable[[GameSession, int], GameSession],
        paused: bool = False,
        leave: Callable[[], Move] = Home,
    ) -> None:
        """`leave` is the way on from its result."""
        super().__init__(session, prefs, panels, paused)
        self.session = session
        if not session.lasting:
            self.quit_label = "Give up and quit"
        self._again = again
        self._leave = leave
        self._record_stands = (session.high_score or 0) > max(self.game.score, 0)

    def caption(self, hints: list[Hint]) -> Caption:
        session = self.session
        warning = "Cannot save this game" if session.unsaved else ""
        return Caption(session.table.caption, session.high_score, tuple(hints), warning)

    def caption_facts(self) -> object:
        return self.session.unsaved

    def ways_out(self) -> list[PauseItem]:
        saving = "Save and go" if self.session.lasting else "Go"
        return [
            PauseItem("t", "Restart", lambda: Pop(self._play_again)),
            PauseItem("n", "New Game", self._drop),
            PauseItem("m", f"{saving} to start screen", Home),
        ]

    def happened(self) -> None:
        if self._record_stands and self.game.score > (self.session.high_score or 0):
            self._record_stands = False
            self.view.particles.say(WIDTH / 2, WALL_DEPTH + 2, "New record!")

    def finished(self) -> Move:
        # Late, for a quick start.
        from termbreak.screens.panels.result import Checkpoint, ResultPanel

        if self.session.being_entered:  # this is asked again with the next tick
            return None
        if not (result := self.session.result):  # another window has the game
            return Quit()
        mode, stage = self.game.setup.mode, self.game.stage
        checkpoint = None
        if mode.keeps_progress and not (result.won or result.race) and land_start(stage):
            checkpoint = Checkpoint(LANDS[land_of(stage)], lambda: self._play_from(stage))
        again, leave = self._play_again, self._leave
        return Push(ResultPanel(result, self.prefs, again, leave, self.quiet_ticks, checkpoint))

    def taken_over(self) -> bool:
        return self.session.wanted_elsewhere()

    def save_file(self) -> Path | None:
        return self.session.save_file

    def close(self) -> str | None:
        return self.session.close()

    def _drop(self) -> Move:
        self.session.drop()
        return Home()

    def _play_again(self) -> Move:
        return self._play_from(self.game.setup.first_stage)

    def _play_from(self, stage: int) -> Move:
        session = self._again(self.session, stage)
        return Replace(
            type(self)(session, self.prefs, self._panels, self._again, leave=self._leave)
        )
