"""The play options of a gate: the brick game against a boss before a fight."""

from collections.abc import Callable
from math import ceil

from termbreak.breakout.gate import LIMIT
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.quest.gate import Advantage, advantages, hurt
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.play.options import PlayOptions, QuitKey
from termbreak.screens.play.pause import PauseItem
from termbreak.screens.screen import Move, Pop, Replace
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.session.quest.gate import GateSession


def gate_options(session: GateSession, end_gate: Callable[[], Move], leave: Move) -> PlayOptions:
    """`end_gate` ends the gate as it stands, and `leave` keeps it for later."""
    progress, go_in = session.progress, Pop(end_gate)
    won = advantages(progress.broken)

    def caption() -> Caption:
        seconds = ceil((LIMIT - session.game.elapsed) / TICKS_PER_SECOND)
        prize = next((it.label for it in Advantage if it not in won), "all won")
        hp = 100 - hurt(progress.blows)
        stakes = ("Time", f"{seconds}s"), ("HP", f"{hp}%"), ("Next wound", prize)
        warning = "Cannot save this quest" if session.unsaved else ""
        return Caption("", warning=warning, tallied=False, stakes=stakes)

    def news() -> str:
        nonlocal won
        before, won = won, advantages(progress.broken)
        return "" if won == before else f"You gain {won[-1].label}"

    def ask_to_stop() -> Move:
        choices = [
            Choice("Storm on", "", Pop),
            Choice("Go in now", "there is no way back", lambda: Pop(lambda: go_in)),
        ]
        return Replace(ChoicePanel("Stop storming?", choices))

    ways_out = [
        PauseItem("n", "Stop and go in now", ask_to_stop),
        PauseItem("m", "Save and leave the quest", lambda: Pop(lambda: leave)),
    ]
    quit_key = QuitKey("Save and quit")
    return PlayOptions(caption, lambda quiet_ticks: go_in, quit_key, ways_out, news=news)
