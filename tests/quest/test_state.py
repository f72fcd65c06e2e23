"""A whole quest: keys, rewards, gates and score."""

from itertools import permutations

import pytest

from termbreak.quest.actions import Action, Refused
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.state import QuestState
from tests.quest.fights import beat


def win_key(quest_state, monster):
    while monster not in quest_state.keys:
        beat(quest_state, monster)
        quest_state.take(quest_state.reward.choices[0])


@pytest.mark.parametrize("order", [*permutations(MONSTERS)])
def test_the_dragon_is_locked_until_all_keys_are_won_in_any_order(order):
    quest_state = QuestState.begin("wizard", 1)
    for monster in order:
        for go in (quest_state.walk_in, quest_state.storm):
            with pytest.raises(Refused, match="locked"):
                go("dragon")
        win_key(quest_state, monster)
    assert quest_state.keys == [*order]
    beat(quest_state, "dragon")
    assert quest_state.over and quest_state.won


def test_half_of_all_wins_drop_the_key():
    drops = 0
    for seed in range(2000):
        quest_state = QuestState.begin("knight", seed)
        beat(quest_state, "vampire")
        drops += quest_state.keys == ["vampire"]
    assert 930 < drops < 1070


def test_a_win_without_a_key_pays_experience_and_a_boon_and_the_hero_rests():
    quest_state = QuestState.begin("knight", 1)
    quest_state.keys.append("goblin")
    quest_state.hero.hp = quest_state.hero.mana = 1
    beat(quest_state, "goblin")
    hero, reward = quest_state.hero, quest_state.reward
    assert not reward.key and reward.levelled and len(set(reward.offer)) == 3
    quest_state.take(reward.offer[2])
    assert (hero.level, hero.boons, quest_state.keys) == (2, reward.offer[2:], ["goblin"])
    assert (hero.hp, hero.mana, hero.statuses) == (hero.max_hp, hero.max_mana, {})


def test_only_a_boon_on_offer_can_be_taken_and_it_must_be_before_the_next_fight():
    quest_state = QuestState.begin("knight", 1)
    beat(quest_state, "goblin")
    for boon in (None, next(boon for boon in Boon if boon not in quest_state.reward.offer)):
        with pytest.raises(Refused):
            quest_state.take(boon)
    with pytest.raises(Refused):
        quest_state.walk_in("goblin")


def test_a_monster_can_be_fought_again_and_again_but_it_costs_score():
    quest_state = QuestState.begin("assassin", 1)
    win_key(quest_state, "goblin")
    scores, dragons = [quest_state.score], [quest_state.enemy("dragon").hp]
    for _ in range(40):
        beat(quest_state, "goblin")
        quest_state.take(quest_state.reward.choices[0])
        scores.append(quest_state.score)
        dragons.append(quest_state.enemy("dragon").hp)
    assert scores[1] == scores[0] - 100 and scores == sorted(scores, reverse=True)
    assert quest_state.points["Speed"] == 0 and dragons == sorted(set(dragons))
    assert len(quest_state.hero.boons) == len(Boon) * MAX_STACK


def test_a_needless_win_strengthens_the_enemies_twice_as_much():
    quest_state = QuestState.begin("knight", 1)
    quest_state.keys.append("goblin")
    for monster, rank in (("vampire", 1), ("goblin", 3)):
        beat(quest_state, monster)
        quest_state.take(quest_state.reward.choices[0])
        assert quest_state.enemy("dragon").rank == rank


def test_death_ends_the_run():
    quest_state = QuestState.begin("wizard", 1)
    quest_state.walk_in("skeleton")
    while not quest_state.over:
        quest_state.play(Action.LIGHT)
    assert not quest_state.won and quest_state.score == 0
    for move in (lambda: quest_state.play(Action.LIGHT), lambda: quest_state.walk_in("goblin")):
        with pytest.raises(Refused):
            move()


def test_a_refused_action_costs_no_turn():
    quest_state = QuestState.begin("wizard", 1)
    quest_state.walk_in("goblin")
    with pytest.raises(Refused):
        quest_state.play(Action.HEAL)
    assert quest_state.turns == 0


def test_a_stormed_gate_leads_to_its_fight_with_what_was_won():
    quest_state = QuestState.begin("knight", 1)
    quest_state.storm("vampire").broken = 30
    battle = quest_state.end_gate()
    assert battle.enemy.name == "Vampire" and battle.hero.mana > battle.hero.max_mana
