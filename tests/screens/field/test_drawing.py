from itertools import chain

import pytest

from termbreak.breakout import new_game
from termbreak.display.canvas import Canvas
from termbreak.display.theme import THEMES, Look
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.view import FieldView
from tests.breakout.scenes import flying, frame_of, rising_under, scene
from tests.screens.stage import Stage


def picture(game, size=(80, 24), **look):
    canvas = Canvas(*size, Look(**look))
    FieldView().draw(canvas, frame_of(game), Caption(""))
    return canvas.rows


def test_the_ball_has_four_places_in_a_cell_and_the_paddle_eight():
    balls = [scene("1", flying(x, y)) for x in (20.5, 21) for y in (20.5, 21.5)]
    paddles = [scene("1", flying(9, 9)) for _ in range(8)]
    for eighth, game in enumerate(paddles):
        game.field.paddle_x += eighth / 8
    for games in (balls, paddles):
        assert len({str(picture(game)) for game in games}) == len(games)


@pytest.mark.parametrize("theme", THEMES.values())
def test_every_hit_visibly_changes_a_brick(theme):
    assert len({str(picture(scene(strength), theme=theme)) for strength in "1234567"}) == 7


@pytest.mark.parametrize("colours", [256, 8, 0])
def test_a_tall_level_fits_the_least_window(tmp_path, colours):
    stage = Stage(tmp_path, (72, 23), colours)
    stage.play(scene("1 2X\n" * 24))
    assert stage.text().count("2X") == 24


@pytest.mark.parametrize("effects", ["on", "off"])
def test_decoration_comes_and_goes_and_can_be_turned_off(tmp_path, effects):
    stage = Stage(tmp_path, effects=effects)
    stage.play(scene("1 . 7", rising_under(0, y=4)))
    stage.run(0.2)
    assert ("+250" in stage.text()) == ("•" in stage.text()) == (effects == "on")
    stage.run(0.8)
    assert "+250" not in stage.text() and "•" not in stage.text()


@pytest.mark.parametrize(
    "ball", [rising_under(0, y=4), flying(3, 36, up=False)], ids=["win", "loss"]
)
def test_neither_a_win_nor_a_lost_life_flashes_the_screen(tmp_path, ball):
    stage = Stage(tmp_path)
    stage.play(scene("1", ball))
    before = stage.canvas().rows
    for _ in range(45):
        stage.run(1 / 60)
        rows = stage.canvas().rows
        assert sum(a != b for a, b in zip(chain(*rows), chain(*before), strict=True)) < 80 * 24 / 3
        before = rows


def test_the_brick_that_the_ball_curves_to_is_marked():
    game = scene("3 3")
    plain = picture(game, effects=False)
    game.field.endgame_help.lit_brick = 1
    assert picture(game, effects=False) != plain


@pytest.mark.parametrize("size", [(72, 23), (200, 60)])
@pytest.mark.parametrize("colours", [0, 8, 256])
@pytest.mark.parametrize("keys", ["", "l", "h", "o", "2", "2p"])
def test_every_screen_is_whole_and_ascii_when_asked(tmp_path, size, colours, keys):
    stage = Stage(tmp_path, size, colours, glyphs="ascii")
    stage.type(keys)
    assert stage.text().isascii() and "?" not in stage.text() and "too small" not in stage.text()
    used = {colour for row in stage.canvas().rows for _, style in row for colour in style[:2]}
    assert colours == 256 or used <= {None, *range(colours)}


def test_a_window_too_small_says_what_it_needs(tmp_path):
    stage = Stage(tmp_path, size=(60, 20))
    stage.play(new_game())
    assert "72×23" in stage.text()
