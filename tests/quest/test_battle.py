"""The rules of one fight."""

from itertools import count

import pytest

from termbreak.quest import Assassin, Dragon, Goblin, Knight, Skeleton, Vampire, Wizard, story
from termbreak.quest.actions import Action, Refused, Status
from termbreak.quest.battle import FURY_TURN, Battle
from termbreak.quest.boons import MAX_STACK, Boon
from termbreak.quest.enemies import ENEMIES
from termbreak.quest.events import (
    Dodged,
    Fell,
    Healed,
    HealInterrupted,
    HurtByAilment,
    HurtByThorns,
    Struck,
    TurnSkipped,
)
from termbreak.quest.gate import grant_advantages
from termbreak.quest.heroes import HEROES
from termbreak.rng import Rng
from tests.bench.quest_balance import at_random
from tests.quest.fights import fight, first

LIGHT, HEAVY, DEFEND, HEAL, SPECIAL = Action


@pytest.mark.parametrize("kind", [*HEROES.values(), *ENEMIES.values()])
def test_costs_rise_from_light_to_special(kind):
    cost = kind().cost
    assert 0 == cost(LIGHT) < cost(HEAVY) == cost(DEFEND) < cost(HEAL) < cost(SPECIAL)


def test_a_mastered_special_still_costs_the_most():
    hero = Knight(boons=[Boon.MASTERY] * MAX_STACK)
    assert Knight().cost(SPECIAL) > hero.cost(SPECIAL) > hero.cost(HEAL)


def test_the_hero_acts_and_then_the_enemy_does_what_it_announced():
    battle = fight(intent=HEAVY)
    ours, theirs = battle.play(LIGHT)
    assert (ours.by, ours.action) == (battle.hero, LIGHT)
    assert (theirs.by, theirs.action) == (battle.enemy, HEAVY)
    assert battle.enemy.hp == battle.enemy.max_hp - ours.damage
    assert battle.hero.hp == battle.hero.max_hp - theirs.damage


def test_heavy_attack_pays_mana_for_damage():
    light, heavy = fight(), fight()
    assert heavy.play(HEAVY)[0].damage > 2 * light.play(LIGHT)[0].damage
    assert heavy.hero.mana == light.hero.mana - heavy.hero.cost(HEAVY)


@pytest.mark.parametrize("action", [HEAVY, DEFEND, HEAL, SPECIAL])
def test_out_of_mana_only_light_attack_is_allowed_and_it_gains_some(action):
    battle = fight()
    battle.hero.mana, battle.hero.hp = 0, 50
    with pytest.raises(Refused, match=r"needs \d+ mana; you have 0"):
        battle.play(action)
    assert (battle.turn, battle.hero.hp, battle.rng.state) == (0, 50, 0)
    battle.play(LIGHT)
    assert battle.hero.mana == battle.hero.mana_gain > 0


@pytest.mark.parametrize(
    ("action", "why"), [(HEAL, "no wound"), (DEFEND, "already up"), (SPECIAL, "already invisible")]
)
def test_an_action_that_would_do_nothing_is_refused(action, why):
    battle = fight(Assassin())
    battle.hero.statuses = dict.fromkeys((Status.GUARD, Status.INVISIBLE, Status.POISED), 1)
    with pytest.raises(Refused, match=why):
        battle.play(action)
    assert (battle.turn, battle.hero.mana) == (0, battle.hero.max_mana)


def test_defend_waits_for_the_next_strike_and_cuts_only_that():
    battle = fight(enemy=Skeleton(), intent=DEFEND)
    battle.play(DEFEND)
    blows = []
    for _ in range(2):
        battle.intent = HEAVY
        blows.append(battle.play(LIGHT)[1].damage)
    assert blows[0] == blows[1] // 5 > 0


def test_an_enemys_guard_cuts_the_heros_strike_and_the_figures_say_so():
    battle = fight(intent=DEFEND)
    battle.play(LIGHT)
    least = battle.hero.damage_to(battle.enemy, HEAVY)[0]
    assert battle.play(HEAVY)[0].damage == least == battle.hero.damage(HEAVY)[0] // 5


def test_heal_restores_part_of_the_hp_and_cures():
    battle = fight(intent=DEFEND)
    battle.hero.hp, battle.hero.statuses = 1, {Status.POISON: 2, Status.BURN: 1}
    battle.play(HEAL)
    assert battle.hero.hp == 1 + battle.hero.healing < battle.hero.max_hp
    assert not battle.hero.statuses


def test_heal_stops_at_full_hp():
    battle = fight(intent=DEFEND)
    battle.hero.hp -= 3
    assert battle.play(HEAL)[0] == Healed(battle.hero, 3)


def test_heavy_attack_spoils_a_heal_and_light_attack_does_not():
    spoiled, healed = fight(intent=HEAL), fight(intent=HEAL)
    assert spoiled.play(HEAVY)[1:] == [HealInterrupted(spoiled.enemy)]
    assert first(healed.play(LIGHT), Healed).who is healed.enemy


def test_shield_bash_hits_hard_and_the_enemy_skips_one_turn():
    battle = fight(Knight(), Dragon(), SPECIAL)
    events = battle.play(SPECIAL)
    assert events[0].damage > battle.hero.damage(HEAVY)[0]
    assert events[-1] == TurnSkipped(battle.enemy)
    assert battle.hero.hp == battle.hero.max_hp
    assert TurnSkipped(battle.enemy) not in battle.play(LIGHT)


def test_vanish_dodges_the_next_attack_whole_and_makes_the_next_hit_critical():
    battle = fight(Assassin(), Dragon(), SPECIAL)
    assert battle.play(SPECIAL)[-1] == Dodged(battle.hero, battle.enemy, SPECIAL)
    assert battle.hero.hp == battle.hero.max_hp
    battle.intent = LIGHT
    promised = battle.hero.damage_to(battle.enemy, LIGHT)[0]
    ours, theirs = battle.play(LIGHT)
    assert ours.critical and ours.damage == promised > 3 * battle.hero.damage(LIGHT)[0]
    assert isinstance(theirs, Struck)
    assert not battle.play(LIGHT)[0].critical


def test_starfall_is_the_hardest_special_and_heals():
    battle = fight(Wizard(), intent=DEFEND)
    battle.hero.hp = 10
    assert battle.play(SPECIAL)[0].damage > Knight().damage(SPECIAL)[1]
    assert battle.hero.hp > 10


@pytest.mark.parametrize(("kind", "ailment"), [(Goblin, Status.POISON), (Dragon, Status.BURN)])
def test_poison_and_burns_hurt_for_three_turns(kind, ailment):
    battle = fight(enemy=kind(), intent=SPECIAL)
    suffered = []
    for _ in range(4):
        suffered.append([e.ailment for e in battle.play(LIGHT) if isinstance(e, HurtByAilment)])
        battle.intent = LIGHT
    assert suffered == [[ailment]] * 3 + [[]]


def test_grave_knell_saps_mana():
    battle = fight(enemy=Skeleton(), intent=SPECIAL)
    battle.play(LIGHT)
    assert battle.hero.mana == battle.hero.max_mana - Skeleton.sap


def test_blood_feast_heals_the_vampire_by_what_it_drinks():
    battle = fight(enemy=Vampire(), intent=SPECIAL)
    battle.enemy.hp = 100
    _, bite, drink = battle.play(LIGHT)
    assert drink == Healed(battle.enemy, bite.damage)


@pytest.mark.parametrize("kind", ENEMIES.values())
def test_a_guard_stops_what_a_special_does_besides_damage(kind):
    battle = fight(enemy=kind(), intent=SPECIAL)
    battle.enemy.hp = 50
    assert battle.play(DEFEND)[-1].guarded


def test_habits():
    rng = Rng(1)
    assert [Skeleton().plan(turn, rng) for turn in (1, 9, 17, 3, 11)] == [HEAVY] * 3 + [SPECIAL] * 2
    assert [turn for turn in range(15) if Dragon().plan(turn, rng) is SPECIAL] == [4, 9, 14]
    for enemy, when_wounded in ((Vampire(), SPECIAL), (Goblin(), HEAL)):
        assert when_wounded not in {enemy.plan(turn, rng) for turn in range(50)}
        enemy.hp = 10
        assert when_wounded in {enemy.plan(turn, rng) for turn in range(50)}


@pytest.mark.parametrize("kind", ENEMIES.values())
def test_enemies_use_all_five_actions_pay_for_them_and_deal_what_they_announce(kind):
    used = set()
    for seed in range(60):
        hero = [*HEROES.values()][seed % 3](experience=90, boons=Rng(seed).shuffled([*Boon])[:3])
        battle = Battle.begin(hero, kind(), Rng(seed))
        while not battle.over:
            used.add(battle.intent)
            most = battle.enemy.damage_to(hero, battle.intent)[1]
            for event in battle.play(at_random(battle, battle.rng)):
                assert story.tell(event).endswith(".")
                assert not (isinstance(event, Struck) and event.who is hero and event.damage > most)
            assert all(0 <= it.hp <= it.max_hp for it in (hero, battle.enemy))
            assert all(0 <= it.mana <= it.max_mana for it in (hero, battle.enemy))
        assert hero.alive != battle.enemy.alive
    assert used == set(Action)


def test_a_fallen_enemy_does_not_answer_and_the_fight_is_over():
    battle = fight(intent=SPECIAL)
    battle.enemy.hp = 1
    assert battle.play(LIGHT)[1:] == [Fell(battle.enemy)]
    with pytest.raises(Refused):
        battle.play(LIGHT)


def test_fury_ends_a_fight_that_a_hero_with_endless_mana_tries_to_stall():
    battle = Battle.begin(Knight(540, [Boon.MOONLEAF] * 3), Goblin(), Rng(1))
    for turn in count():
        battle.hero.mana = battle.hero.max_mana
        battle.enemy.hp = battle.enemy.max_hp
        battle.play(next(a for a in (HEAL, DEFEND, LIGHT) if not battle.hero.refusal(a)))
        assert turn < 1000
        if battle.over:
            break
    assert turn > FURY_TURN and not battle.hero.alive


@pytest.mark.parametrize(
    ("boon", "figure"),
    [
        (Boon.WHETSTONE, lambda hero: hero.damage(HEAVY)),
        (Boon.OAKHEART, lambda hero: hero.hp),
        (Boon.WELLSPRING, lambda hero: hero.mana),
        (Boon.HAWKEYE, lambda hero: hero.critical_chance),
        (Boon.MOONLEAF, lambda hero: hero.healing),
        (Boon.TAILWIND, lambda hero: hero.mana_gain),
    ],
)
def test_boons_stack(boon, figure):
    assert figure(Knight()) < figure(Knight(0, [boon])) < figure(Knight(0, [boon] * 2))


def test_bramble_throws_a_guarded_strike_back():
    battle = fight(Knight(0, [Boon.BRAMBLE]), Dragon(), SPECIAL)
    assert (
        first(battle.play(DEFEND), HurtByThorns).damage == battle.enemy.max_hp - battle.enemy.hp > 0
    )


def test_leech_heals_on_a_heavy_attack_only():
    battle = fight(Knight(0, [Boon.LEECH]))
    battle.hero.hp = 50
    assert not any(isinstance(event, Healed) for event in battle.play(LIGHT))
    assert first(battle.play(HEAVY), Healed).who is battle.hero


@pytest.mark.parametrize(("broken", "won"), [(24, 0), (25, 1), (55, 2), (84, 2), (85, 3)])
def test_the_more_of_the_gate_is_broken_the_better_the_fight_starts(broken, won):
    battle = fight()
    grant_advantages(battle, broken)
    events, hero = battle.play(LIGHT), battle.hero
    edges = hero.mana > hero.max_mana, hero.hp == hero.max_hp, TurnSkipped(battle.enemy) in events
    assert edges == (won >= 1, won >= 2, won >= 3)


def test_first_strike_and_a_shield_bash_cost_the_enemy_a_turn_each():
    battle = fight(Knight(), Dragon())
    grant_advantages(battle, 85)
    turns = [battle.play(action) for action in (SPECIAL, LIGHT, LIGHT)]
    assert [TurnSkipped(battle.enemy) in events for events in turns] == [True, True, False]
