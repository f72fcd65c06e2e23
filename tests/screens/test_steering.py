import random

import pytest

from termbreak.breakout import Command
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.events import PaddleHit
from termbreak.screens.play.steering import Steering
from tests.bench.steering import share_caught
from tests.breakout.scenes import flying, scene


def moves(steering, game, ticks, presses=(), direction=1):
    """The move of each tick, with a key arriving at each of `presses`."""
    made = []
    for tick in range(ticks):
        for _ in range(list(presses).count(tick)):
            steering.press("key", direction, tracked=False)
        made.append(steering.move(game))
        game.step(Command(made[-1]))
    return made


def waiting(difficulty="medium"):
    game = scene("7", difficulty=difficulty)
    game.balls[0].wait = 9999
    return game


def test_with_releases_the_paddle_moves_exactly_while_a_key_is_down():
    steering, game = Steering(), waiting()
    steering.press("left", -1, tracked=True)
    assert set(moves(steering, game, 60)) == {-32}
    steering.press("d", 1, tracked=True)
    assert moves(steering, game, 2) == [32, 32]
    steering.release("space")
    steering.release("d")
    assert moves(steering, game, 2) == [-32, -32]
    steering.release("left")
    assert moves(steering, game, 1) == [0]


def test_a_press_and_release_within_one_tick_still_moves():
    steering = Steering()
    steering.press("left", -1, tracked=True)
    steering.release("left")
    assert moves(steering, waiting(), 2) == [-32, 0]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("wait", [0, 3, 9999])
def test_a_tap_with_the_ball_on_the_paddle_moves_three_to_five_cells(difficulty, wait):
    game = scene("7", flying(35, 37.5, dx=0.85), difficulty=difficulty)
    game.balls[0].wait = wait
    assert moves(Steering(), game, 50, [0])[-1] == 0
    assert 3 <= game.paddle_x - 35 <= 5


@pytest.mark.parametrize("delay", [15, 30, 40])
def test_a_hold_never_stands_still_and_stops_soon_after_the_last_repeat(delay):
    steering = Steering()
    for _ in range(5):  # the delay is learned on the way
        made = moves(steering, waiting(), 160, [0, *range(delay, 101, 2)])
        last = max(range(delay, 101, 2))
        assert all(made[:last]) and set(made[delay + 2 : last]) == {32}
        assert not any(made[last + 3 :])


def test_jitter_is_learned_and_then_causes_no_stutter():
    jitter = random.Random(1)
    arrivals = [0, *(tick + jitter.randint(0, 3) for tick in range(30, 400, 2))]
    assert set(moves(Steering(), waiting(), 398, arrivals)[70:]) == {32}


def test_the_opposite_key_acts_at_once_after_a_burst():
    steering, game = Steering(), waiting()
    moves(steering, game, 1, [0] * 30, direction=-1)
    assert moves(steering, game, 1, [0]) == [32]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("height", [8, 16, 24])
def test_a_lone_tap_rushes_toward_a_far_ball_but_does_not_catch_it(difficulty, height):
    game, steering = scene("7", flying(60, height, up=False), difficulty=difficulty), Steering()
    steering.press("right", 1, tracked=False)
    while game.lives == 4:
        assert PaddleHit() not in game.step(Command(steering.move(game)))
    assert game.paddle_x > 48


def test_glide_goes_until_it_is_stopped():
    steering, game = Steering(), waiting()
    steering.press("right", 1, tracked=False, glide=True)
    assert set(moves(steering, game, 200)) == {32}
    steering.reset()
    assert moves(steering, game, 1) == [0]


def test_the_model_player_loses_little_without_releases():
    assert share_caught("hard", 0.66, 150) >= 0.9 * share_caught("hard", None, 150)
