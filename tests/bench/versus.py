"""Bots play matches: `python -m tests.bench.versus [MATCHES [ROW ...]]`."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median, quantiles
from typing import NamedTuple

from termbreak.breakout.measures import ticks
from termbreak.breakout.versus.bot import SKILLS, Bot, Skill
from termbreak.breakout.versus.messages import Attack, Ending
from tests.bench.tables import heading, row
from tests.breakout.matches import play_match, sides_of

EASY, MEDIUM, HARD, EXTREME = SKILLS.values()


class Pairing(NamedTuple):
    """The two bots of a match, and its conditions."""

    first: Skill
    second: Skill
    difficulty: str = "medium"
    late: float = 0  # seconds that the first's messages take


PAIRINGS = {
    "Equals": Pairing(MEDIUM, MEDIUM),
    "Equals, the first's attacks 150 ms late": Pairing(MEDIUM, MEDIUM, late=0.15),
    "One that aims, and the same without": Pairing(HARD._replace(aims=100), HARD._replace(aims=0)),
    "Medium bot, Easy bot": Pairing(MEDIUM, EASY),
    "Hard bot, Medium bot": Pairing(HARD, MEDIUM),
    "Extreme bot, Hard bot": Pairing(EXTREME, HARD),
    "Extreme bots with the Easy ball": Pairing(EXTREME, EXTREME, "easy"),
    "Extreme bots with the Extreme ball": Pairing(EXTREME, EXTREME, "extreme"),
}


def match(pairing, number):
    """Each seed is played twice, with the bots' luck swapped, which halves the noise."""
    seed, swapped = divmod(number, 2)
    sides = sides_of(seed, pairing.difficulty)
    skills = pairing.first, pairing.second
    bots = [Bot(skill, 2 * seed + (seat != swapped)) for seat, skill in enumerate(skills)]
    log = play_match(sides, bots, (ticks(pairing.late), 0))
    assert sides[0].won != sides[1].won
    rounds = [it.lasted / 60 for seat, it in log if seat == 0 and isinstance(it, Ending)]
    return sides[0].won, rounds, sum(it.rows for _, it in log if isinstance(it, Attack))


def main(matches=200, *only):
    heading("First seat, second seat", "First wins", "Round: 10%, median, 90%, most", "Rows sent")
    with ProcessPoolExecutor() as pool:
        for name in [[*PAIRINGS][number] for number in only] or PAIRINGS:
            won, rounds, sent = zip(
                *pool.map(partial(match, PAIRINGS[name]), range(matches)), strict=True
            )
            seconds = [each for some in rounds for each in some]
            low, *_, high = quantiles(seconds, n=10)
            times = f"{low:.0f}, {median(seconds):.0f}, {high:.0f}, {max(seconds):.0f} s"
            row(name, f"{sum(won) / matches:.1%}", times, f"{sum(sent) / len(seconds):.1f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
