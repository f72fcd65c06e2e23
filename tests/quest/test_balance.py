"""The benchmark's targets, on fewer seeds."""

from functools import cache

import pytest

from termbreak.quest.heroes import HEROES
from tests.bench.quest_balance import POLICIES, measure

SEEDS = 120


@cache
def win_rate(hero, policy):
    return measure(hero, POLICIES[policy], SEEDS).win_rate


def test_sensible_play_mostly_wins_with_any_hero():
    rates = [win_rate(hero, "Sensible") for hero in HEROES]
    assert min(rates) >= 60 and max(rates) <= min(85, min(rates) + 15)


@pytest.mark.parametrize("hero", HEROES)
def test_thoughtless_play_loses(hero):
    assert win_rate(hero, "Light Attack only") < 5
    assert win_rate(hero, "Random") < 20


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("action", ["heavy", "defend", "heal", "special"])
def test_every_mana_action_is_worth_having(hero, action):
    assert win_rate(hero, f"Sensible, no {action}") < win_rate(hero, "Sensible")
