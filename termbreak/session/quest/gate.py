"""Storming a gate: where the quest and the brick rules meet."""

from termbreak.breakout.command import Command, pack_command, unpack_command
from termbreak.breakout.game import RULES_VERSION
from termbreak.breakout.gate import Gate
from termbreak.quest.state import GateProgress
from termbreak.session.events import GameKind
from termbreak.session.play.game import SAVE_EVERY
from termbreak.session.play.recorded_game import RecordedGame
from termbreak.session.quest.session import QuestSession


class GateSession(RecordedGame):
    """The game at a gate. It keeps `progress` up to date, so that saving the quest saves it."""

    game: Gate

    def __init__(self, quest: QuestSession, progress: GateProgress) -> None:
        """A saved game is found again by playing its moves.

        Under other rules they would give another game, so it starts afresh with its wounds kept.
        """
        self._quest = quest
        self.progress = progress
        self.continued = bool(progress.moves)
        if not progress.moves or progress.rules != RULES_VERSION:
            progress.moves, progress.rules = [], RULES_VERSION
        hero = quest.quest_state.hero
        boons = [boon.label for boon in hero.boons]
        gate = Gate.before(progress.enemy, hero.name, progress.seed, boons)
        for move in progress.moves:
            gate.step(unpack_command(move))
        super().__init__(gate, GameKind.GATE, quest.events)

    @property
    def unsaved(self) -> bool:
        return self._quest.problem is not None

    def step(self, command: Command) -> None:
        self.advance(command)
        self.progress.broken = max(self.progress.broken, self.game.broken)
        self.progress.blows = max(self.progress.blows, self.game.blows)
        self.progress.moves.append(pack_command(command))
        if self.game.tick % SAVE_EVERY == 0:
            self.save_soon()

    def save_soon(self) -> None:
        self._quest.save_soon()
