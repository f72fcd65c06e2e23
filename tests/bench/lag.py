"""The model player on long links: `python -m tests.bench.lag [RUNS [PART ...]]`."""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from termbreak.breakout.content.modes import MODES
from termbreak.breakout.game import Game, new_game
from termbreak.breakout.measures import ticks
from termbreak.breakout.setup import mode_setup
from termbreak.storage.background import finish_writes
from tests.bench.far_human import FarHuman
from tests.bench.tables import heading, row
from tests.breakout.matches import sides_of
from tests.screens.play.far_end import FarEnd

ROUND_TRIPS = 0.1, 0.2
JITTER = 0.02
FIRST_DAY = date(2027, 2, 1)
MOST_MATCHES = 200
LONGEST_RUN = ticks(30 * 60)
CONTROLS = {"keys": "ordinary keys", "releases": "key releases", "mouse": "the mouse"}


def far_end(game, folder, round_trip, controls, seed):
    jitter = JITTER if round_trip else 0.0
    return FarEnd(game, Path(folder), round_trip, jitter, controls == "releases", seed)


def daily(controls, round_trip, number):
    day = str(FIRST_DAY + timedelta(number))
    game = Game.begin(mode_setup(MODES["daily"], "medium", 0, day))
    with TemporaryDirectory() as folder:
        end = far_end(game, folder, round_trip, controls, number)
        human = FarHuman(number, end, controls, round_trip)
        while not game.over and game.tick < LONGEST_RUN:
            human.play()
        finish_writes()
    return game.score


def match(round_trip, number):
    """Whether the far player wins. Each seed is played twice, with the seats swapped."""
    seed, far_seat = divmod(number, 2)
    sides, trips = sides_of(seed), [round_trip * (seat == far_seat) for seat in (0, 1)]
    with TemporaryDirectory() as folder:
        ends = [far_end(sides[it], folder, trips[it], "releases", number) for it in (0, 1)]
        ends[0].session.rival, ends[1].session.rival = ends[1].session, ends[0].session
        humans = [FarHuman(2 * seed + it, ends[it], "releases", trips[it]) for it in (0, 1)]
        while not all(side.over for side in sides):
            for human in humans:
                human.play()
    assert sides[0].won != sides[1].won
    return sides[far_seat].won


def overshoot(controls, round_trip, number):
    """Columns from where the paddle was seen when its key was let go, to where it ends."""
    game, goal = new_game("easy", number), random.Random(number).uniform(40, 50)
    game.field.place_paddle(0)
    game.balls[0].wait = ticks(60)
    with TemporaryDirectory() as folder:
        end = far_end(game, folder, round_trip, controls, number)
        for _ in range(ticks(3)):
            end.tick()
        end.press("right")
        for held in range(ticks(5)):
            end.tick()
            if end.seen.paddle_x >= goal:
                break
            if controls == "keys" and held >= ticks(0.25) and held % 2:
                end.press("right")
        seen = end.seen.paddle_x
        end.release("right")
        for _ in range(ticks(1)):
            end.tick()
        finish_writes()
    return abs(game.paddle_x - seen)


def scores(controls, pool, runs):
    near, *far = (
        median(pool.map(partial(daily, controls, trip), range(runs))) for trip in (0, *ROUND_TRIPS)
    )
    figure = f"Median daily score, {CONTROLS[controls]}"
    row(figure, f"{near:,.0f}", *(f"{it / near:.0%}" for it in far))


def letting_go(pool, runs):
    for controls in ("releases", "keys"):
        cells = []
        for trip in (0, *ROUND_TRIPS):
            gaps = sorted(pool.map(partial(overshoot, controls, trip), range(runs)))
            cells.append(f"{median(gaps):.1f}; worst {gaps[-1]:.1f}")
        row(f"Columns from where it was let go, {CONTROLS[controls]}", *cells)


def matches(pool, runs):
    count = min(2 * runs, MOST_MATCHES)
    wins = [sum(pool.map(partial(match, trip), range(count))) for trip in ROUND_TRIPS]
    row(f"Of {count} matches, won", "", *(f"{won / count:.1%}" for won in wins))


def main(runs=364, *only):
    heading("Figure", "No lag", *(f"{1000 * trip:.0f} ms" for trip in ROUND_TRIPS))
    parts = {controls: partial(scores, controls) for controls in CONTROLS}
    parts |= {"letting_go": letting_go, "matches": matches}
    with ProcessPoolExecutor() as pool:
        for name in only or parts:
            parts[name](pool, int(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
