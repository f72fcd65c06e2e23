"""The twists of monsters in rematches."""

from itertools import pairwise

import pytest

from termbreak.quest import Goblin, Knight, Skeleton, story
from termbreak.quest.actions import Action, Status
from termbreak.quest.boons import Boon
from termbreak.quest.enemies import MONSTERS
from termbreak.quest.events import Dodged, Fell, TurnSkipped
from termbreak.quest.state import QuestState
from termbreak.quest.twists import HEX_MANA, TWISTS
from termbreak.rng import Rng
from tests.quest.fights import beat, fight

LIGHT, HEAVY, DEFEND, HEAL, SPECIAL = Action


def rematch(twist, intent=LIGHT, hero=None):
    return fight(hero, Skeleton(twist=TWISTS[twist]), intent)


def light_turns(battle, count):
    """The events of each turn, with the hero kept well and the enemy mild."""
    for _ in range(count):
        battle.hero.hp, battle.intent = battle.hero.max_hp, LIGHT
        yield battle.play(LIGHT)


def twists_met(seed, monsters):
    quest_state = QuestState.begin("knight", seed)
    for monster in monsters:
        yield quest_state.enemy(monster).twist
        beat(quest_state, monster)
        quest_state.take(quest_state.reward.choices[0])


def test_a_monster_is_plain_at_first_and_then_shows_every_twist_before_any_again():
    panels = set()
    for seed in range(40):
        first, *rematches = twists_met(seed, ["goblin"] * (1 + len(TWISTS)))
        assert first is None and set(rematches) == set(TWISTS.values())
        panels.add(rematches[0])
    assert len(panels) == len(TWISTS)


@pytest.mark.parametrize("seed", range(5))
def test_no_two_fights_running_share_a_twist_whatever_the_order(seed):
    rng = Rng(seed)
    met = [*twists_met(seed, [*MONSTERS, *(rng.choice([*MONSTERS]) for _ in range(40))])]
    rematches = met[len(MONSTERS) :]
    assert all(rematches) and all(a is not b for a, b in pairwise(rematches))


def test_a_frenzied_monster_hits_harder_each_turn():
    blows = [events[1].damage for events in light_turns(rematch("frenzied"), 9)]
    assert blows[0] < blows[4] < blows[8]


def test_an_armoured_monster_guards_after_a_big_hit_but_not_a_light_one():
    for action, guards in ((LIGHT, False), (HEAVY, True), (SPECIAL, True)):
        battle = rematch("armoured")
        battle.play(action)
        assert battle.play(HEAVY)[0].guarded == guards


def test_a_burning_monsters_heavy_attack_burns_unless_it_is_guarded():
    for action, intent, burns in ((LIGHT, HEAVY, 1), (DEFEND, HEAVY, 0), (LIGHT, LIGHT, 0)):
        battle = rematch("burning", intent)
        battle.play(action)
        assert (Status.BURN in battle.hero.statuses) == burns


def test_a_hulking_monster_hits_hard_and_rests_every_third_turn():
    battle = rematch("hulking")
    assert battle.enemy.damage(LIGHT)[0] > Skeleton().damage(LIGHT)[1]
    rests = [TurnSkipped(battle.enemy) in events for events in light_turns(battle, 6)]
    assert rests == [False, False, True] * 2


def test_a_ghostly_monster_dodges_every_third_turn_and_the_menu_warns_of_it():
    battle, warned, dodged = rematch("ghostly"), [], []
    for _ in range(6):
        warned.append(story.effect(battle.hero, LIGHT, battle.enemy) == "will miss")
        dodged += [isinstance(events[0], Dodged) for events in light_turns(battle, 1)]
    assert warned == dodged == [False, False, True] * 2


def test_a_hexing_monster_saps_mana_with_each_hit():
    battle = rematch("hexing")
    battle.play(LIGHT)
    assert battle.hero.mana == battle.hero.max_mana - HEX_MANA


@pytest.mark.parametrize("action", [LIGHT, DEFEND], ids=["a blow", "thorns"])
def test_an_undying_monster_rises_once(action):
    battle = rematch("undying", HEAVY, Knight(0, [Boon.BRAMBLE]))
    battle.enemy.hp = 1
    assert "Skeleton falls, and rises again." in map(story.tell, battle.play(action))
    assert battle.enemy.hp == battle.enemy.max_hp // 2
    battle.enemy.hp = 1
    assert battle.play(LIGHT)[-1] == Fell(battle.enemy)


def test_a_twist_changes_the_title_but_not_the_name():
    goblin = Goblin(twist=TWISTS["hexing"])
    assert (goblin.name, goblin.title, Goblin().title) == ("Goblin", "Hexing Goblin", "Goblin")
