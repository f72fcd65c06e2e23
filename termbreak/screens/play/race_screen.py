"""The screen of a race: a game that counts, with a replay's player beside it."""

from textwrap import wrap

from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.rival_view import MINIATURE_COLUMNS, Note, Rival
from termbreak.screens.play.game_screen import GameScreen
from termbreak.screens.play.rival_screen import RivalScreen
from termbreak.screens.widgets.hints import Hint
from termbreak.session.play.race import Ghost

_NOTE_CELLS = min(MINIATURE_COLUMNS)


class RaceScreen(RivalScreen, GameScreen):
    @property
    def _ghost(self) -> Ghost:
        assert self.session.ghost
        return self.session.ghost

    def caption(self, hints: list[Hint]) -> Caption:
        caption = super().caption(hints)
        if self._ghost.other_rules and self.session.frame.scene.countdown:
            remark = f"Ghost from {self._ghost.other_rules}"
            caption = caption._replace(remark=remark, hints=caption.hints[:2])
        return caption._replace(title=f"Race · {self.game.setup.difficulty.capitalize()}")

    def rival(self) -> Rival:
        """The ghost is where it was after as much play. Once either has ended, it is at its end."""
        ghost = self._ghost
        theirs = ghost.last_frame if self.game.over else ghost.replay.frame(self.game.tick)
        lead = self.game.score - theirs.scene.score
        notes: list[Note] = [("Even", "muted"), ("", "muted")]
        if lead:
            word = "Ahead" if lead > 0 else "Behind"
            notes = [(word, "muted"), (_short(abs(lead)), "good" if lead > 0 else "bad")]
        if theirs.tick == ghost.replay.summary.frames - 1:
            notes += [("", "muted"), ("Ended", "muted")]
        elif theirs.scene.stages != 1:
            wall = wrap(f"Wall {theirs.scene.stage + 1}", _NOTE_CELLS)
            notes += [(line, "muted") for line in ("", *wall)]
        return Rival(self._ghost.name, theirs, tuple(notes))


def _short(points: int) -> str:
    """In thousands, millions and so on, if the narrowest margin has no room for every digit."""
    figures = (f"{points // 1000**power:,}{unit}" for power, unit in enumerate(("", *"kMBT")))
    return next(figure for figure in figures if len(figure) <= _NOTE_CELLS)
