"""The player of a replay, as the rival in a race."""

from textwrap import wrap

from termbreak.breakout.game import Game
from termbreak.screens.field.rival_view import MINIATURE_COLUMNS, Note, Rival
from termbreak.session.play.race import Ghost

_NOTE_CELLS = min(MINIATURE_COLUMNS)


def ghost_rival(ghost: Ghost, game: Game) -> Rival:
    """The ghost is where it was after as much play. Once either has ended, it is at its end."""
    theirs = ghost.last_frame if game.over else ghost.replay.frame(game.tick)
    lead = game.score - theirs.scene.score
    notes: list[Note] = [("Even", "muted"), ("", "muted")]
    if lead:
        word = "Ahead" if lead > 0 else "Behind"
        notes = [(word, "muted"), (_short(abs(lead)), "good" if lead > 0 else "bad")]
    if theirs.tick == ghost.replay.summary.frames - 1:
        notes += [("", "muted"), ("Ended", "muted")]
    elif theirs.scene.stages != 1:
        wall = wrap(f"Wall {theirs.scene.stage + 1}", _NOTE_CELLS)
        notes += [(line, "muted") for line in ("", *wall)]
    return Rival(ghost.name, theirs, tuple(notes))


def _short(points: int) -> str:
    """In thousands, millions and so on, if the narrowest margin has no room for every digit."""
    figures = (f"{points // 1000**power:,}{unit}" for power, unit in enumerate(("", *"kMBT")))
    return next(figure for figure in figures if len(figure) <= _NOTE_CELLS)
