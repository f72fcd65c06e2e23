from itertools import permutations

import pytest

from termbreak.quest.actions import Action, Refused
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.journey import Journey
from tests.quest.fights import beat, played_until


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


def test_a_monster_can_be_fought_again_and_again_but_it_earns_no_score():
    journey = Journey.begin("assassin", 1)
    win_key(journey, "goblin")
    score, hp = journey.score, journey.enemy("goblin").hp
    for _ in range(40):
        beat(journey, "goblin")
        journey.take(journey.spoils.choices[0])
    assert journey.score == score == 1000
    assert journey.enemy("goblin").hp > hp
    assert len(journey.hero.boons) == len(Boon) * MAX_STACK


def test_a_win_scores_keys_the_dragon_and_few_turns():
    journey = played_until(lambda journey: journey.over)
    quick = journey.score
    journey.turns += 1
    assert quick > journey.score > 3 * 1000 + 5000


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
