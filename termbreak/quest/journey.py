"""A whole run: the fights chosen, the keys and boons won, and the score."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from termbreak.quest.actions import Action, Refused
from termbreak.quest.battle import Battle
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import ENEMIES, MONSTERS, Dragon, Enemy
from termbreak.quest.events import Event
from termbreak.quest.gate import grant_edges
from termbreak.quest.heroes import HEROES, Player
from termbreak.rng import Rng

KEY_CHANCE = 50
OFFER_SIZE = 3
KEY_POINTS = 1000
DRAGON_POINTS = 5000
PAR_TURNS = 300
TURN_POINTS = 20  # for each turn under par, in a run that is won


@dataclass
class Spoils:
    """What a win paid. It waits until a boon is chosen."""

    monster: str
    key: bool
    levelled: bool
    offer: list[Boon]  # empty once the hero has all there is

    @property
    def choices(self) -> Sequence[Boon | None]:
        return self.offer if self.offer else (None,)


@dataclass
class Siege:
    """A gate being stormed. The stage is played elsewhere, which reports how it stands."""

    enemy: str
    seed: int
    broken: int = 0  # percent
    moves: list[int] = field(default_factory=list)  # the stage's own record of the play so far
    rules: int = 0  # the stage's own note of the rules that those moves were made under


@dataclass
class Journey:
    """At most one of `siege`, `battle` and `spoils` is set; with none, the hero is on the map."""

    hero: Player
    rng: Rng
    keys: list[str] = field(default_factory=list)
    wins: int = 0
    turns: int = 0
    siege: Siege | None = None
    battle: Battle | None = None  # the last one of a run stays
    spoils: Spoils | None = None

    @classmethod
    def begin(cls, hero: str, seed: int) -> "Journey":
        return cls(HEROES[hero](), Rng(seed))

    @property
    def begun(self) -> bool:
        return bool(self.turns) or not self.on_map

    @property
    def on_map(self) -> bool:
        return not (self.siege or self.battle or self.spoils)

    @property
    def over(self) -> bool:
        return self.battle is not None and self.battle.over

    @property
    def won(self) -> bool:
        return self.over and self.hero.alive

    @property
    def points(self) -> dict[str, int]:
        """The parts of the score. Wins are not among them, so farming only costs turns."""
        return {
            "Keys": KEY_POINTS * len(self.keys),
            "Dragon": DRAGON_POINTS * self.won,
            "Speed": TURN_POINTS * max(PAR_TURNS - self.turns, 0) * self.won,
        }

    @property
    def score(self) -> int:
        return sum(self.points.values())

    def enemy(self, name: str) -> Enemy:
        """That enemy as it would be met now: every win makes them all a little stronger."""
        return ENEMIES[name](rank=self.wins)

    def refusal(self, enemy: str) -> str | None:
        """Why the hero cannot go to that enemy now, if so."""
        if not self.on_map:
            return "Finish what you have begun first."
        if enemy not in MONSTERS and len(self.keys) < len(MONSTERS):
            return f"The way to the dragon is locked: you hold {len(self.keys)} of the 3 keys."
        return None

    def walk_in(self, enemy: str) -> Battle:
        if reason := self.refusal(enemy):
            raise Refused(reason)
        self.battle = Battle.begin(self.hero, self.enemy(enemy), self.rng)
        return self.battle

    def storm(self, enemy: str) -> Siege:
        if reason := self.refusal(enemy):
            raise Refused(reason)
        self.siege = Siege(enemy, self.rng.next())
        return self.siege

    def breach(self) -> Battle:
        """End the siege as it stands, and start the fight."""
        if not (siege := self.siege):
            raise Refused("No gate is being stormed.")
        self.siege = None
        battle = self.walk_in(siege.enemy)
        grant_edges(battle, siege.broken)
        return battle

    def play(self, action: Action) -> list[Event]:
        if not (battle := self.battle):
            raise Refused("There is nothing to fight here.")
        events = battle.play(action)
        self.turns += 1
        if not battle.enemy.alive and not isinstance(battle.enemy, Dragon):
            self._loot(battle.enemy)
        return events

    def take(self, boon: Boon | None) -> None:
        """Choose from the offer (None if it is empty), rest, and return to the map."""
        if not self.spoils or boon not in self.spoils.choices:
            raise Refused("That is not on offer.")
        if boon:
            self.hero.boons.append(boon)
        self.spoils = None
        self.hero.rest()

    def _loot(self, enemy: Enemy) -> None:
        monster, level = enemy.name.lower(), self.hero.level
        key = monster not in self.keys and self.rng.chance(KEY_CHANCE)
        if key:
            self.keys.append(monster)
        self.wins += 1
        self.hero.experience += enemy.experience
        left = [boon for boon in Boon if self.hero.boons.count(boon) < MAX_STACK]
        offer = self.rng.shuffled(left)[:OFFER_SIZE]
        self.spoils = Spoils(monster, key, self.hero.level > level, offer)
        self.battle = None
