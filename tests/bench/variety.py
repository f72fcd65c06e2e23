"""Whether kits, fusions and rules of the day are fair: `python -m tests.bench.variety [PART N]`.

The parts are named in PARTS, and N is the size of a sample. With neither, all of them run.
"""

import sys
from datetime import date, timedelta
from functools import cache, partial
from itertools import count, islice
from statistics import mean, median

from termbreak.breakout import Command, Game, new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS
from tests.bench.aimer import Aimer
from tests.bench.human import Human
from tests.bench.perks import ratio, stage_of, wall_game
from tests.bench.tables import heading, row
from tests.breakout.scenes import daily_game


def played(game, player):
    while not game.over:
        player.play(game)
    return game


def kit_game(kit, seed):
    return Game.begin(new_game("medium", seed, "endless").setup._replace(kit=kit))


def kits(runs=300, only=KITS):
    """The model player's whole runs of Endless."""
    heading("Kit", "Median score", "Of standard", "Mean last level", "Median time")
    standard = None
    for kit in only:
        games = [played(kit_game(kit, seed), Human(seed)) for seed in range(runs)]
        middle = median(game.score for game in games)
        standard = standard or middle
        reached, seconds = mean(it.stage + 1 for it in games), median(it.tick / 60 for it in games)
        row(kit, f"{middle:,.0f}", f"{middle / standard:.2f}", f"{reached:.1f}", f"{seconds:.0f} s")


def pair_score(name, seed, fused):
    game = wall_game(seed, stage_of(seed), FUSIONS[name].perks)
    if not fused:
        game.field.holdings = game.field.holdings._replace(fusions=())
        game.field.update_stats()
    return played(game, Human(seed)).score


def fusions(walls=300, only=FUSIONS):
    """What each adds to the model player's score on a wall, over its two perks unfused."""
    heading("Fusion", "Gain", "Standard error")
    gains = []
    for name in only:
        scores = ([pair_score(name, it, fused) for it in range(walls)] for fused in (True, False))
        times, error = ratio(*scores)
        gains.append(times - 1)
        row(name, f"{times - 1:+.0%}", f"{error:.0%}")
    print(f"\nLeast {min(gains):+.0%}, median {median(gains):+.0%}, most {max(gains):+.0%}.")


@cache
def day(number):
    return str(date(2027, 1, 1) + timedelta(number))


def days_with(rule):
    return (day(it) for it in count() if daily_game("easy", day(it)).setup.rule == rule)


def rules(days=7):
    """Seven days of a rule meet every kit. The aimer tries a day that the autopilot loses."""
    heading(f"Days won, of {days}", *DIFFICULTIES)
    for rule in DAY_RULES:
        dates, cells = list(islice(days_with(rule), days)), []
        for difficulty in DIFFICULTIES:
            cells.append(sum(map(partial(can_be_won, difficulty), dates)))
        row(rule, *cells)


def can_be_won(difficulty, on):
    bots = (Autopilot(0), Autopilot(1), Aimer(0), Aimer(1))
    return any(played(daily_game(difficulty, on), bot).won for bot in bots)


def parked(runs=20):
    """Nobody touches the keys."""
    heading("No input", "Games", "Walls cleared in all", "Most in one game")
    samples = {
        "Endless, each kit": [kit_game(kit, seed) for kit in KITS for seed in range(runs)],
        "Endless, each fusion": [fused_game(it, seed) for it in FUSIONS for seed in range(runs)],
        "Daily, each kit with each rule": [
            daily_game("medium", day(number)) for number in range(len(KITS) * len(DAY_RULES))
        ],
    }
    for name, games in samples.items():
        for game in games:
            while not game.over:
                game.step(Command())
        cleared = [game.stage - game.setup.first_stage + game.won for game in games]
        row(name, len(games), sum(cleared), max(cleared))


def fused_game(name, seed):
    """Endless from the first level at which the fusion can be held."""
    game = Game.begin(new_game("medium", seed, "endless").setup.starting_at(2))
    game.field.hold(*FUSIONS[name].perks)
    return game


PARTS = {part.__name__: part for part in (kits, fusions, rules, parked)}

if __name__ == "__main__":
    if sys.argv[1:]:
        PARTS[sys.argv[1]](*map(int, sys.argv[2:]))
    else:
        for part in PARTS.values():
            part()
