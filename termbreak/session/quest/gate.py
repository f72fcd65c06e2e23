"""Storming a gate: where the quest and the brick rules meet."""

from termbreak.breakout.command import Command, pack_command, unpack_command
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import RULES_VERSION
from termbreak.breakout.gate import Gate
from termbreak.quest.state import GateProgress
from termbreak.session.play.game import SAVE_EVERY
from termbreak.session.quest.session import QuestSession


class GateSession:
    """It keeps `siege` up to date, so that saving the quest saves the stage."""

    def __init__(self, quest: QuestSession, siege: GateProgress) -> None:
        """The stage is found again by playing its moves.

        Under other rules they would give another game, so it starts afresh with its stakes kept.
        """
        self._quest = quest
        self.siege = siege
        self.continued = bool(siege.moves)
        if not siege.moves or siege.rules != RULES_VERSION:
            siege.moves, siege.rules = [], RULES_VERSION
        hero = quest.quest_state.hero
        boons = [boon.label for boon in hero.boons]
        self.gate = Gate.begin(siege.enemy, hero.name, siege.seed, boons)
        self.game = self.gate.game
        for move in siege.moves:
            self.gate.step(unpack_command(move))
        self._camera = Camera(self.game)
        self.frame = self._camera.shoot()

    @property
    def over(self) -> bool:
        return self.gate.over

    @property
    def unsaved(self) -> bool:
        return self._quest.problem is not None

    def step(self, command: Command) -> None:
        self.frame = self._camera.shoot(self.gate.step(command))
        self.siege.broken = max(self.siege.broken, self.gate.broken)
        self.siege.blows = max(self.siege.blows, self.gate.blows)
        self.siege.moves.append(pack_command(command))
        if self.game.tick % SAVE_EVERY == 0:
            self.save_soon()

    def note_assisted(self) -> None:
        """A gate enters no table."""

    def save_soon(self) -> None:
        self._quest.save_soon()
