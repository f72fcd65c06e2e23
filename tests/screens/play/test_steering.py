import random
from functools import partial

import pytest

from termbreak.breakout import Command
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.events import PaddleHit
from termbreak.breakout.measures import PELLET_WIDTH
from termbreak.breakout.pieces import Pellet
from termbreak.breakout.scoring import Tally
from termbreak.breakout.setup import MAX_PACE
from termbreak.display.events import Key
from termbreak.screens.play.steering.controls import TAP_CELLS, Steering
from termbreak.storage.player.settings import STEERING_SCHEMES
from tests.bench.human import Human
from tests.bench.steering import share_caught
from tests.bench.tapper import Tapper
from tests.bench.two_tap import TwoTap
from tests.breakout.scenes import flying, scene
from tests.screens.stage import Stage

LEFT, RIGHT, SHIFT_RIGHT = Key("left"), Key("right"), Key("right", shift=True)
ACTIONS = {"d": "right", ",": "nudge-left", ".": "nudge-right"}


def near(x):
    """To within what an eighth of a cell, the finest that is drawn, would not show."""
    return pytest.approx(x, abs=1 / 16)


class Keyboard:
    def __init__(self, game, scheme="hold"):
        self.game, self.scheme, self.steering = game, scheme, Steering()

    def press(self, key):
        self.steering.key(key, ACTIONS.get(key.name, key.name), self.scheme)

    def hold(self, key):
        """On a terminal that will report the release."""
        self.press(key._replace(tracked=True))

    def release(self, key):
        self.steering.release(key.name)

    def tap(self, key, releases, down_for=4):
        (self.hold if releases else self.press)(key)
        self.moves(down_for)
        self.release(key)

    def moves(self, ticks, presses=(), key=RIGHT):
        """The move of each tick, with the key arriving at each of `presses`."""
        made = []
        for tick in range(ticks):
            for _ in range(list(presses).count(tick)):
                self.press(key)
            made.append(self.steering.move(self.game))
            self.game.step(Command(made[-1]))
        return made


def waiting(difficulty="medium", paddle_x=35, **setup):
    game = scene("7", difficulty=difficulty, **setup)
    game.balls[0].wait, game.field.paddle_x = 9999, paddle_x
    return game


def falling_far_off(difficulty="medium"):
    return scene("7", flying(66, 4, up=False), difficulty=difficulty)


# Hold, with releases.


def test_with_releases_the_paddle_moves_exactly_while_a_key_is_down():
    keys = Keyboard(waiting())
    keys.hold(LEFT)
    assert set(keys.moves(60)) == {-32}
    keys.hold(Key("d"))
    keys.hold(LEFT._replace(repeat=True))
    assert keys.moves(2) == [32, 32]
    keys.release(Key("space"))
    keys.release(Key("d"))
    assert keys.moves(2) == [-32, -32]
    keys.release(LEFT)
    assert keys.moves(1) == [0]


def test_a_press_and_release_within_one_tick_still_moves():
    keys = Keyboard(waiting())
    keys.tap(LEFT, releases=True, down_for=0)
    assert keys.moves(2) == [-32, 0]


# Hold, without releases.


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("wait", [0, 3, 9999])
def test_a_tap_with_the_ball_on_the_paddle_moves_three_to_five_cells(difficulty, wait):
    game = scene("7", flying(35, 37.5, dx=0.85), difficulty=difficulty)
    game.balls[0].wait = wait
    assert Keyboard(game).moves(50, [0])[-1] == 0
    assert 3 <= game.paddle_x - 35 <= 5


@pytest.mark.parametrize("delay", [15, 30, 40])
def test_a_hold_never_stands_still_and_stops_soon_after_the_last_repeat(delay):
    keys = Keyboard(waiting())
    for _ in range(5):  # the delay is learned on the way
        made = keys.moves(160, [0, *range(delay, 101, 2)])
        last = max(range(delay, 101, 2))
        assert all(made[:last]) and set(made[delay + 2 : last]) == {32}
        assert not any(made[last + 3 :])


def test_jitter_is_learned_and_then_causes_no_stutter():
    jitter = random.Random(1)
    arrivals = [0, *(tick + jitter.randint(0, 3) for tick in range(30, 400, 2))]
    assert set(Keyboard(waiting()).moves(398, arrivals)[70:]) == {32}


def test_the_opposite_key_acts_at_once_after_a_burst():
    keys = Keyboard(waiting())
    keys.moves(1, [0] * 30, LEFT)
    assert keys.moves(1, [0]) == [32]


# The rush.


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("height", [8, 16, 24])
def test_a_lone_tap_rushes_toward_a_far_ball_but_does_not_catch_it(difficulty, height):
    game = scene("7", flying(60, height, up=False), difficulty=difficulty)
    keys = Keyboard(game)
    keys.press(RIGHT)
    while game.lives == 4:
        assert PaddleHit() not in game.step(Command(keys.steering.move(game)))
    assert game.paddle_x > 48 and keys.steering.rushed


@pytest.mark.parametrize("rising", [True, False])
def test_a_tap_toward_a_deadly_pellet_13_cells_away_costs_no_life(rising):
    game = scene("7X " * 14, flying(62, 30 if rising else 5, up=rising), difficulty="easy")
    game.pellets.append(Pellet(48, 26, "X"))
    keys = Keyboard(game)
    keys.moves(78, [0])
    assert game.lives == 4 and all(pellet.x != 48 for pellet in game.pellets)
    assert game.paddle_x < (40 if rising else 41)


@pytest.mark.parametrize("seed", range(4))
def test_it_rushes_only_for_a_falling_ball_never_into_harm_and_always_says_so(seed):
    chance, rushes = random.Random(seed), 0
    for _ in range(100):
        difficulty, start = chance.choice(list(DIFFICULTIES)), chance.uniform(6, 64)
        rising, key = chance.random() < 0.3, chance.choice((LEFT, RIGHT))
        # Neither the ball nor a pellet gets to the end of its flight within the tap.
        ball = flying(chance.uniform(1, 69), 37 if rising else 2.6, chance.uniform(-1, 1), rising)
        game = scene("7", ball, difficulty=difficulty)
        game.field.paddle_x = start
        for mark in chance.choices("X->+", k=chance.randrange(3)):
            game.pellets.append(Pellet(chance.uniform(2, 68), chance.uniform(2, 28), mark))
        harmful = [pellet.x for pellet in game.pellets if pellet.mark != "+"]
        keys, keys_alone = Keyboard(game), Keyboard(waiting(difficulty, start))
        keys.moves(43, [0], key)
        keys_alone.moves(43, [0], key)

        further = abs(game.paddle_x - start) > abs(keys_alone.game.paddle_x - start) + 1e-9
        assert keys.steering.rushed == further and not (rising and further)
        if further:
            rushes += 1
            reach = (game.paddle_width + PELLET_WIDTH) / 2
            left, right = sorted((start, game.paddle_x))
            met = [x for x in harmful if left - reach < x < right + reach]
            assert all(abs(x - start) < reach for x in met)  # it began under those
    assert rushes > 5


def test_a_game_that_stands_still_is_not_rushed():
    game, steering = falling_far_off(), Steering()
    steering.key(RIGHT, "right", "hold")
    for _ in range(60):  # as in a countdown
        steering.move(game)
    assert not steering.rushed

    keys = Keyboard(game)
    keys.moves(1, [0])
    game.tally = Tally(1, 1, 1, 0)
    keys.moves(60)
    assert not keys.steering.rushed


@pytest.mark.parametrize(
    ("scheme", "key"),
    [
        ("hold", RIGHT._replace(tracked=True)),
        ("hold", SHIFT_RIGHT),
        ("hold", Key(".")),
        ("tap", RIGHT),
        ("glide", RIGHT),
    ],
)
def test_nothing_else_looks_at_the_ball(scheme, key):
    keys, presses = Keyboard(falling_far_off(), scheme), [0, 20, *range(40, 50, 2)]
    assert keys.moves(60, presses, key) == Keyboard(waiting(), scheme).moves(60, presses, key)
    assert not keys.steering.rushed


def test_the_mouse_takes_over_from_a_tap_and_is_no_rush():
    keys = Keyboard(falling_far_off())
    keys.moves(1, [0])
    keys.steering.point(60)
    keys.moves(40)
    assert keys.game.paddle_x == near(60) and not keys.steering.rushed


# Nudges.


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("scheme", STEERING_SCHEMES)
@pytest.mark.parametrize("releases", [True, False])
@pytest.mark.parametrize("pace", [1, 1.37, MAX_PACE])
def test_every_nudge_is_one_cell(difficulty, scheme, releases, pace):
    game = waiting(difficulty, 10, first_stage=1, ramp=pace - 1)
    keys, x = Keyboard(game, scheme), 10
    for key, cell in [(SHIFT_RIGHT, 1)] * 25 + [(Key("."), 1)] * 25 + [(Key(","), -1)] * 50:
        keys.tap(key, releases)
        keys.moves(3)
        x += cell
        assert game.paddle_x == near(x)


@pytest.mark.parametrize("scheme", STEERING_SCHEMES)
def test_a_nudge_that_is_down_goes_one_cell_waits_and_goes_on_evenly(scheme):
    keys = Keyboard(waiting(), scheme)
    keys.hold(SHIFT_RIGHT)
    keys.moves(15)
    assert keys.game.paddle_x == near(36)
    for x in range(37, 47):
        keys.hold(RIGHT._replace(repeat=True, shift=x < 42))  # Shift comes up first
        keys.moves(6)
        assert keys.game.paddle_x == near(x)
    keys.release(RIGHT)
    assert not any(keys.moves(30))


@pytest.mark.parametrize("scheme", STEERING_SCHEMES)
@pytest.mark.parametrize("interval", [1, 2, 3])
def test_a_repeating_nudge_goes_ten_cells_a_second_and_stops_with_the_repeats(scheme, interval):
    keys = Keyboard(waiting(paddle_x=10), scheme)
    keys.moves(42, [0, *range(30, 42, interval)], SHIFT_RIGHT)
    before = keys.game.paddle_x
    keys.moves(60, range(0, 60, interval), SHIFT_RIGHT)
    keys.moves(60, range(0, 60, interval), RIGHT)  # Shift comes up first
    assert keys.game.paddle_x == near(before + 20) and not any(keys.moves(30))


def test_two_nudges_that_arrive_together_are_two_cells():
    keys = Keyboard(waiting())
    keys.moves(20, [0, 0], Key("."))
    assert keys.game.paddle_x == near(37)


@pytest.mark.parametrize("scheme", ["hold", "glide"])
def test_a_nudge_ends_a_creep_or_a_glide(scheme):
    keys = Keyboard(waiting(), scheme)
    keys.moves(10, [0])
    before = keys.game.paddle_x
    keys.moves(60, [0], Key(","))
    assert keys.game.paddle_x == near(before - 1)


def test_shift_slows_an_arrow_that_is_already_down():
    keys = Keyboard(waiting())
    keys.hold(RIGHT)
    keys.moves(5)
    before = keys.game.paddle_x
    keys.hold(SHIFT_RIGHT._replace(repeat=True))
    keys.moves(10)
    assert keys.game.paddle_x == near(before + 1)


@pytest.mark.parametrize(
    ("key", "cells"),
    [(Key(".", "."), 1), (Key(",", ","), -1), (SHIFT_RIGHT, 1), (Key("d", "D"), TAP_CELLS)],
)
def test_in_play_the_nudge_keys_nudge_and_a_capital_steers(tmp_path, key, cells):
    stage = Stage(tmp_path, steering="tap")
    stage.press("2")
    stage.stack.handle(key)
    stage.run(1)
    assert stage.top.game.paddle_x == near(35 + cells)


# Tap and glide.


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("releases", [True, False])
def test_every_tap_goes_the_same_distance_however_soon_the_next_comes(difficulty, releases):
    keys = Keyboard(waiting(difficulty, paddle_x=10), "tap")
    for key, down_for in [(RIGHT, 0), (RIGHT, 4), (RIGHT, 12), (LEFT, 0), (RIGHT, 1), (RIGHT, 0)]:
        keys.tap(key, releases, down_for)
        keys.moves(7)
    keys.moves(30)
    assert keys.game.paddle_x == near(10 + 4 * TAP_CELLS)


def test_a_held_tap_goes_on_at_full_speed_until_the_repeats_stop():
    made = Keyboard(waiting(), "tap").moves(120, [0, *range(30, 101, 2)])
    assert set(made[30:101]) == {32} and not any(made[103:])


def test_a_held_tap_goes_on_at_full_speed_until_its_release():
    keys = Keyboard(waiting(), "tap")
    keys.hold(RIGHT)
    assert set(keys.moves(60)[12:]) == {32}
    keys.release(RIGHT)
    assert not any(keys.moves(10))


@pytest.mark.parametrize("releases", [True, False])
def test_glide_goes_until_it_is_stopped(releases):
    keys = Keyboard(waiting(), "glide")
    keys.tap(RIGHT, releases)
    assert set(keys.moves(200)) == {32}
    keys.press(Key("stop"))
    assert keys.moves(1) == [0]


# The model players.


@pytest.mark.parametrize(("difficulty", "least_for_taps"), [("medium", 0.9), ("hard", 0.85)])
def test_the_model_players_lose_little_without_releases(difficulty, least_for_taps):
    with_releases = share_caught(difficulty, Human, 150)
    assert share_caught(difficulty, partial(Human, repeat_delay=0.66), 150) >= 0.9 * with_releases
    assert share_caught(difficulty, Tapper, 150) >= least_for_taps * with_releases


def test_the_two_tap_bot_leans_on_the_rush_and_skips_the_tally():
    game, bot = falling_far_off(), TwoTap(1)
    events = [event for _ in range(80) for event in bot.play(game)[1]]
    assert PaddleHit() in events and bot.steering.rushed
    game.tally = Tally(1, 1, 1, 0)
    assert bot.play(game)[0].serve
