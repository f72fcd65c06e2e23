"""One fight: the hero acts, then the enemy does what it announced."""

from dataclasses import dataclass

from termbreak.quest.actions import Action, Refused, Status
from termbreak.quest.enemies import Enemy
from termbreak.quest.events import (
    Fell,
    HealInterrupted,
    HurtByAilment,
    QuestEvent,
    StatusGained,
    Struck,
    TurnSkipped,
)
from termbreak.quest.heroes import Player
from termbreak.quest.twists import Turn, rise
from termbreak.rng import Rng

# Fury grows without limit, so no run of guards and heals can last for ever.
FURY_TURN = 15
FURY_STEP = 5


@dataclass
class Battle:
    """The state of one fight, played a turn at a time."""

    hero: Player
    enemy: Enemy
    rng: Rng
    intent: Action  # what the enemy will do after the hero's next action
    turn: int = 0  # how many have been played
    wounds: int = 0  # all the HP that the hero has lost, healed or not

    @classmethod
    def begin(cls, hero: Player, enemy: Enemy, rng: Rng) -> "Battle":
        return cls(hero, enemy, rng, enemy.plan(0, rng))

    @property
    def over(self) -> bool:
        return not (self.hero.alive and self.enemy.alive)

    def play(self, action: Action) -> list[QuestEvent]:
        if reason := "The fight is over." if self.over else self.hero.refusal(action):
            raise Refused(reason)
        self.turn += 1
        events = self.hero.perform(action, self.enemy, self.rng)
        if not self.over:
            events += self._answer(action)
        events += rise(self.enemy)
        if not self.over:
            events += self.hero.suffer()
        blows = [event for event in events if isinstance(event, Struck | HurtByAilment)]
        self.wounds += sum(blow.damage for blow in blows if blow.who is self.hero)
        if self.over:
            return [*events, Fell(self.enemy if self.hero.alive else self.hero)]
        if twist := self.enemy.twist:
            events += twist.after_turn(Turn(self.turn, self.hero, self.enemy, events))
        events += self._enrage()
        self.intent = self.enemy.plan(self.turn, self.rng)
        return events

    def _enrage(self) -> list[QuestEvent]:
        start = 1 if self.enemy.twist and self.enemy.twist.furious else FURY_TURN
        if self.turn >= start:
            self.enemy.mark(Status.FURY, (self.turn - start + 1) * FURY_STEP)
        return [StatusGained(self.enemy, Status.FURY)] if self.turn == start else []

    def _answer(self, action: Action) -> list[QuestEvent]:
        """Play the enemy's turn. A stopped action still costs its mana, so it cannot repeat."""
        stunned = self.enemy.wear_off(Status.STUNNED)
        if stunned or (action is Action.HEAVY and self.intent is Action.HEAL):
            self.enemy.mana -= self.enemy.cost(self.intent)
            return [TurnSkipped(self.enemy) if stunned else HealInterrupted(self.enemy)]
        return self.enemy.perform(self.intent, self.hero, self.rng)
