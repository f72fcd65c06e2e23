"""Bots play the levels: `python -m tests.bench.levels [PART...]`.

The parts are named in PARTS; without any, all of them run, which takes about ten minutes.
"""

import sys
import time
from statistics import mean, median, quantiles
from unittest.mock import patch

from termbreak.breakout import Command, new_game
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.endgame_help import EndgameHelp
from termbreak.breakout.events import LifeLost
from termbreak.breakout.levels.generator import endless_level
from termbreak.breakout.levels.text import built_in
from termbreak.breakout.measures import LIVES
from termbreak.breakout.trial import play_out
from termbreak.rng import Rng
from termbreak.storage.levels.packs import load_pack
from tests.bench.human import Human
from tests.bench.tables import heading, row
from tests.breakout.foreign import INSTALLED
from tests.breakout.scenes import daily_game, game_on, practice_game

CAMPAIGN = built_in("campaign")
STAGES = range(len(CAMPAIGN))
DAYS = [f"2027-01-{day:02}" for day in range(1, 31)]


def spread(seconds):
    low, *_, high = quantiles(seconds, n=10)
    return f"{min(seconds):.0f}, {low:.0f}, {median(seconds):.0f}, {high:.0f}, {max(seconds):.0f}"


def endless_game(seed, stage):
    """One level of an endless run, at the speed that it has there."""
    return game_on(endless_level(seed, stage), seed, ramp=MODES["endless"].ramp, first_stage=stage)


def community_games(count):
    """From one package alone, so that the sample is the same whatever else is installed."""
    if not INSTALLED.is_dir():
        sys.exit("The community levels need Debian's lbreakouthd-data.")
    levels = [level for path in sorted(INSTALLED.iterdir()) for level in load_pack(path).levels]
    sample = Rng(1).shuffled(levels)[:count]
    return [game_on(level, seed) for seed, level in enumerate(sample)]


def report_trials(label, games):
    trials, costs = [], []
    for game in games:
        started = time.process_time()
        trials.append(play_out(game))
        costs.append(time.process_time() - started)
    seconds = [trial.seconds for trial in trials]
    slowest = min(played / cost for played, cost in zip(seconds, costs, strict=True) if cost)
    row(
        label,
        f"{sum(trial.cleared for trial in trials)} of {len(trials)}",
        spread(seconds),
        f"{max(trial.longest_without_hit for trial in trials):.0f} s",
        f"{sum(seconds) / sum(costs):.0f}×, {slowest:.0f}×",
    )


def autopilot():
    heading(
        "Levels",
        "Cleared",
        "Seconds: least, 10%, median, 90%, most",
        "Longest without a hit",
        "Real time: overall, slowest",
    )
    for difficulty in DIFFICULTIES:
        games = [practice_game(difficulty, seed, stage) for stage in STAGES for seed in range(5)]
        report_trials(f"Campaign, {difficulty}", games)
    report_trials("Generated, levels 1 to 25", [endless_game(n, n % 25) for n in range(200)])
    report_trials("Daily runs", [daily_game("medium", day) for day in DAYS])
    report_trials("Community", community_games(300))


def model_plays(game):
    """Lives lost and seconds taken by the model player, given unlimited lives."""
    human, lost = Human(game.setup.seed), 0
    while not game.won:
        game.field.lives = LIVES
        lost += LifeLost(-100) in human.play(game)[1]
    return lost, game.tick / 60


def summary(results):
    lost, seconds = zip(*results, strict=True)
    return f"{mean(lost):.1f}", f"{median(seconds):.0f} s"


def campaign():
    heading("Level", "Autopilot's median time", "Model's lives lost", "Model's median time")
    for stage, level in enumerate(CAMPAIGN):
        games = [practice_game("medium", seed, stage) for seed in range(100, 120)]
        results = [model_plays(practice_game("medium", game.setup.seed, stage)) for game in games]
        seconds = median(play_out(game).seconds for game in games)
        row(f"{stage + 1} {level.name}", f"{seconds:.0f} s", *summary(results))


def difficulties():
    quarters = [STAGES[start : start + 6] for start in range(0, len(STAGES), 6)]
    titles = [f"Levels {part[0] + 1} to {part[-1] + 1}" for part in quarters]
    heading("Lives lost a level", *titles, "Median level reached with four lives")
    for difficulty in DIFFICULTIES:
        cells = []
        for part in quarters:
            games = [practice_game(difficulty, seed, stage) for stage in part for seed in range(5)]
            cells.append(f"{mean(model_plays(game)[0] for game in games):.2f}")
        reached = []
        for seed in range(7):
            game, human = new_game(difficulty, seed, "campaign"), Human(seed)
            while not game.over:
                human.play(game)
            reached.append(game.stage + 1)
        row(difficulty, *cells, median(reached))


def endless():
    heading("Generated level", "Model's lives lost", "Model's median time")
    for stage in (0, 5, 10, 15, 20, 30):
        row(stage + 1, *summary([model_plays(endless_game(seed, stage)) for seed in range(14)]))
    row("A daily run", *summary([model_plays(daily_game("medium", day)) for day in DAYS]))


def absent():
    """Nobody touches the keys. If the help played the level, it would show here."""

    def report(label):
        games = [practice_game("medium", seed, stage) for stage in STAGES for seed in range(10)]
        for game in games:
            while not game.over:
                game.step(Command())
        broken = mean(1 - game.bricks_left / game.field.level.wall.breakable for game in games)
        row(label, f"{sum(game.won for game in games)} of {len(games)}", f"{broken:.1%}")

    heading("No player, four lives", "Campaign levels cleared", "Bricks broken")
    report("With help")
    with patch.object(EndgameHelp, "tick"):
        report("Without")


PARTS = {part.__name__: part for part in (autopilot, campaign, difficulties, endless, absent)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
