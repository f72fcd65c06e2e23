"""The autopilot plays Classic: `python -m tests.bench.classic [SEEDS]`."""

import sys
import time
from statistics import median, quantiles
from typing import NamedTuple

from termbreak.breakout import new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.difficulties import DIFFICULTIES
from tests.breakout.scenes import check_invariants

STALL_SECONDS = 30


class Outcome(NamedTuple):
    """The result of one game, with its times in seconds."""

    won: bool
    seconds: float
    last_three: float
    ticks_without_hit: float


def play(difficulty, seed):
    game, pilot = new_game(difficulty, seed), Autopilot(seed)
    last_three = ticks_without_hit = 0
    while not game.over:
        pilot.play(game)
        check_invariants(game)
        last_three += game.bricks_left <= 3
        ticks_without_hit = max(ticks_without_hit, game.field.endgame_help.ticks_without_hit)
        assert ticks_without_hit < STALL_SECONDS * 60, f"stalled on {difficulty}, seed {seed}"
    return Outcome(game.won, game.tick / 60, last_three / 60, ticks_without_hit / 60)


def headless_speed():
    started, played = time.process_time(), 0
    for seed in range(10):
        game, pilot = new_game("medium", seed), Autopilot(seed)
        while not game.over:
            pilot.play(game)
        played += game.tick
    return played / 60 / (time.process_time() - started)


def main(seeds=200):
    print("| Difficulty | Wins | Median win | 10th to 90th percentile ", end="")
    print("| Last three bricks: median, longest | Longest without a hit |")
    print("|---|---|---|---|---|---|")
    for difficulty in DIFFICULTIES:
        games = [play(difficulty, seed) for seed in range(seeds)]
        wins = [game for game in games if game.won]
        times, endings = [game.seconds for game in wins], [game.last_three for game in wins]
        low, *_, high = quantiles(times, n=10)
        print(
            f"| {difficulty} | {len(wins)} of {seeds} | {median(times):.0f} s "
            f"| {low:.0f} to {high:.0f} s | {median(endings):.0f} s, {max(endings):.0f} s "
            f"| {max(game.ticks_without_hit for game in games):.0f} s |"
        )
    print(f"\nHeadless play: {headless_speed():.0f} times real time")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
