"""Shows the frames of a replay: one field, or a match's two."""

from termbreak.display.canvas import Canvas
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.layout import LEAST_WINDOW, Layout
from termbreak.screens.field.rival_view import LEAST_RIVAL_WINDOW, Rival, RivalView, match_rival
from termbreak.screens.field.view import FieldView
from termbreak.storage.formats.replay import Replay


class ReplayPlayer:
    """A place in a replay, which can be drawn and moved on by a tick."""

    def __init__(self, replay: Replay, tick: int) -> None:
        self._replay = replay
        self.least_window = LEAST_RIVAL_WINDOW if replay.rival else LEAST_WINDOW
        self.frame = replay.frame(tick)
        self._view = RivalView(self._rival(replay.rival)) if replay.rival else FieldView()

    def advance(self) -> None:
        self.frame = self._replay.frame(self.frame.tick + 1)
        self._view.particles.watch(self.frame)
        if self._replay.rival and isinstance(self._view, RivalView):
            self._view.follow(self._rival(self._replay.rival))

    def draw(self, canvas: Canvas, caption: Caption) -> Layout:
        return self._view.draw(canvas, self.frame, caption)

    def _rival(self, theirs: Replay) -> Rival:
        return match_rival(theirs.summary.name, self.frame, theirs.frame(self.frame.tick))
