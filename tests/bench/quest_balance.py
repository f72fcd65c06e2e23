"""Bots play whole quests, without gate stages: python -m tests.bench.quest_balance [SEEDS]"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import correlation, mean, median

from termbreak.quest.actions import Action, Status
from termbreak.quest.battle import Battle
from termbreak.quest.enemies import ENEMIES, MONSTERS
from termbreak.quest.heroes import HEROES, Assassin, Knight, Wizard
from termbreak.quest.state import QuestState
from termbreak.quest.twists import TWISTS
from termbreak.rng import Rng

LIGHT, HEAVY, DEFEND, HEAL, SPECIAL = Action
Policy = Callable[[Battle, Rng], Action]
Route = Callable[[QuestState], str]


def sensible(without: Action | None = None) -> Policy:
    """Rules of thumb that use only what the battle screen shows."""

    def choose(battle: Battle, rng: Rng) -> Action:
        wishes = _wishes(battle)
        return next(a for a in wishes if a is not without and not battle.hero.refusal(a))

    return choose


def _wishes(battle: Battle):
    """The actions worth taking, the best first."""
    hero, enemy = battle.hero, battle.enemy
    unguarded = not {Status.GUARD, Status.INVISIBLE} & enemy.statuses.keys()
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


def keen(battle: Battle, rng: Rng) -> Action:
    """The sensible bot, but that it spends its reserve once that is enough to end the fight."""
    hero, enemy = battle.hero, battle.enemy
    choice = sensible()(battle, rng)
    shielded = {Status.GUARD, Status.INVISIBLE, Status.UNDYING} & enemy.statuses.keys()
    reserve = hero.mana // hero.cost(HEAVY) * hero.damage(HEAVY)[0]
    return HEAVY if choice is LIGHT and not shielded and reserve >= enemy.hp else choice


def light_only(battle: Battle, rng: Rng) -> Action:
    return LIGHT


def at_random(battle: Battle, rng: Rng) -> Action:
    return rng.choice([action for action in Action if not battle.hero.refusal(action)])


def careless(percent: int) -> Policy:
    """The sensible bot, but that this share of its actions are random."""
    careful = sensible()
    return lambda battle, rng: (at_random if rng.chance(percent) else careful)(battle, rng)


def next_enemy(quest_state: QuestState) -> str:
    """The weakest monster whose key is missing, or else the dragon."""
    return next((name for name in MONSTERS if name not in quest_state.keys), "dragon")


def grinding(monster: str, extra: int, early: bool = False) -> Route:
    """Needless wins over `monster`: before the dragon, or as soon as its key is held."""

    def choose(quest_state: QuestState) -> str:
        ready = monster in quest_state.keys if early else len(quest_state.keys) == len(MONSTERS)
        return monster if ready and quest_state.needless < extra else next_enemy(quest_state)

    return choose


@dataclass
class Tally:
    """The totals of many runs by one bot."""

    runs: int = 0
    won: list[QuestState] = field(default_factory=list)
    deaths: Counter[str] = field(default_factory=Counter)  # by enemy
    points: int = 0  # of all runs
    longest_battle: int = 0
    key_rolls: int = 0
    keys: int = 0
    fights: list[Battle] = field(default_factory=list)

    @property
    def win_rate(self) -> float:
        return 100 * len(self.won) / self.runs

    @property
    def met_dragon(self) -> int:
        return len(self.won) + self.deaths["dragon"]

    @property
    def dragon_win_rate(self) -> float:
        """Among the runs that reach it."""
        return 100 * len(self.won) / max(self.met_dragon, 1)

    def death_share(self, *enemies: str) -> float:
        return 100 * sum(self.deaths[name] for name in enemies) / self.deaths.total()

    @property
    def mean_score(self) -> float:
        return self.points / self.runs

    @property
    def winning_score(self) -> float:
        return mean(quest_state.score for quest_state in self.won) if self.won else 0

    @property
    def key_level_rng(self) -> float:
        """The correlation of a won run's score with its number of fights."""
        return correlation([run.score for run in self.won], [run.wins for run in self.won])


def play(
    hero: str, seed: int, policy: Policy, tally: Tally, route: Route = next_enemy
) -> QuestState:
    """Every bot takes the first boon on offer, which is a random one."""
    quest_state, whim = QuestState.begin(hero, seed), Rng(~seed)
    while not quest_state.over:
        name = route(quest_state)
        keyless = name not in quest_state.keys
        battle = quest_state.walk_in(name)
        while not battle.over:
            quest_state.play(policy(battle, whim))
        tally.longest_battle = max(tally.longest_battle, battle.turn)
        tally.fights.append(battle)
        if reward := quest_state.reward:
            tally.key_rolls += keyless
            tally.keys += reward.key
            quest_state.take(reward.choices[0])
    tally.runs += 1
    tally.points += quest_state.score
    if quest_state.won:
        tally.won.append(quest_state)
    else:
        tally.deaths[name] += 1
    return quest_state


def measure(hero: str, policy: Policy, seeds: int, route: Route = next_enemy) -> Tally:
    tally = Tally()
    for seed in range(seeds):
        play(hero, seed, policy, tally, route)
    return tally


POLICIES = {
    "Keen": keen,
    "Sensible": sensible(),
    **{f"Sensible, no {a.value}": sensible(a) for a in (HEAVY, DEFEND, HEAL, SPECIAL)},
    "Careless 10%": careless(10),
    "Careless 25%": careless(25),
    "Random": at_random,
    "Light Attack only": light_only,
}
ROUTES = {
    **{f"{extra} more goblins": grinding("goblin", extra) for extra in (1, 10, 20)},
    "1 goblin, early": grinding("goblin", 1, early=True),
    **{f"{extra} more vampires": grinding("vampire", extra) for extra in (1, 10, 20)},
}


def show(label: str, cells, width: int = 10) -> None:
    print(f"{label:26}" + "".join(f"{cell:>{width}}" for cell in cells), flush=True)


def show_policies(rows: dict[str, list[Tally]]) -> None:
    print("Runs won; mean score; a win's score")
    show("", HEROES, 24)
    for name, row in rows.items():
        show(
            name, (f"{t.win_rate:.1f}% {t.mean_score:6.0f} {t.winning_score:6.0f}" for t in row), 24
        )


def show_sensible(row: list[Tally]) -> None:
    show("The sensible bot", HEROES)
    for enemy in ENEMIES:
        show(f"Deaths by {enemy}", (f"{t.death_share(enemy):.1f}%" for t in row))
    show("Deaths by the monsters", (f"{t.death_share(*MONSTERS):.1f}%" for t in row))
    show("Score against fights, r", (f"{t.key_level_rng:+.2f}" for t in row))
    show("Median turns of a win", (f"{median(run.turns for run in t.won):.0f}" for t in row))
    keys, rolls = sum(t.keys for t in row), sum(t.key_rolls for t in row)
    print(f"Keys dropped: {keys} in {rolls} wins ({100 * keys / rolls:.1f}%)")


def show_twists(row: list[Tally]) -> None:
    show("Monsters, all heroes", ("fights", "lost", "turns"))
    fights = [it for t in row for it in t.fights if it.enemy.name.lower() in MONSTERS]
    for name, twist in {"no twist": None, **TWISTS}.items():
        if some := [battle for battle in fights if battle.enemy.twist is twist]:
            lost = mean(battle.enemy.alive for battle in some)
            show(name, (len(some), f"{lost:.1%}", f"{mean(it.turn for it in some):.1f}"))


def show_grinding(going_on: list[Tally], seeds: int) -> None:
    def cell(t: Tally) -> str:
        dragon = f"{t.dragon_win_rate:5.1f}% of {t.met_dragon:4}"
        return f"{t.win_rate:.1f}% {dragon} {t.mean_score:6.0f} {t.winning_score:6.0f}"

    print("Runs won; won of those that reach the dragon; mean score; a win's score")
    show("", HEROES, 38)
    show("Going on", map(cell, going_on), 38)
    for name, route in ROUTES.items():
        show(name, (cell(measure(hero, sensible(), seeds, route)) for hero in HEROES), 38)


def main(seeds: int) -> None:
    print(f"Seeds 0 to {seeds - 1}")
    rows = {
        name: [measure(hero, policy, seeds) for hero in HEROES] for name, policy in POLICIES.items()
    }
    show_policies(rows)
    print("Longest battle:", max(t.longest_battle for row in rows.values() for t in row), "turns")
    for section in (show_sensible, show_twists):
        print()
        section(rows["Sensible"])
    print()
    show_grinding(rows["Sensible"], seeds)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
