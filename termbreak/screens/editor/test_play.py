"""Playing the level at hand. It counts for nothing, and every way out leads back to the editor."""

from collections.abc import Callable

from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.display.events import Event, Key
from termbreak.display.text import clock
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.field_screen import FieldScreen
from termbreak.screens.play.pause import PauseItem, PausePanel
from termbreak.screens.screen import Move, Pop, Push
from termbreak.screens.widgets.hints import Hint
from termbreak.session.editor.test_play import TestPlay
from termbreak.session.prefs import Prefs


class TestPlayScreen(FieldScreen):
    def __init__(
        self, rehearsal: TestPlay, prefs: Prefs, panels: Panels, say: Callable[[str], None]
    ) -> None:
        super().__init__(rehearsal, prefs, panels, paused=False)
        self._say = say

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key):
            if event.name in ("escape", "ctrl-q") or self.prefs.action(event.name) == "quit":
                return None if event.repeat else self.finished()
            if self.prefs.action(event.name) == "scores":  # it has no table
                return None
        return super().handle(event)

    def caption(self, hints: list[Hint]) -> Caption:
        shown = [hint for hint in hints if hint[1] not in ("legend", "scores")]
        return Caption("Test play", None, (*shown, ("escape", "back to the editor")))

    def caption_facts(self) -> object:
        return None

    def finished(self) -> Move:
        if self.game.tally:
            self._say(f"You cleared it in {clock(self.game.tally.play_ticks / TICKS_PER_SECOND)}.")
        return Pop()

    def _pause(self) -> Move:
        """A game's own panel offers to save it."""
        items = [
            PauseItem("r", "Resume", Pop),
            PauseItem("legend", "Legend", lambda: Push(self._legend())),
            PauseItem("quit", "Back to the editor", lambda: Pop(self.finished)),
        ]
        return self._interrupt(PausePanel(self.prefs, items))
