"""Each land's frame and backdrop."""

import pytest

from termbreak.breakout.content.lands import LANDS
from termbreak.display.style import channels
from termbreak.display.theme import BASIC_DARK, COLOUR_BLIND, DARK, LIGHT, MONOCHROME, Look
from termbreak.screens.field.lands.scenery import scenery
from termbreak.screens.field.layout import layout_for
from tests.breakout.scenes import practice_game
from tests.screens.stage import Stage

SIZES = [(72, 23), (80, 24), (101, 24), (80, 50), (133, 37), (200, 24), (200, 33), (200, 60)]
PAINTED = [Look(DARK), Look(LIGHT), Look(COLOUR_BLIND)]
PLAINER = [Look(effects=False), Look(unicode=False), Look(BASIC_DARK), Look(MONOCHROME, False)]


def drawn(land, look, size=(80, 24)):
    layout = layout_for(*size, look, 2)
    return scenery(*size, look, layout, land), layout


def inside(canvas, layout, first_line=None):
    x, y, width, height = layout.field
    return {
        cell for row in canvas.rows[first_line or y : y + height] for cell in row[x : x + width]
    }


@pytest.mark.parametrize("look", PAINTED + PLAINER)
def test_no_two_lands_look_alike_even_in_the_smallest_window(look):
    pictures = {str(drawn(land, look, (72, 23))[0].rows) for land in ("", *LANDS)}
    assert len(pictures) == len(LANDS) + 1


@pytest.mark.parametrize("land", LANDS)
@pytest.mark.parametrize("look", PAINTED + PLAINER)
def test_the_walls_have_no_gap_and_leave_room_for_the_words(land, look):
    for size in SIZES:
        canvas, layout = drawn(land, look, size)
        x, y, width, height = layout.field
        blank = (" ", canvas.rows[layout.status_y][0][1])
        assert all(
            blank not in (row[x - 1], row[x + width]) for row in canvas.rows[y - 1 : y + height]
        )
        assert {*canvas.rows[y - 2][x - 1 : x + width + 1], *canvas.rows[layout.status_y]} == {
            blank
        }
        assert look.unicode or "".join(canvas.lines()).isascii()


@pytest.mark.parametrize("land", LANDS)
@pytest.mark.parametrize("look", PAINTED)
def test_the_backdrop_is_faint_and_ends_above_the_paddle(land, look):
    canvas, layout = drawn(land, look)
    cells, ground = inside(canvas, layout), channels(look.theme.background)
    assert len(cells) > 1
    for colour in {colour for _, style in cells for colour in style[:2] if colour}:
        assert all(abs(a - b) <= 25 for a, b in zip(channels(colour), ground, strict=True))
    assert len(inside(canvas, layout, layout.paddle_y - 1)) == 1


@pytest.mark.parametrize("land", LANDS)
@pytest.mark.parametrize("look", PLAINER)
def test_without_effects_or_blocks_the_field_is_empty(land, look):
    assert inside(*drawn(land, look)) == inside(*drawn("", look))


def test_the_land_is_named_before_a_serve(tmp_path):
    stage = Stage(tmp_path)
    game = stage.play(practice_game("medium", 1, 6)).game
    assert f"Forgotten Catacombs · {game.setup.levels[0].name}" in stage.text()
