"""Chains, par, bonuses and medals."""

import pytest

from termbreak.breakout import Command, new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.events import BrickHit, LifeLost, PaddleHit
from termbreak.breakout.measures import MAX_DX, ticks
from termbreak.breakout.scoring import Medal, Tally, with_bonuses
from tests.breakout.scenes import CHAINED, flying, rising_under, run, scene

FAR_BRICK = ". . . . . . . . . . . . . 7"


def hit_points(game, hits):
    points = []
    for _ in range(hits):
        game.field.balls, game.field.warming = [rising_under(game.field.wall.targets()[0], y=4)], 0
        points += [event.points for event in run(game, 0.1) if isinstance(event, BrickHit)]
    return points


@pytest.mark.parametrize("seed", range(4))
def test_every_classic_win_is_worth_the_same_but_for_lives(seed):
    game, pilot, losses = new_game("extreme", seed), Autopilot(seed), 0
    while not game.over:
        losses += LifeLost(-100) in pilot.play(game)[1]
    assert game.won and game.score == 19_600 - 100 * losses


def test_hits_between_two_touches_of_the_paddle_raise_the_multiplier():
    game = scene("7 7 7", mode=CHAINED)
    assert hit_points(game, 12) == [50, 50, 100, 100, 150, 150, 750, 200, 200, 200, 200, 250]
    game.field.balls = [flying(35, 37, up=False)]
    assert PaddleHit() in run(game, 0.1)
    assert hit_points(game, 1) == [50] and game.field.best_chain == 12


def test_classic_has_no_chain():
    assert hit_points(scene("7 7", mode=MODES["classic"]), 6) == [50] * 6


def test_a_laser_builds_no_chain_while_the_ball_is_held():
    game = scene("7 " * 14, flying(35, 37, up=False), effects="SL", mode=CHAINED)
    hits = [event.points for event in run(game, 2) if isinstance(event, BrickHit)]
    assert len(hits) > 3 and set(hits) == {50}


def test_the_time_bonus_falls_with_every_second_and_never_below_nothing():
    bonuses = [with_bonuses(Tally(ticks(s), ticks(60), 0, 0)).time_bonus for s in range(300)]
    assert bonuses == sorted(set(bonuses), reverse=True) and bonuses[60] == 20_000
    assert with_bonuses(Tally(10**8, 60, 0, 3)).points == 0


@pytest.mark.parametrize(
    ("play_ticks", "lost", "medal"),
    [(60, 0, Medal.GOLD), (61, 0, Medal.SILVER), (60, 1, Medal.SILVER), (61, 1, Medal.BRONZE)],
)
def test_medals(play_ticks, lost, medal):
    assert Tally(play_ticks, 60, 0, lost).medal is medal


@pytest.mark.parametrize("lives_lost", [0, 1])
def test_a_cleared_level_pays_its_tally(lives_lost):
    game = scene("par: 10\n1\nname: next\n1", mode=CHAINED)
    for _ in range(lives_lost):
        game.field.balls = [flying(3, 39.4, up=False)]
        run(game, 1)
    hit_points(game, 1)
    tally = game.tally
    assert (tally.par, tally.lives_lost, tally.best_chain) == (ticks(10), lives_lost, 1)
    assert tally.play_ticks < ticks(0.2) and tally.flawless_bonus == 5000 * (not lives_lost)
    assert game.score == 250 - 100 * lives_lost + tally.time_bonus + tally.flawless_bonus


@pytest.mark.parametrize(("serve", "seconds"), [(False, 5), (True, 0.4)])
def test_the_next_level_comes_by_itself_or_sooner_with_a_serve(serve, seconds):
    game = scene("1\nname: next\n1 1", rising_under(0, y=2.6), mode=CHAINED)
    game.step(Command())
    while game.tally:
        assert game.balls and not game.over
        game.step(Command(serve=serve))
    assert (game.tick, game.bricks_left, game.field.serving) == (1 + ticks(seconds), 2, True)


@pytest.mark.parametrize("sticky", [False, True])
@pytest.mark.parametrize("way", [-1, 1])
def test_a_waiting_ball_leans_the_way_the_paddle_is_pushed_and_goes_there(sticky, way):
    game = scene(FAR_BRICK, *[flying(35, 37.4, up=False)] * sticky, effects="S" * sticky)
    run(game, 0.1)
    run(game, 1, move=32 * way)
    assert game.balls[0].dx == MAX_DX * way
    run(game, 0.1, move=-16 * way)
    aimed = game.balls[0].dx
    game.step(Command(-32 * way, serve=True))
    assert game.balls[0].dx == aimed == pytest.approx((MAX_DX - 0.08 * 3.4) * way)
    assert game.balls[0].y < 37.5


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_ball_starts_slower_and_is_at_full_speed_by_its_first_return(difficulty):
    game, pilot = new_game(difficulty, 1), Autopilot(1)
    for _ in range(2):
        assert game.ball_speed < DIFFICULTIES[difficulty].ball_speed / 2
        while PaddleHit() not in pilot.play(game)[1]:
            pass
        assert game.ball_speed == game.field.stats.ball_speed
        game.field.balls = []
        game.step(Command())


@pytest.mark.parametrize("seed", range(10))
def test_on_medium_a_newcomer_has_nearly_three_seconds_after_the_serve(seed):
    game = new_game("medium", seed)
    game.step(Command(serve=True))
    assert LifeLost(-100) not in run(game, 2.8)
