"""Whether kits, fusions and rules of the day are fair: `python -m tests.bench.variety [PART N]`.

The parts are named in PARTS, and N is the size of a sample. With neither, all of them run.
"""

import sys
from datetime import date, timedelta
from functools import cache, partial
from itertools import count, islice
from math import sqrt
from statistics import correlation, median

from termbreak.breakout import Command, Game, new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS
from tests.bench.aimer import Aimer
from tests.bench.human import Human
from tests.bench.perks import ratio, stage_of, wall_game
from tests.bench.skill import ranks
from tests.bench.tables import heading, row
from tests.breakout.scenes import daily_game

ENOUGH = 7_000_000  # a run stops at this score, which leaves a lower median as it is


def played(game, player):
    while not game.over:
        player.play(game)
    return game


def kit_game(kit, seed):
    return Game.begin(new_game("medium", seed, "endless").setup._replace(kit=kit))


def kit_score(kit, seed):
    game, player = kit_game(kit, seed), Human(seed)
    while not game.over and game.score < ENOUGH:
        player.play(game)
    return game.score


def kits(runs=200):
    """The model player's runs of Endless. 95% of the time, the true median lies in the range."""
    heading("Kit", "Median score", "Of standard", "Range")
    standard, margin = None, round(sqrt(runs))
    for kit in KITS:
        scores = sorted(kit_score(kit, seed) for seed in range(runs))
        standard = standard or median(scores)
        low, high = (scores[runs // 2 + step] / standard for step in (-margin, margin - 1))
        shown = f"{median(scores) / standard:.2f}", f"{low:.2f} to {high:.2f}"
        row(kit, f"{median(scores):,.0f}", *shown)


def pair_score(name, seed, fused):
    game = wall_game(seed, stage_of(seed), FUSIONS[name].perks)
    if not fused:
        game.field.holdings = game.field.holdings._replace(fusions=())
        game.field.update_stats()
    return played(game, Human(seed)).score


def fusions(walls=120, only=FUSIONS):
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


def same_day(days=7, runs=10):
    """Rank correlation of time and score among wins that have the same walls and perks."""
    heading("Time against score, within a day", "Median of days", "Weakest")
    found = []
    for number in range(days):
        games = [daily_game("medium", day(number)) for _ in range(runs)]
        wins = [it for run, it in enumerate(games) if played(it, SamePerks(run)).won]
        ticks, scores = ranks([it.tick for it in wins]), ranks([it.score for it in wins])
        found.append(correlation(ticks, scores))
    row("Autopilot", f"{median(found):.2f}", f"{max(found):.2f}")


class SamePerks(Autopilot):
    """An autopilot that always takes the middle perk."""

    def choose(self, game):
        return 1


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


PARTS = {part.__name__: part for part in (kits, fusions, rules, same_day, parked)}

if __name__ == "__main__":
    if sys.argv[1:]:
        PARTS[sys.argv[1]](*map(int, sys.argv[2:]))
    else:
        for part in PARTS.values():
            part()
