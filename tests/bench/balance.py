"""Prints the tables of docs/balance.md: `python -m tests.bench.balance [PART ...]`.

Each is a small sample of what the fuller benchmark of its subject measures.
"""

import sys
from functools import partial
from statistics import mean, median

from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.trial import play_out
from termbreak.quest.heroes import HEROES
from termbreak.rng import Rng
from tests.bench import bosses, levels, perks, quest_balance, steering, versus
from tests.bench.aimer import Aimer
from tests.bench.human import Human
from tests.bench.tables import heading, row
from tests.bench.tapper import Tapper
from tests.breakout.scenes import practice_game

DIFFICULTIES = ("medium", "hard")


def keys(balls=400):
    heading("Balls caught", *DIFFICULTIES)
    players = {"releases": Human, "hold": partial(Human, repeat_delay=0.5), "tap": Tapper}
    for name, player in players.items():
        row(name, *(f"{steering.share_caught(each, player, balls):.1%}" for each in DIFFICULTIES))


def clearing():
    heading("Levels", "Cleared", "Median", "Longest")
    samples = {
        "Campaign, Easy": [practice_game("easy", 0, stage) for stage in levels.STAGES],
        "Campaign, Extreme": [practice_game("extreme", 0, stage) for stage in levels.STAGES],
        "Endless, Medium": [levels.endless_game(stage, stage) for stage in range(25)],
    }
    for name, games in samples.items():
        cleared, seconds, _ = zip(*map(play_out, games), strict=True)
        times = f"{median(seconds):.0f} s", f"{max(seconds):.0f} s"
        row(name, f"{sum(cleared)} of {len(games)}", *times)


def fights(seeds=16):
    heading("Boss", "Lives lost", "Median time", "The aimer's")
    for name in bosses.BOSSES:
        played = [bosses.fight(name, "hard", seed, Human) for seed in range(seeds)]
        lost, seconds = [each["lost"] for each in played], [each["seconds"] for each in played]
        aimed = [bosses.fight(name, "hard", seed, Aimer)["seconds"] for seed in range(3)]
        row(name, f"{mean(lost):.1f}", f"{median(seconds):.0f} s", f"{median(aimed):.0f} s")


def builds(walls=31):
    seeds, names = range(walls), [*PERKS]
    hands = {
        "One perk": [(names[seed % len(names)],) for seed in seeds],
        "Six at random": [tuple(Rng(seed).shuffled(names)[:6]) for seed in seeds],
        **{name: [wishes[:6]] * walls for name, wishes in perks.BUILDS.items()},
    }
    without = [perks.wall_score(seed, ()) for seed in seeds]
    heading("Holding", "Score, against no perk")
    for name, held in hands.items():
        scores = [perks.wall_score(seed, held[seed]) for seed in seeds]
        row(name, "{:.1f} ± {:.1f}".format(*perks.ratio(scores, without)))


def matches(count=20):
    heading("First seat, second seat", "First wins", "Longest round")
    for name in [*versus.PAIRINGS][:3]:
        played = [versus.match(versus.PAIRINGS[name], number) for number in range(count)]
        won, rounds, _ = zip(*played, strict=True)
        row(name, f"{sum(won)} of {count}", f"{max(map(max, rounds)):.0f} s")


def heroes(seeds=300):
    heading("Runs won", *HEROES)
    for name in ("Sensible", "Careless 10%", "Light Attack only"):
        tallies = [quest_balance.measure(it, quest_balance.POLICIES[name], seeds) for it in HEROES]
        row(name, *(f"{tally.win_rate:.0f}%" for tally in tallies))


PARTS = {part.__name__: part for part in (keys, clearing, fights, builds, matches, heroes)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
