from itertools import permutations

import pytest

from termbreak.quest.actions import Action, Refused
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.journey import Journey
from tests.quest.fights import beat


def win_key(journey, monster):
    while monster not in journey.keys:
        beat(journey, monster)
        journey.take(journey.spoils.choices[0])


@pytest.mark.parametrize("order", [*permutations(MONSTERS)])
def test_the_dragon_is_locked_until_all_keys_are_won_in_any_order(order):
    journey = Journey.begin("wizard", 1)
    for monster in order:
        for go in (journey.walk_in, journey.storm):
            with pytest.raises(Refused, match="locked"):
                go("dragon")
        win_key(journey, monster)
    assert journey.keys == [*order]
    beat(journey, "dragon")
    assert journey.over and journey.won


def test_half_of_all_wins_drop_the_key():
    drops = 0
    for seed in range(2000):
        journey = Journey.begin("knight", seed)
        beat(journey, "vampire")
        drops += journey.keys == ["vampire"]
    assert 930 < drops < 1070


def test_a_win_without_a_key_pays_experience_and_a_boon_and_the_hero_rests():
    journey = Journey.begin("knight", 1)
    journey.keys.append("goblin")
    journey.hero.hp = journey.hero.mana = 1
    beat(journey, "goblin")
    hero, spoils = journey.hero, journey.spoils
    assert not spoils.key and spoils.levelled and len(set(spoils.offer)) == 3
    journey.take(spoils.offer[2])
    assert (hero.level, hero.boons, journey.keys) == (2, spoils.offer[2:], ["goblin"])
    assert (hero.hp, hero.mana, hero.statuses) == (hero.max_hp, hero.max_mana, {})


def test_only_a_boon_on_offer_can_be_taken_and_it_must_be_before_the_next_fight():
    journey = Journey.begin("knight", 1)
    beat(journey, "goblin")
    for boon in (None, next(boon for boon in Boon if boon not in journey.spoils.offer)):
        with pytest.raises(Refused):
            journey.take(boon)
    with pytest.raises(Refused):
        journey.walk_in("goblin")


def test_a_monster_can_be_fought_again_and_again_but_it_costs_score():
    journey = Journey.begin("assassin", 1)
    win_key(journey, "goblin")
    scores, dragons = [journey.score], [journey.enemy("dragon").hp]
    for _ in range(40):
        beat(journey, "goblin")
        journey.take(journey.spoils.choices[0])
        scores.append(journey.score)
        dragons.append(journey.enemy("dragon").hp)
    assert scores[1] == scores[0] - 100 and scores == sorted(scores, reverse=True)
    assert journey.points["Speed"] == 0 and dragons == sorted(set(dragons))
    assert len(journey.hero.boons) == len(Boon) * MAX_STACK


def test_a_needless_win_strengthens_the_enemies_twice_as_much():
    journey = Journey.begin("knight", 1)
    journey.keys.append("goblin")
    for monster, rank in (("vampire", 1), ("goblin", 3)):
        beat(journey, monster)
        journey.take(journey.spoils.choices[0])
        assert journey.enemy("dragon").rank == rank


def test_death_ends_the_run():
    journey = Journey.begin("wizard", 1)
    journey.walk_in("skeleton")
    while not journey.over:
        journey.play(Action.LIGHT)
    assert not journey.won and journey.score == 0
    for move in (lambda: journey.play(Action.LIGHT), lambda: journey.walk_in("goblin")):
        with pytest.raises(Refused):
            move()


def test_a_refused_action_costs_no_turn():
    journey = Journey.begin("wizard", 1)
    journey.walk_in("goblin")
    with pytest.raises(Refused):
        journey.play(Action.HEAL)
    assert journey.turns == 0


def test_a_stormed_gate_leads_to_its_fight_with_what_was_won():
    journey = Journey.begin("knight", 1)
    journey.storm("vampire").broken = 30
    battle = journey.breach()
    assert battle.enemy.name == "Vampire" and battle.hero.mana > battle.hero.max_mana
