"""Storming a gate: the brick stage before a fight."""

from math import ceil

from termbreak.breakout.events import GameEvent
from termbreak.breakout.field import TICKS_PER_SECOND, WALL_DEPTH, WIDTH
from termbreak.breakout.game import Command
from termbreak.quest.gate import Edge, edges
from termbreak.quest.journey import Siege
from termbreak.screens.bricks import SAVE_EVERY, BrickScreen
from termbreak.screens.field_view import Caption
from termbreak.screens.panels import Panels
from termbreak.screens.quest.gate_stage import LIMIT, GateGame
from termbreak.screens.screen import Move, Screen
from termbreak.storage.quest_save import Run


class GateScreen(BrickScreen):
    """However it pops, the siege ends as it stands."""

    drop_label = "Stop and go in now"

    def __init__(self, run: Run, siege: Siege, panels: Panels) -> None:
        self._run = run
        self._siege = siege
        self._stage = GateGame.of(siege, run.journey.hero.name)
        self._won = edges(siege.broken)
        super().__init__(self._stage, panels, paused=bool(siege.moves) and not self._stage.over)

    def caption(self) -> Caption:
        seconds = ceil((LIMIT - self._stage.flown) / TICKS_PER_SECOND)
        goal = next((f" · next {edge.needs}%" for edge in Edge if edge not in self._won), "")
        hints = [hint for hint in super().caption().hints if hint[1] != "scores"]
        warning = "Cannot save this quest" if self._run.problem else ""
        return Caption(f"{seconds}s · gate {self._siege.broken}%{goal}", None, hints, warning)

    def stepped(self, command: Command, events: list[GameEvent]) -> None:
        if self.game.tick % SAVE_EVERY == 0:
            self._run.save_soon()
        if events and (won := edges(self._siege.broken)) != self._won:
            self._won = won
            self.view.decor.say(WIDTH / 2, WALL_DEPTH, f"You gain {won[-1].label}")

    def interrupt(self, panel: Screen) -> Move:
        self._run.save()
        return super().interrupt(panel)
