"""When a screen draws images in place of cells."""

import pytest

from tests.screens.stage import Stage


def playing(folder, kitty=True, **settings):
    stage = Stage(folder, kitty=kitty, **{"graphics": "pixels"} | settings)
    stage.press("1")
    return stage


def kinds(stage):
    return [shape.kind for shape, _, _ in stage.canvas().images]


@pytest.mark.parametrize("size", [(72, 23), (80, 24), (120, 36), (200, 60)])
def test_the_ball_rests_on_the_paddle_and_neither_is_in_cells(tmp_path, size):
    stage = playing(tmp_path, size=size)
    canvas = stage.canvas()
    (bar, bar_x, bar_y), (ball, ball_x, ball_y) = canvas.images
    assert ball_x == pytest.approx(bar_x, abs=1)
    assert ball_y + ball.height / 2 == pytest.approx(bar_y - bar.height / 2, abs=0.25)
    assert all(canvas.is_blank(int(x), int(y)) for _, x, y in canvas.images)


def test_a_ball_in_flight_moves_at_every_tick(tmp_path):
    stage = playing(tmp_path)
    stage.press("space")
    places = set()
    for _ in range(30):
        stage.run(1 / 60)
        _, x, y = stage.canvas().images[-1]
        places.add((round(10 * x), round(20 * y)))
    assert len(places) == 30


@pytest.mark.parametrize("key", ["p", "l", "h"])
def test_nothing_floats_over_a_panel(tmp_path, key):
    stage = playing(tmp_path)
    stage.press(key)
    assert stage.top.overlay and not kinds(stage)
    stage.press("escape")
    assert kinds(stage) == ["bar", "ball"]


def test_nothing_floats_over_the_message_of_a_small_window(tmp_path):
    stage = playing(tmp_path, size=(60, 20))
    assert "too small" in stage.text() and not kinds(stage)


@pytest.mark.parametrize(
    "options",
    [{"kitty": False}, {"graphics": "cells"}, {"glyphs": "ascii"}, {"colours": 8}],
    ids=str,
)
def test_cells_are_drawn_unless_pixels_are_both_chosen_and_possible(tmp_path, options):
    stage = playing(tmp_path, **options)
    assert "Lives" in stage.text() and not kinds(stage)
