"""The screen of a race: a game that counts, with a replay's player beside it."""

from termbreak.screens.field.captions import Caption
from termbreak.screens.field.rival_view import Note, Rival
from termbreak.screens.play.game_screen import GameScreen
from termbreak.screens.play.rival_screen import RivalScreen
from termbreak.screens.widgets.hints import Hint
from termbreak.session.race import Ghost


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
            word, figure = "Ahead" if lead > 0 else "Behind", f"{abs(lead):,}"
            short = figure if len(figure) <= 7 else f"{abs(lead) // 1000}k"
            notes = [(word, "muted"), (short, "good" if lead > 0 else "bad")]
        if theirs.tick == ghost.replay.summary.frames - 1:
            notes += [("", "muted"), ("Ended", "muted")]
        elif theirs.scene.stages != 1:
            notes += [("", "muted"), (f"Wall {theirs.scene.stage + 1}", "muted")]
        return Rival(self._ghost.name, theirs, tuple(notes))
