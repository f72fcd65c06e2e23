"""Bots fight the bosses: `python -m tests.bench.bosses [SEEDS [PART ...]]`."""

import sys
from collections import Counter
from functools import partial
from statistics import mean, median

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.events import BossEvent, LifeLost
from termbreak.breakout.gate import HEALTH, HERO_BONUSES, Gate
from termbreak.breakout.levels.text import built_in
from termbreak.breakout.measures import LIVES
from tests.bench.aimer import Aimer
from tests.bench.human import Human
from tests.bench.tables import heading, row
from tests.bench.tapper import Tapper
from tests.breakout.scenes import practice_game

BOSSES = {level.name: stage for stage, level in enumerate(built_in("campaign")) if level.boss}


def fight(name, difficulty, seed, bot):
    """With unlimited lives. Returns what happened, counted."""
    game, player = practice_game(difficulty, seed, BOSSES[name]), bot(seed)
    count = Counter()
    while not game.won:
        game.field.lives = LIVES
        for event in player.play(game)[1]:
            count["lost"] += isinstance(event, LifeLost)
            if isinstance(event, BossEvent):
                count[event.what] += 1
        count["drought"] = max(count["drought"], game.field.endgame_help.ticks_without_hit / 60)
    count["seconds"], count["attacks"] = game.tick / 60, game.field.fight.attacks
    return count


def autopilot(seeds):
    heading("Autopilot: wins; seconds, median and most", *DIFFICULTIES, "Longest without a wound")
    for name in BOSSES:
        cells, ticks_without_hit = [], 0
        for difficulty in DIFFICULTIES:
            fights = [fight(name, difficulty, seed, Autopilot) for seed in range(seeds)]
            seconds = [each["seconds"] for each in fights]
            wins = sum(each["lost"] < LIVES for each in fights)
            cells.append(f"{wins}; {median(seconds):.0f}, {max(seconds):.0f}")
            ticks_without_hit = max(ticks_without_hit, *(each["drought"] for each in fights))
        row(name, *cells, f"{ticks_without_hit:.0f} s")


def model(seeds):
    heading("Model player's lives lost", *DIFFICULTIES, "Its time on Medium", "The aimer's")
    for name in BOSSES:
        fights = {
            difficulty: [fight(name, difficulty, seed, Human) for seed in range(seeds)]
            for difficulty in DIFFICULTIES
        }
        losses = [f"{mean(each['lost'] for each in some):.2f}" for some in fights.values()]
        aimed = [fight(name, "medium", seed, Aimer) for seed in range(seeds // 4)]
        times = [median(each["seconds"] for each in some) for some in (fights["medium"], aimed)]
        row(name, *losses, *(f"{seconds:.0f} s" for seconds in times))


def tapping(seeds):
    heading("Attacks that strike a tapper at 100 ms of lag", *DIFFICULTIES)
    for name in BOSSES:
        cells = []
        for difficulty in DIFFICULTIES:
            bot = partial(Tapper, lag=0.1)
            count = sum(
                (fight(name, difficulty, seed, bot) for seed in range(seeds // 4)), Counter()
            )
            cells.append(f"{count['struck'] / count['attacks']:.0%}")
        row(name, *cells)


def gates(seeds):
    heading("At the quest's gates: mean wounds, mean blows taken", *HERO_BONUSES)
    for name in BOSSES:
        cells = []
        for hero in HERO_BONUSES:
            played = [Gate.before(name.lower(), hero, seed) for seed in range(seeds // 2)]
            for seed, gate in enumerate(played):
                human = Human(seed)
                while not gate.over:
                    human.play(gate, gate.step)
            wounds = mean(round(gate.broken * HEALTH / 100) for gate in played)
            cells.append(f"{wounds:.1f}, {mean(gate.blows for gate in played):.1f}")
        row(name, *cells)


PARTS = {part.__name__: part for part in (autopilot, model, tapping, gates)}

if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        PARTS[part](int(sys.argv[1]) if sys.argv[1:] else 60)
