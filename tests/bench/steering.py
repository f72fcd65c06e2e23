"""Share of balls that the model players catch: `python -m tests.bench.steering [BALLS]`."""

import sys
from functools import partial
from itertools import count

from termbreak.breakout import new_game
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.pellets import DEATH
from termbreak.breakout.events import BonusTaken, LifeLost, PaddleHit
from tests.bench.human import Human
from tests.bench.tapper import Tapper
from tests.bench.two_tap import TwoTap

WITHOUT_RELEASES = {
    "holds, 250 ms delay": partial(Human, repeat_delay=0.25),
    "holds, 500 ms delay": partial(Human, repeat_delay=0.5),
    "holds, 660 ms delay": partial(Human, repeat_delay=0.66),
    "taps, on tap steering": Tapper,
    "two-tap bot": TwoTap,
}


def share_caught(difficulty, player_for, balls):
    """Over whole Classic games, until this many balls have come down. A player takes a seed."""
    caught = missed = 0
    for seed in count():
        game, player = new_game(difficulty, seed), player_for(seed)
        while not game.over:
            before = list(game.balls)
            _, events = player.play(game)
            caught += events.count(PaddleHit())
            if BonusTaken(DEATH) not in events and (
                LifeLost(-100) in events or before != game.balls
            ):
                missed += sum(all(ball is not left for left in game.balls) for ball in before)
            if caught + missed >= balls:
                return caught / (caught + missed)
    return None


def main(balls=1000):
    def row(*cells):
        print(f"| {' | '.join(cells)} |", flush=True)

    row("Player", *DIFFICULTIES)
    row(*["---"] * (1 + len(DIFFICULTIES)))
    exact = {difficulty: share_caught(difficulty, Human, balls) for difficulty in DIFFICULTIES}
    row("holds, real releases", *(f"{share:.1%}" for share in exact.values()))
    for name, player_for in WITHOUT_RELEASES.items():
        shares = {level: share_caught(level, player_for, balls) for level in DIFFICULTIES}
        row(name, *(f"{share:.1%} ({share / exact[level]:.0%})" for level, share in shares.items()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
