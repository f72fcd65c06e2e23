"""Bots play whole quests, without gate stages: python -m tests.bench.quest_balance [SEEDS]"""

import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median

from termbreak.quest.actions import Action, Status
from termbreak.quest.battle import Battle
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.heroes import HEROES, Assassin, Knight, Wizard
from termbreak.quest.journey import Journey
from termbreak.rng import Rng

LIGHT, HEAVY, DEFEND, HEAL, SPECIAL = Action
Policy = Callable[[Battle, Rng], Action]


def sensible(without: Action | None = None) -> Policy:
    """Rules of thumb that use only what the battle screen shows."""

    def choose(battle: Battle, rng: Rng) -> Action:
        wishes = _wishes(battle)
        return next(a for a in wishes if a is not without and not battle.hero.refusal(a))

    return choose


def _wishes(battle: Battle):
    """The actions worth taking, the best first."""
    hero, enemy = battle.hero, battle.enemy
    unguarded = Status.GUARD not in enemy.statuses
    covered = Status.GUARD in hero.statuses or Status.INVISIBLE in hero.statuses
    threat = 0 if covered or Status.STUNNED in enemy.statuses else enemy.damage(battle.intent)[1]

    flush = hero.mana >= 75  # below this, mana is kept for emergencies
    if unguarded:
        yield from (a for a in (LIGHT, HEAVY, SPECIAL) if hero.damage(a)[0] >= enemy.hp)
    if threat and battle.intent is SPECIAL:
        thwarts = isinstance(hero, Assassin) or (isinstance(hero, Knight) and unguarded)
        if thwarts and hero.mana >= hero.cost(SPECIAL) + hero.cost(HEAVY):
            yield SPECIAL
        yield DEFEND
    if unguarded and (battle.intent is HEAL or Status.POISED in hero.statuses):
        yield HEAVY
    if hero.hp - threat < hero.max_hp * 0.1:
        yield HEAL
    if unguarded and flush:
        if hero.hp < hero.max_hp * 0.9 if isinstance(hero, Wizard) else battle.intent is HEAVY:
            yield SPECIAL
        yield HEAVY
    yield LIGHT


def light_only(battle: Battle, rng: Rng) -> Action:
    return LIGHT


def at_random(battle: Battle, rng: Rng) -> Action:
    return rng.choice([action for action in Action if not battle.hero.refusal(action)])


def next_enemy(journey: Journey) -> str:
    """The weakest monster whose key is missing, or else the dragon."""
    return next((name for name in MONSTERS if name not in journey.keys), "dragon")


@dataclass
class Tally:
    runs: int = 0
    won_turns: list[int] = field(default_factory=list)
    longest_battle: int = 0
    key_rolls: int = 0
    keys: int = 0

    @property
    def win_rate(self) -> float:
        return 100 * len(self.won_turns) / self.runs


def play(hero: str, seed: int, policy: Policy, tally: Tally) -> Journey:
    """Every bot takes the first boon on offer, which is a random one."""
    journey, whim = Journey.begin(hero, seed), Rng(~seed)
    while not journey.over:
        battle = journey.walk_in(next_enemy(journey))
        while not battle.over:
            journey.play(policy(battle, whim))
        tally.longest_battle = max(tally.longest_battle, battle.turn)
        if spoils := journey.spoils:
            tally.key_rolls += 1
            tally.keys += spoils.key
            journey.take(spoils.offer[0] if spoils.offer else None)
    tally.runs += 1
    if journey.won:
        tally.won_turns.append(journey.turns)
    return journey


def measure(hero: str, policy: Policy, seeds: int) -> Tally:
    tally = Tally()
    for seed in range(seeds):
        play(hero, seed, policy, tally)
    return tally


POLICIES = {
    "Sensible": sensible(),
    **{f"Sensible, no {a.value}": sensible(a) for a in (HEAVY, DEFEND, HEAL, SPECIAL)},
    "Random": at_random,
    "Light Attack only": light_only,
}


def main(seeds: int) -> None:
    print(f"{f'Runs won, of {seeds}':22}" + "".join(f"{hero:>10}" for hero in HEROES))
    rows = {}
    for name, policy in POLICIES.items():
        row = rows[name] = [measure(hero, policy, seeds) for hero in HEROES]
        print(f"{name:22}" + "".join(f"{tally.win_rate:9.1f}%" for tally in row), flush=True)
    best = rows["Sensible"]
    print(f"{'Median turns of a win':22}" + "".join(f"{median(t.won_turns):10.0f}" for t in best))
    print("Longest battle:", max(t.longest_battle for row in rows.values() for t in row), "turns")
    keys, rolls = sum(t.keys for t in best), sum(t.key_rolls for t in best)
    print(f"Keys dropped: {keys} in {rolls} wins ({100 * keys / rolls:.1f}%)")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
