"""Share of balls that the model player catches: `python -m tests.bench.steering [BALLS]`."""

import sys
from itertools import count

from termbreak.breakout import new_game
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.pellets import DEATH
from termbreak.breakout.events import BonusTaken, LifeLost, PaddleHit
from tests.bench.human import Human

DELAYS = (0.25, 0.5, 0.66)


def share_caught(difficulty, repeat_delay, balls):
    """Over whole Classic games, until this many balls have come down."""
    caught = missed = 0
    for seed in count():
        game, human = new_game(difficulty, seed), Human(seed, repeat_delay)
        while not game.over:
            before = list(game.balls)
            _, events = human.play(game)
            caught += events.count(PaddleHit())
            if BonusTaken(DEATH) not in events and (
                LifeLost(-100) in events or before != game.balls
            ):
                missed += sum(all(ball is not left for left in game.balls) for ball in before)
            if caught + missed >= balls:
                return caught / (caught + missed)
    return None


def main(balls=3000):
    print(
        "| Difficulty | Real releases | " + " | ".join(f"{d * 1000:.0f} ms" for d in DELAYS) + " |"
    )
    print("|---" * (2 + len(DELAYS)) + "|")
    for difficulty in DIFFICULTIES:
        exact = share_caught(difficulty, None, balls)
        shares = [share_caught(difficulty, delay, balls) for delay in DELAYS]
        cells = " | ".join(f"{share:.1%} ({share / exact:.0%})" for share in shares)
        print(f"| {difficulty} | {exact:.1%} | {cells} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
