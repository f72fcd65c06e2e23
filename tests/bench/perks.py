"""The model player tries the perks: `python -m tests.bench.perks [PART...]`.

The parts are named in PARTS; without any, all of them run.
"""

import sys
from collections import Counter
from contextlib import ExitStack, contextmanager
from datetime import date, timedelta
from functools import cache
from math import sqrt
from statistics import mean, median, stdev
from typing import NamedTuple
from unittest.mock import patch

from termbreak.breakout import Command, Game, new_game
from termbreak.breakout.content.bricks import BREAKABLE
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.events import LightningStruck
from termbreak.breakout.field import Field
from termbreak.breakout.levels.generator import endless_level
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.scoring import hits_to_break
from termbreak.breakout.setup import Setup
from tests.bench.human import Human
from tests.bench.tables import heading, row
from tests.breakout.scenes import CHAINED, daily_game

EARLY, LATE = (1, 2, 3), (6, 8, 11)  # stages of Endless with no boss
WALL_LIVES = 2  # about what a run can spare for one wall
LONGEST = 100  # levels

# Each is a wish list: of the three offered, it takes the one that comes first here.
# fmt: off
BUILDS = {
    "Storm": ("Overcharge", "Chain Lightning", "Static", "Thunder", "Momentum", "Overdrive"),
    "Powder": ("Wildfire", "Big Blasts", "Sapper", "Bomb Ball", "Aftershock", "Daredevil"),
    "Swarm": ("Crowd", "Second Paddle", "Split", "Hatchery", "Safety Net", "Volley"),
    "Gunner": ("Seekers", "Shells", "Reload", "Cannon", "Shrapnel", "Cleave", "Overdrive"),
}
# fmt: on
# The six that gain most alone. A build that beats these does so by how its perks combine.
STRONGEST = ("Static", "Cannon", "Seekers", "Reload", "Shrapnel", "Second Paddle")
# For a daily run, which is too short for a build: by what each gained there on dates in 2028.
QUICK = (
    *("Static", "Seekers", "Chain Lightning", "Reload", "Overcharge", "Windfall", "All In"),
    *("Shrapnel", "Shells", "Sweet Spot", "Thunder", "Volley", "Second Paddle", "Split"),
    *("Hatchery", "Crowd", "Momentum", "Wildfire", "Overdrive", "Pierce", "Aftershock", "Magnet"),
    *("Cleave", "Boomerang", "Sapper", "Bomb Ball", "Cannon", "Safety Net", "Daredevil"),
)
CHOICES = {"At random": (), "Strongest alone": STRONGEST, **BUILDS}
SOURCES = {"shot": "_move_shots", "lightning": "zap", "blast": "_burn_fuses"}  # of Field


def ratio(scores, others):
    """Of the means of two paired samples, and its standard error."""
    times = mean(scores) / mean(others)
    rests = [score - times * other for score, other in zip(scores, others, strict=True)]
    return times, stdev(rests) / sqrt(len(rests)) / mean(others)


# One wall.


def wall_game(seed, stage, perks, lives=WALL_LIVES):
    level, ramp = endless_level(seed, stage), MODES["endless"].ramp
    game = Game.begin(Setup(CHAINED, "medium", seed, (level,), first_stage=stage, ramp=ramp))
    game.field.lives = lives
    game.field.hold(*perks)
    return game


def stage_of(seed):
    return (EARLY + LATE)[seed % len(EARLY + LATE)]


@cache
def wall_score(seed, perks, player=0):
    game, human = wall_game(seed, stage_of(seed), perks), Human(seed + (player << 32))
    while not game.over:
        human.play(game)
    return game.score


def singles(walls=150):
    """What one copy of each perk adds. Holding none is played thrice, since all rows share it."""
    seeds = range(walls)
    plain = [mean(wall_score(seed, (), player) for player in range(3)) for seed in seeds]
    heading("Perk", "Gain", "Standard error", "Early walls", "Late walls")
    gains = []
    for name in PERKS:
        times, error = ratio([wall_score(seed, (name,)) for seed in seeds], plain)
        cells = []
        for stages in (EARLY, LATE):
            part = [seed for seed in seeds if stage_of(seed) in stages]
            scores = [wall_score(seed, (name,)) for seed in part]
            cells.append(f"{ratio(scores, [plain[seed] for seed in part])[0] - 1:+.0%}")
        row(name, f"{times - 1:+.0%}", f"{error:.0%}", *cells)
        gains.append(times - 1)
    print(f"\nLeast {min(gains):+.0%}, median {median(gains):+.0%}, most {max(gains):+.0%}.")


# Whole runs.


class Chooser(Human):
    """A model player that takes a fusion, or the first offered perk on its list, or else any.

    With no list, it takes any.
    """

    def __init__(self, seed, wishes):
        super().__init__(seed)
        self._wishes, self._choices = wishes, {}

    def choose(self, game):
        if game.stage not in self._choices:  # it is asked at every tick
            offered = game.field.offer
            fusing = [name for name in offered if game.field.holdings.completed_by(name)]
            wishes = (*fusing, *self._wishes) if self._wishes else ()
            wanted = [offered.index(name) for name in wishes if name in offered]
            self._choices[game.stage] = wanted[0] if wanted else super().choose(game)
        return self._choices[game.stage]


class Run(NamedTuple):
    """The result of one run."""

    score: int
    reached: int  # the number of its last level
    counts: Counter


def play_run(game, wishes, levels):
    player, counts = Chooser(game.setup.seed, wishes), Counter()
    while not game.over and game.stage < levels:
        events = player.play(game)[1]
        if not (game.tally or game.field.serving):
            counts["ticks"] += 1
            counts["balls"] += len(game.balls)
            counts["shots"] += len(game.field.shots)
            counts["bolts"] += sum(isinstance(event, LightningStruck) for event in events)
    return Run(game.score, min(game.stage + 1, levels), counts)


@contextmanager
def damage_by_source():
    """Counts the hits taken off bricks, by the innermost of SOURCES that is at work."""
    damage, at_work, strike = Counter(), ["ball"], Field.strike

    def counted(field, cell, force=1, by_ball=False):
        brick = field.wall.bricks[cell]
        if brick in BREAKABLE and cell != field.weak_spot:
            damage[at_work[-1]] += min(force, hits_to_break(brick))
        strike(field, cell, force, by_ball)

    def labelled(source, method):
        def work(*arguments, **named):
            at_work.append(source)
            method(*arguments, **named)
            at_work.pop()

        return work

    with ExitStack() as stack:
        stack.enter_context(patch.object(Field, "strike", counted))
        for source, name in SOURCES.items():
            stack.enter_context(patch.object(Field, name, labelled(source, getattr(Field, name))))
        yield damage


def builds(runs=100):
    """Whole runs of Endless."""
    sources = "ball", *SOURCES
    heading(
        "Choosing", "Median score", "Of random", "Its mean, of random's", "Last level: mean, most",
        f"Damage by {', '.join(sources)}", "Balls", "Shots", "Bolts a second",
    )  # fmt: skip
    at_random = None
    for name, wishes in CHOICES.items():
        games = [new_game("medium", seed, "endless") for seed in range(runs)]
        with damage_by_source() as damage:
            played = [play_run(game, wishes, LONGEST) for game in games]
        scores = [run.score for run in played]
        at_random = at_random or scores
        counts = sum((run.counts for run in played), Counter())
        row(
            name,
            f"{round(median(scores), -3):,.0f}",
            f"{median(scores) / median(at_random):.2f}",
            "{:.2f} ± {:.2f}".format(*ratio(scores, at_random)),
            f"{mean(run.reached for run in played):.1f}, {max(run.reached for run in played)}",
            ", ".join(f"{damage[source] / sum(damage.values()):.0%}" for source in sources),
            f"{counts['balls'] / counts['ticks']:.1f}",
            f"{counts['shots'] / counts['ticks']:.1f}",
            f"{counts['bolts'] / counts['ticks'] * TICKS_PER_SECOND:.1f}",
        )


def daily(days=182):
    dates = [str(date(2027, 1, 1) + timedelta(day)) for day in range(days)]
    well, at_random = (
        [play_run(daily_game("medium", day), wishes, LONGEST).score for day in dates]
        for wishes in (QUICK, ())
    )
    heading("Daily run, choosing well", "Of random")
    row("Median", f"{median(well) / median(at_random):.2f}")
    row("Mean", "{:.2f} ± {:.2f}".format(*ratio(well, at_random)))


def at_most(names):
    return [name for name in names for _ in range(PERKS[name].most)]


def absent(runs=11):
    """Nobody touches the keys. All of a build is held, from the first level that allows it."""
    heading("No input, holding", "From level", "Levels cleared: median (most)", "Longest")
    for name, wishes in {**BUILDS, "Every perk": PERKS}.items():
        perks, cleared, seconds = at_most(wishes), [], []
        for seed in range(runs):
            setup = new_game("medium", seed, "endless").setup
            first = len(perks)
            game = Game.begin(setup._replace(first_stage=first, levels=()))
            game.field.hold(*perks)
            while not game.over and game.stage < first + LONGEST:
                game.step(Command())
            cleared.append(game.stage - first)
            seconds.append(game.tick / TICKS_PER_SECOND)
        row(name, first + 1, f"{median(cleared)} ({max(cleared)})", f"{max(seconds):.0f} s")


PARTS = {part.__name__: part for part in (singles, builds, daily, absent)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
