"""The play options of a solo game or a race, and the way from its end to the next."""

from collections.abc import Callable
from functools import partial

from termbreak.breakout.content.lands import LANDS, land_of, land_start
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.panels.onward import Onward
from termbreak.screens.play.ghost import ghost_rival
from termbreak.screens.play.options import PlayOptions, QuitKey
from termbreak.screens.play.pause import PauseItem
from termbreak.screens.screen import Home, Move, Pop, Push, Quit, Screen
from termbreak.session.activity import Activity, Doing
from termbreak.session.play.game import GameSession
from termbreak.session.play.result import Result
from termbreak.session.prefs import Prefs


def solo_options(
    session: GameSession,
    prefs: Prefs,
    again: Callable[[int], Move],
    leave: Callable[[], Move],
    ending: Callable[[Result, Callable[[], Move]], Screen],
    suggested: Onward | None,
) -> PlayOptions:
    """`again` starts another such game from a stage. `leave` is the way on from the result.

    `ending` builds what a won campaign shows first, given the way on from there.
    `suggested` is another game for the result to lead to.
    """
    game, ghost = session.game, session.ghost
    title = f"Race · {game.setup.difficulty.capitalize()}" if ghost else session.table.caption
    restart = partial(again, game.setup.first_stage)
    record_stands = (session.high_score or 0) > max(game.score, 0)

    usual = Caption(title, session.high_score)

    def caption() -> Caption:
        shown = usual._replace(warning="Cannot save this game") if session.unsaved else usual
        if ghost and ghost.other_rules and session.frame.scene.countdown:
            return shown._replace(remark=f"Ghost from {ghost.other_rules}")
        return shown

    def news() -> str:
        nonlocal record_stands
        if record_stands and game.score > (session.high_score or 0):
            record_stands = False
            return "New record!"
        return ""

    def finished(quiet_ticks: int) -> Move:
        from termbreak.screens.panels.result import ResultPanel

        if session.being_entered:
            return None
        if not (result := session.result):  # another window has the game
            return Quit()
        if result.won and game.setup.mode.keeps_progress and not ghost:
            # The key that skips it may be pressed again, and must not be typed into the name.
            panel = ResultPanel(result, prefs, restart, leave, quiet_ticks=0)
            return Push(ending(result, partial(Push, panel)))
        onward = suggested
        lost = not (result.won or result.race)
        if lost and game.setup.mode.keeps_progress and land_start(game.stage):
            onward = Onward("c", f"from {LANDS[land_of(game.stage)]}", partial(again, game.stage))
        return Push(ResultPanel(result, prefs, restart, leave, quiet_ticks, onward))

    def drop() -> Move:
        session.drop()
        return Home()

    go = "Save and go" if session.lasting else "Go"
    return PlayOptions(
        caption,
        finished,
        QuitKey("Save and quit" if session.lasting else "Give up and quit"),
        ways_out=[
            PauseItem("t", "Restart", lambda: Pop(restart)),
            PauseItem("n", "New Game", drop),
            PauseItem("m", f"{go} to start screen", Home),
        ],
        table=session.table,
        rival=partial(ghost_rival, ghost, game) if ghost else None,
        news=news,
        activity=Activity(Doing.PLAYING, title),
        public=True if ghost else None,  # in an arcade, a ghost is always from the board
    )
