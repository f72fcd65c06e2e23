"""Whether skill pays in the daily run: `python -m tests.bench.skill [DAYS [ROW ...]]`.

On one day, every bot takes the same perks.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from functools import partial
from statistics import correlation, median
from typing import NamedTuple

from termbreak.breakout.autopilot import Autopilot
from tests.bench.aimer import Aimer, Dawdler, Farmer
from tests.bench.two_tap import TwoTap
from tests.breakout.scenes import daily_game

BOTS = {
    "aims": Aimer,
    "aims, and lets pellets fall": partial(Aimer, collects=False),
    "aims for points, however long they take": Farmer,
    "aims, after 15 s of avoiding bricks": Dawdler,
    "autopilot: does not aim": Autopilot,
    "autopilot, and lets pellets fall": partial(Autopilot, collects=False),
    "two taps a ball, on `hold`": TwoTap,
}


class Outcome(NamedTuple):
    """The result of one daily run."""

    won: bool
    seconds: float
    score: int


def play(bot, day):
    game = daily_game("medium", str(date(2027, 1, 1) + timedelta(day)))
    player = BOTS[bot](day)
    while not game.over:
        player.play(game)
    return Outcome(game.won, game.tick / 60, game.score)


def ranks(values):
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def main(days=100, *only):
    print("| Bot | Wins | Median win | Median score | Of the first | Time with score | Tied |")
    print("|---|---|---|---|---|---|---|")
    first = None
    with ProcessPoolExecutor() as pool:
        for bot in [[*BOTS][number] for number in only] or BOTS:
            games = list(pool.map(partial(play, bot), range(days)))
            wins = [game for game in games if game.won]
            middle = median(game.score for game in games)
            first = first or middle
            tied = sum(n for n in Counter(game.score for game in games).values() if n > 1)
            time = together = ""
            if len(wins) > 2:
                _, seconds, scores = zip(*wins, strict=True)
                time = f"{median(seconds):.0f} s"
                together = f"{correlation(ranks(seconds), ranks(scores)):.2f}"
            cells = bot, len(wins), time, f"{middle:,.0f}", f"{middle / first:.0%}", together, tied
            print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
