"""The benchmark's targets, on fewer seeds."""

from collections import Counter
from functools import cache

import pytest

from termbreak.quest.enemies import MONSTERS
from termbreak.quest.heroes import HEROES
from tests.bench.quest_balance import POLICIES, ROUTES, measure, sensible

SEEDS = 120


@cache
def tally(hero, policy="Sensible"):
    return measure(hero, POLICIES[policy], SEEDS)


def win_rate(hero, policy):
    return tally(hero, policy).win_rate


def test_sensible_play_mostly_wins_with_any_hero():
    rates = [win_rate(hero, "Sensible") for hero in HEROES]
    assert min(rates) >= 55 and max(rates) <= 75


@pytest.mark.parametrize("hero", HEROES)
def test_thoughtless_play_loses(hero):
    assert win_rate(hero, "Light Attack only") < 5
    assert win_rate(hero, "Random") < 20


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("action", ["heavy", "defend", "heal", "special"])
def test_every_mana_action_is_worth_having(hero, action):
    assert win_rate(hero, f"Sensible, no {action}") < win_rate(hero, "Sensible")


def test_every_monster_kills_and_together_they_cause_a_quarter_of_deaths():
    deaths = sum((tally(hero).deaths for hero in HEROES), Counter())
    assert deaths["dragon"] <= 0.75 * deaths.total()
    assert all(deaths[name] >= 3 for name in MONSTERS)


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("route", ["10 more goblins", "10 more vampires"])
def test_grinding_does_not_beat_going_on(hero, route):
    ground, straight = measure(hero, sensible(), 40, ROUTES[route]), tally(hero)
    assert ground.win_rate < straight.win_rate
    assert ground.dragon_win_rate < straight.dragon_win_rate
    assert ground.winning_score < straight.winning_score


@pytest.mark.parametrize("hero", HEROES)
def test_the_score_follows_the_play_and_not_the_luck_of_the_keys(hero):
    assert abs(tally(hero).key_level_rng) < 0.35
    assert tally(hero, "Keen").winning_score > tally(hero).winning_score
    assert tally(hero).mean_score > tally(hero, "Careless 10%").mean_score
