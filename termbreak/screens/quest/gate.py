"""Storming a gate: the brick stage before a fight."""

from math import ceil

from termbreak.breakout.field import TICKS_PER_SECOND
from termbreak.quest.gate import Edge
from termbreak.quest.journey import Siege
from termbreak.screens.bricks import BrickScreen
from termbreak.screens.field_view import Caption
from termbreak.screens.panels import Panels
from termbreak.screens.quest.gate_stage import LIMIT, GateGame


class GateScreen(BrickScreen):
    """However it pops, the siege ends as it stands."""

    drop_label = "Stop and go in now"

    def __init__(self, siege: Siege, hero: str, panels: Panels) -> None:
        self._stage = GateGame.of(siege, hero)
        super().__init__(self._stage, panels, paused=bool(siege.moves) and not self._stage.over)

    def caption(self) -> Caption:
        broken = self._stage.siege.broken
        seconds = ceil((LIMIT - self._stage.flown) / TICKS_PER_SECOND)
        goal = next((f"{e.label} at {e.needs}%" for e in Edge if broken < e.needs), "all won")
        caption = super().caption()
        hints = [hint for hint in caption.hints if hint[1] != "scores"]
        return Caption(f"{seconds}s · {broken}% · {goal}", None, hints)
