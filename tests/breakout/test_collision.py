"""Collisions of balls with bricks, the paddle and each other."""

from math import dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout import Command
from termbreak.breakout.events import BrickHit, PaddleHit
from termbreak.breakout.measures import MAX_DX, MIN_DX
from termbreak.breakout.setup import MAX_PACE
from tests.breakout.scenes import check_invariants, flying, run, scene

CORNER_BRICK = "7"
directions = st.floats(-MAX_DX, MAX_DX) | st.sampled_from([0.0, 0.6, -0.8, 0.5**0.5])
# Halves land exactly on seams and corners.
places = st.floats(0.5, 69.5) | st.integers(1, 139).map(lambda half: half / 2)
rows = st.lists(st.sampled_from("...1377W*"), min_size=14, max_size=14).map(" ".join)


def at_top_speed(text, *balls):
    return scene(text, *balls, effects=">", difficulty="extreme", ramp=MAX_PACE, first_stage=1)


@settings(max_examples=60)
@given(
    st.lists(rows, min_size=1, max_size=23),
    st.lists(st.tuples(places, directions), min_size=1, max_size=6),
    st.lists(st.integers(-32, 32), min_size=1, max_size=12),
)
def test_no_ball_ever_overlaps_a_brick_the_paddle_or_an_edge(wall, starts, moves):
    game = at_top_speed("\n".join([CORNER_BRICK, *wall]), *(flying(x, 30, dx) for x, dx in starts))
    for tick in range(180):
        game.step(Command(moves[tick // 15 % len(moves)]))
        check_invariants(game)


@given(places, directions, st.floats(7, 9) | st.just(7.5))
def test_a_solid_row_is_hit_exactly_once_and_never_passed(x, dx, y):
    game = at_top_speed("7\n.\n" + "7 " * 14, flying(x, y, dx))
    hits = [event for event in run(game, 0.15) if isinstance(event, BrickHit)]
    assert len(hits) == 1 and hits[0].cell >= 28
    assert game.balls[0].y > 6.5 and game.balls[0].dy > 0


@given(places, directions, st.booleans())
def test_the_speed_is_the_same_in_every_direction(x, dx, up):
    game = scene(CORNER_BRICK, flying(min(max(x, 2), 68), 20, dx, up))
    before = game.balls[0].x, game.balls[0].y
    game.step(Command())
    assert dist(before, (game.balls[0].x, game.balls[0].y)) == pytest.approx(31 / 60)


def test_a_corner_met_exactly_is_one_hit_and_one_bounce():
    game = scene(". . 7", flying(7.5, 4.5, 0.5**0.5))
    assert run(game, 0.15) == [BrickHit(2, "7", broken=False, points=50)]


def test_a_seam_in_an_upright_face_bounces_sideways():
    game = scene(". . 7\n. . 7\n. . 7", flying(7.5, 4.5, 0.5**0.5))
    assert len(run(game, 0.11)) == 1
    assert game.balls[0].dx < 0 and game.balls[0].dy < 0


def test_two_bricks_that_touch_at_a_corner_leave_no_gap():
    game = scene(". 7 .\n. . 7", flying(7.5, 4.5, 0.5**0.5))
    run(game, 0.15)
    assert game.balls[0].dx < 0 and game.balls[0].dy > 0


@given(st.floats(-5.9, 5.9), directions)
def test_the_place_on_the_paddle_alone_sets_the_angle(offset, dx):
    ball = flying(35 + offset, 37.5, dx, up=False)
    game = scene(CORNER_BRICK, ball)
    assert game.step(Command()) == [PaddleHit()]
    assert abs(ball.dx) == pytest.approx(MIN_DX + (MAX_DX - MIN_DX) * abs(offset) / 6)
    assert ball.dy < -0.49 and (abs(offset) < 1e-9 or (ball.dx > 0) == (offset > 0))


@given(st.floats(37.6, 38.5), st.floats(41.1, 41.8))
def test_a_paddle_swept_sideways_into_the_ball_returns_it_once(y, x):
    game = scene(CORNER_BRICK, flying(x, y, 0, up=False))
    assert run(game, 0.2, move=32) == [PaddleHit()]
    assert game.balls[0].y < 37.5


@pytest.mark.parametrize("gap", [2, 2.7, 3.9, 5])
def test_balls_that_meet_head_on_bounce_apart_at_any_speed(gap):
    upper, lower = flying(30, 20, 0, up=False), flying(30.2, 20 + gap, 0)
    run(at_top_speed(CORNER_BRICK, upper, lower), 0.05)
    assert upper.dy < 0 < lower.dy and upper.y < lower.y - 1


def test_two_balls_that_fill_a_gap_do_not_stop_the_game():
    upper, lower, free = flying(30, 0.5, 0.6, up=False), flying(30.2, 1.5, 0.6), flying(10, 30)
    run(scene(".\n1" + " W" * 13, upper, lower, free), 0.25)
    assert upper.x > 32 and lower.x > 32 and free.y < 26


@given(st.lists(st.tuples(directions, st.booleans()), min_size=2, max_size=12))
def test_a_crowd_of_balls_never_overlaps_or_jams(headings):
    balls = [
        flying(30 + 1.5 * (n % 4), 15 + 1.5 * (n // 4), dx, up)
        for n, (dx, up) in enumerate(headings)
    ]
    game = scene(CORNER_BRICK, *balls)
    for _ in range(15):
        play_ticks = balls[0].idle_distance
        game.step(Command())
        assert balls[0].idle_distance > play_ticks
        for index, one in enumerate(balls):
            for other in balls[:index]:
                assert max(abs(one.x - other.x), abs(one.y - other.y)) > 1 - 1e-6
