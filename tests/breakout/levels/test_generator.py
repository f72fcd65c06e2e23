"""Generated levels."""

from collections import Counter
from datetime import date, timedelta
from itertools import combinations
from statistics import mean
from zlib import crc32

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from termbreak.breakout import new_game
from termbreak.breakout.content.bricks import BREAKABLE, EMPTY, STONE
from termbreak.breakout.content.pellets import BONUSES, DEATH, DOUBLE, FIRE
from termbreak.breakout.levels.daily import patterns_on
from termbreak.breakout.levels.generator import endless_level
from termbreak.breakout.levels.patterns import PATTERNS
from termbreak.breakout.trial import play_out, try_level
from tests.breakout.scenes import daily_game


def hits(wall):
    return sum(int(brick) for brick in wall.bricks if brick.isdigit())


def harm(wall):
    return sum(BONUSES[mark].nature != "good" for mark in wall.marks if mark != EMPTY)


@given(st.integers(-(2**70), 2**70), st.integers(0, 30) | st.integers(0, 5000))
def test_every_wall_is_mirrored_open_and_full_height(seed, stage):
    assume(stage % 5 != 4)
    wall = endless_level(seed, stage).wall
    rows = [wall.bricks[start : start + 14] for start in range(0, len(wall.bricks), 14)]
    assert all(row == row[::-1] for row in rows)
    assert wall.brick_height == 2
    assert wall.breakable >= 14
    assert wall.reachable() == wall.targets()
    assert {DOUBLE, FIRE} <= set(wall.marks)
    cells = zip(wall.bricks, wall.marks, strict=True)
    assert all(brick in BREAKABLE for brick, mark in cells if mark != EMPTY)


def test_levels_are_the_same_on_every_machine():
    """A change here changes every daily run: raise RULES_VERSION, then update the number."""
    levels = [endless_level(20270101, stage) for stage in range(30)]
    text = "".join(level.name + level.wall.bricks + level.wall.marks for level in levels)
    assert crc32(text.encode()) == 1179680748


def test_a_run_shows_every_pattern_before_repeating_one():
    levels = [endless_level(7, stage) for stage in range(20)]
    names = [level.name for level in levels if not level.boss][: len(PATTERNS)]
    assert {name.split()[1] for name in names} == set(PATTERNS)


def test_every_fifth_wall_is_a_boss_and_each_comes_back_stronger():
    levels = [endless_level(7, stage) for stage in range(25)]
    bosses = [level for level in levels if level.boss]
    assert bosses == levels[4::5]
    assert [it.boss for it in bosses] == ["goblin", "skeleton", "vampire", "dragon", "goblin"]
    assert bosses[4].health > bosses[0].health
    assert {level.land for level in levels[5:10]} == {"catacombs"}


def test_a_daily_run_ends_with_each_boss_in_turn():
    runs = [daily_game("easy", f"2027-01-0{day}").setup.levels for day in range(1, 5)]
    assert all([bool(level.boss) for level in run] == [False] * 3 + [True] for run in runs)
    assert len({run[-1].boss for run in runs}) == 4


def test_seeds_give_different_levels():
    assert len({endless_level(seed, 3).wall for seed in range(50)}) == 50


@pytest.mark.parametrize(
    "measure", [hits, harm, lambda wall: wall.rows, lambda wall: wall.bricks.count(STONE)]
)
def test_later_levels_have_more_hits_harm_depth_and_stone(measure):
    early, middle, late = (
        mean(measure(endless_level(seed, stage).wall) for seed in range(20)) for stage in (0, 8, 20)
    )
    assert early < middle < late


def test_the_first_levels_cannot_kill_by_pellet():
    assert all(DEATH not in endless_level(seed, 3).wall.marks for seed in range(20))


@pytest.mark.parametrize("stage", [0, 8, 25])
def test_the_autopilot_clears_generated_levels(stage):
    assert try_level(endless_level(1, stage), "hard").cleared


def test_a_daily_run_can_be_finished_and_depends_only_on_the_date():
    easy, hard = daily_game("easy", "2027-01-01"), daily_game("hard", "2027-01-01")
    assert easy.setup.levels == hard.setup.levels
    assert easy.setup.levels[1:] != daily_game("easy", "2027-01-02").setup.levels[1:]
    assert play_out(hard).cleared


def patterns_from(first, days):
    return [patterns_on(int(f"{first + timedelta(day):%Y%m%d}")) for day in range(days)]


@pytest.mark.parametrize(("first", "days"), [(date(2026, 12, 1), 1600), (date(2099, 12, 25), 80)])
def test_no_pattern_comes_twice_in_four_days(first, days):
    runs = patterns_from(first, days)
    for day in range(days - 3):
        assert len({name for run in runs[day : day + 4] for name in run}) == 12


def test_the_days_follow_no_cycle():
    runs = patterns_from(date(2027, 1, 1), 730)
    for gap in range(1, 366):
        alike = sum(set(one) == set(other) for one, other in zip(runs, runs[gap:], strict=False))
        assert alike < 0.15 * (len(runs) - gap)
    assert len({pair for run in runs for pair in combinations(sorted(run), 2)}) == 14 * 13 // 2
    panels = Counter(run[0] for run in runs)
    assert min(panels[name] for name in PATTERNS) > 30


def test_a_daily_run_has_its_dates_patterns_on_every_machine():
    levels = daily_game("easy", "2028-02-29").setup.levels
    assert (
        [level.name.split()[1] for level in levels[:3]]
        == patterns_on(20280229)
        == ["Waves", "Saltire", "Arches"]
    )


@pytest.mark.parametrize("seed", [0, 1, -1, 20261399, 99999999, 2**70, -(2**70)])
def test_a_seed_that_is_no_date_gives_a_daily_run_too(seed):
    levels = new_game(mode="daily", seed=seed).setup.levels
    assert len({level.name.split()[1] for level in levels[:3]}) == 3
