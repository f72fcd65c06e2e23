"""The bosses: how they move, attack and are wounded."""

import pytest

from termbreak.breakout import Command, Game, fight
from termbreak.breakout.autopilot import Autopilot, clear_of_attacks
from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import FAST, FIRE, GROW, SHRINK
from termbreak.breakout.events import BossEvent, LevelCleared, LifeLost
from termbreak.breakout.field_state import HEALING_ENDS
from termbreak.breakout.measures import BALL_ON_FLOOR, OUTRIGHT, ticks
from termbreak.display.events import Key
from termbreak.screens.play.steering.controls import Steering
from termbreak.screens.play.steering.rush import room_to_rush
from tests.breakout.scenes import boss_game, check_invariants, flying, run, setup_of, warned

each_monster = pytest.mark.parametrize("name", MONSTERS)


def wound(game):
    game.field.fight.immune_ticks = 0
    game.field.events = []
    fight.wound(game.field, game.field.fight, game.field.weak_spot)
    return game.field.events


@each_monster
def test_it_moves_within_the_field(name):
    game, places = boss_game(name), set()
    for _ in range(40):
        game.field.fight.attack_wait = 999
        run(game, 0.5, move=32)
        check_invariants(game)
        places.add(game.field.wall.shifts[0])
    assert max(places) - min(places) >= 10


@each_monster
def test_the_weak_spot_is_behind_bricks_and_takes_one_wound_from_any_force(name):
    field = boss_game(name).field
    assert field.wall.bricks[field.weak_spot + 14] != EMPTY
    field.strike(field.weak_spot, OUTRIGHT)
    field.step(Command())
    assert field.wall == field.level.wall._replace(shifts=field.wall.shifts)
    assert field.fight.health == field.level.health - 1


def test_a_ball_on_the_weak_spot_wounds_once_and_bounces_even_when_it_burns():
    game = boss_game("goblin")
    field = game.field
    field.strike(field.weak_spot + 14)
    field.grant(FIRE)
    x, y = field.wall.centre(field.weak_spot)
    for _ in range(2):
        field.balls = [flying(x, y + 2)]
        run(game, 2 / 60)
        assert field.balls[0].dy > 0
    assert field.fight.health == field.level.health - 1 and game.score == 500


@each_monster
def test_at_half_health_it_is_whole_again_and_fiercer_and_the_last_wound_ends_the_level(name):
    game = boss_game(name)
    field = game.field
    for cell in field.targets():
        field.strike(cell, OUTRIGHT)
    while BossEvent("enraged") not in wound(game):
        assert game.bricks_left == 1
    assert field.fight.health == field.level.health // 2
    assert field.wall.bricks == field.level.wall.bricks and not field.wall.marks.strip(EMPTY)
    attack_wait, fierce = MONSTERS[name].phases
    assert fierce.speed > attack_wait.speed and fierce.attack_wait < attack_wait.attack_wait
    while field.fight.health:
        wound(game)
    assert isinstance(game.step(Command())[-1], LevelCleared) and game.won and not game.bricks_left


@pytest.mark.parametrize(
    ("name", "mark"), [("goblin", SHRINK), ("skeleton", FAST), ("vampire", SHRINK)]
)
def test_a_missile_does_its_harm_only_after_its_warning(name, mark):
    game = boss_game(name)
    (threat,) = warned(game)
    game.field.paddle_x = (threat.left + threat.right) / 2
    assert not run(game, 1.5)
    assert run(game, 0.2) == [BossEvent("struck")] and [*game.field.effects] == [mark]


def test_a_ball_near_the_paddle_parries_a_missile():
    game = boss_game("goblin")
    warned(game)
    run(game, 1.5)
    game.field.balls = [flying(35, 30, up=False)]
    assert BossEvent("parried") in run(game, 0.2) and not game.field.effects


def test_fire_costs_a_life_and_is_out_for_the_next_ball():
    game = boss_game("dragon")
    game.field.paddle_x = 10
    warned(game)
    assert LifeLost(-100) in run(game, 2) and not game.field.fight.threats


@pytest.mark.parametrize("seconds", [0, 2, 3.5], ids=["warning", "fire", "embers"])
def test_the_floor_that_the_dragon_takes_throws_the_ball_back(seconds):
    game = boss_game("dragon")
    game.field.paddle_x = 10
    warned(game)
    game.field.paddle_x, game.field.floor = 60, True
    run(game, seconds)
    game.field.balls = [flying(10, BALL_ON_FLOOR - 1, up=False)]
    run(game, 0.1)
    assert game.balls[0].dy < 0 and game.field.floor


def test_the_skeleton_rebuilds_itself_from_the_weak_spot_out_but_not_for_ever():
    game = boss_game("skeleton")
    field = game.field
    for play_ticks, regrown in ((0, 1), (HEALING_ENDS, 0)):
        field.play_ticks, field.fight.attack_wait = play_ticks, 9999
        for cell in field.targets():
            field.strike(cell, OUTRIGHT)
        moves = field.fight.moves
        while field.fight.moves == moves:
            game.step(Command())
        assert len(field.targets()) == regrown
        assert set(field.targets()) <= set(field.wall.around(field.weak_spot))


def test_the_vampire_heals_on_a_miss_and_on_a_bite_but_no_further_than_it_began():
    game = boss_game("vampire")
    game.field.fight.health -= 4
    warned(game)
    assert BossEvent("healed") in run(game, 2)
    for health in (-1, 0):
        game.field.balls, game.field.serving = [flying(1, 39.4, up=False)], False
        run(game, 0.1)
        assert game.field.fight.health == game.field.level.health + health


@each_monster
@pytest.mark.parametrize("enraged", [False, True])
@pytest.mark.parametrize("effect", ["", GROW])
def test_every_attack_can_be_dodged_by_tapping_at_100_ms_of_lag(name, enraged, effect):
    """On the slowest paddle, after 0.4 s to see it and decide, at five taps a second."""
    for start in range(0, 71, 5):
        for volley in range(3 if name == "skeleton" else 1):
            game, steering = boss_game(name, "easy", enraged), Steering()
            game.field.fight.attacks = volley
            if effect:
                game.field.grant(effect)
            game.field.place_paddle(start)
            cools = warned(game)[0].cools
            taps = _taps_to_safety(game)
            first_tap = game.tick + ticks(0.4 + 0.1)
            while game.tick < cools:
                number, between = divmod(game.tick - first_tap, ticks(0.2))
                if 0 <= number < abs(taps) and not between:
                    arrow = "left" if taps < 0 else "right"
                    steering.key(Key(arrow), arrow, "tap")
                assert not game.step(Command(steering.move(game))), (start, volley)


def _taps_to_safety(game):
    half = game.paddle_width / 2
    for taps in sorted(range(-9, 10), key=abs):
        x = min(max(game.paddle_x + 7 * taps, half), 70 - half)
        if clear_of_attacks(game, x, lead=999, gap=0.1) == x:
            return taps
    raise AssertionError("no tap leads to a safe place")


@each_monster
def test_no_ball_is_ever_inside_a_boss(name):
    game, pilot = Game.begin(setup_of(f"boss: {name}", "extreme")), Autopilot(1)
    for _ in range(ticks(25)):
        if len(game.balls) < 6:
            game.field.grant("D")
        pilot.play(game)
        if not game.over:
            check_invariants(game)
    assert game.field.fight.health < game.field.level.health


@each_monster
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_autopilot_beats_it_with_its_four_lives(name, difficulty):
    game, pilot = Game.begin(setup_of(f"boss: {name}", difficulty)), Autopilot(2)
    while not game.over and game.tick < ticks(360):
        pilot.play(game)
    assert game.won


def test_assisted_steering_never_rushes_into_an_attack():
    game = boss_game("dragon")
    game.field.paddle_x = 10
    (fire,) = warned(game)
    game.field.paddle_x, game.field.balls = 60, [flying(3, 25, up=False)]
    assert 60 - room_to_rush(game, -1) - game.paddle_width / 2 == fire.right + 0.5
