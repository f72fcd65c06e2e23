"""A whole run: the fights chosen, the keys and boons won, and the score."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from termbreak.quest.actions import Action, Refused
from termbreak.quest.battle import Battle
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import ENEMIES, MONSTERS, Dragon, Enemy
from termbreak.quest.events import QuestEvent
from termbreak.quest.gate import grant_advantages, take_blows
from termbreak.quest.heroes import HEROES, Player
from termbreak.quest.rating import FightReport, Rating, average
from termbreak.quest.twists import Twist, next_twist
from termbreak.rng import Rng

KEY_CHANCE = 50
OFFER_SIZE = 3
NEEDLESS_RANKS = 2  # that a needless win gives the enemies: more than its reward is worth
KEY_POINTS = 1000
DRAGON_POINTS = 5000
MARK_POINTS = 10  # for each mark of speed or health
NEEDLESS_POINTS = 100  # of speed, lost by each needless win


@dataclass
class Reward:
    """What a win paid. It is kept until a boon is chosen."""

    monster: str
    key: bool
    levelled: bool
    offer: list[Boon]  # empty once the hero has all there is
    report: FightReport | None = None  # an old save has none

    @property
    def choices(self) -> Sequence[Boon | None]:
        return self.offer if self.offer else (None,)


@dataclass
class GateProgress:
    """How the storming of a gate stands. The session plays the stage, and updates this."""

    enemy: str
    seed: int
    broken: int = 0  # percent
    moves: list[int] = field(default_factory=list)  # the stage's own record of the play so far
    rules: int = 0  # the stage's own note of the rules that those moves were made under
    blows: int = 0  # that the hero has taken there


@dataclass
class QuestState:
    """One run of the quest.

    At most one of `gate`, `battle` and `reward` is set. With none, the hero is on the map.
    """

    hero: Player
    rng: Rng
    keys: list[str] = field(default_factory=list)
    wins: int = 0
    turns: int = 0
    gate: GateProgress | None = None
    battle: Battle | None = None  # the last one of a run stays
    reward: Reward | None = None
    needless: int = 0  # wins over a monster whose key was already held
    rank: int = 0  # how far the enemies have grown
    twists: dict[str, Twist] = field(default_factory=dict)  # of each monster's next fight
    ratings: dict[str, list[Rating]] = field(default_factory=dict)  # of the wins that count

    @classmethod
    def begin(cls, hero: str, seed: int) -> "QuestState":
        return cls(HEROES[hero](), Rng(seed))

    @property
    def begun(self) -> bool:
        return bool(self.turns) or not self.on_map

    @property
    def on_map(self) -> bool:
        return not (self.gate or self.battle or self.reward)

    @property
    def over(self) -> bool:
        return self.battle is not None and self.battle.over

    @property
    def won(self) -> bool:
        return self.over and self.hero.alive

    @property
    def report(self) -> dict[str, Rating]:
        """A rating for each enemy overcome: an average, so the luck of the keys drops out."""
        overcome = [name for name in MONSTERS if name in self.keys] + ["dragon"] * self.won
        return {name: average(self.ratings.get(name, [])) for name in overcome}

    @property
    def points(self) -> dict[str, int]:
        """The parts of the score."""
        ratings = self.report.values()
        speed = MARK_POINTS * sum(rating.speed for rating in ratings)
        return {
            "Keys": KEY_POINTS * len(self.keys),
            "Dragon": DRAGON_POINTS * self.won,
            "Speed": max(speed - NEEDLESS_POINTS * self.needless, 0),
            "Health": MARK_POINTS * sum(rating.health for rating in ratings),
        }

    @property
    def score(self) -> int:
        return sum(self.points.values())

    def enemy(self, name: str) -> Enemy:
        """That enemy as it would be met now: every win makes them all a little stronger."""
        return ENEMIES[name](self.rank, self.twists.get(name))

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

    def storm(self, enemy: str) -> GateProgress:
        if reason := self.refusal(enemy):
            raise Refused(reason)
        self.gate = GateProgress(enemy, self.rng.next())
        return self.gate

    def end_gate(self) -> Battle:
        """End the gate stage as it stands, and start the fight."""
        if not (gate := self.gate):
            raise Refused("No gate is being stormed.")
        self.gate = None
        battle = self.walk_in(gate.enemy)
        grant_advantages(battle, gate.broken)
        take_blows(battle, gate.blows)
        return battle

    def play(self, action: Action) -> list[QuestEvent]:
        if not (battle := self.battle):
            raise Refused("There is nothing to fight here.")
        events = battle.play(action)
        self.turns += 1
        if not battle.enemy.alive:
            name, report = battle.enemy.name.lower(), FightReport.of(battle)
            if name not in self.keys:  # or easy wins could be farmed to lift the average
                self.ratings.setdefault(name, []).append(report.rating)
            if not isinstance(battle.enemy, Dragon):
                self._give_reward(battle.enemy, report)
        return events

    def take(self, boon: Boon | None) -> None:
        """Choose from the offer (None if it is empty), rest, and return to the map."""
        if not self.reward or boon not in self.reward.choices:
            raise Refused("That is not on offer.")
        if boon:
            self.hero.boons.append(boon)
        self.reward = None
        self.hero.rest()

    def _give_reward(self, enemy: Enemy, report: FightReport) -> None:
        monster, level = enemy.name.lower(), self.hero.level
        needless = monster in self.keys
        self.needless += needless
        self.rank += NEEDLESS_RANKS if needless else 1
        key = not needless and self.rng.chance(KEY_CHANCE)
        if key:
            self.keys.append(monster)
        self.wins += 1
        self.twists[monster] = next_twist(monster, self.twists, self.rng)
        self.hero.experience += enemy.experience
        left = [boon for boon in Boon if self.hero.boons.count(boon) < MAX_STACK]
        offer = self.rng.shuffled(left)[:OFFER_SIZE]
        self.reward = Reward(monster, key, self.hero.level > level, offer, report)
        self.battle = None
