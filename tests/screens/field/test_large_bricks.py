"""Seams and marks in a field that is larger than the least."""

from itertools import product

import pytest

from termbreak.breakout.measures import COLUMNS
from termbreak.screens.field.bricks.brick_art import Brick, brick_colour, is_large, seam_colour
from tests.screens.field.windows import (
    LOOKS,
    PAINTED,
    DrawnWall,
    both_heights,
    colour_at,
    extent,
    windows,
)

every_painted_look = pytest.mark.parametrize("look", [LOOKS[name] for name in PAINTED], ids=PAINTED)


def large_walls(rows, look, brick_height):
    """Those whose bricks are a line tall or more."""
    walls = [
        DrawnWall(rows, (size, layout), look, brick_height)
        for size, layout in windows(look, brick_height)
        if is_large(look, layout.brick_columns) and not layout.low_bricks
    ]
    assert walls
    return walls


@every_painted_look
@both_heights
def test_a_joint_runs_the_whole_height_of_its_brick_whatever_lies_above(look, brick_height):
    rows = ["1 1", "3D 3", "3 3X", "W W", "* *"]
    for picture in large_walls(rows, look, brick_height):
        for row, column in product(range(len(rows)), range(2)):
            cell = row * COLUMNS + column
            colour = brick_colour(Brick(rows[row][0]), look.theme)
            _, top, right, bottom = extent(picture.dots_of(cell))
            joint = {colour_at(picture.canvas, right - 1, y) for y in range(top, bottom)}
            assert joint == {seam_colour(colour)} != {colour}


@every_painted_look
@both_heights
def test_a_groove_between_equal_rows_is_broken_only_by_a_letter(look, brick_height):
    for picture in large_walls(["3D 3"] * 4, look, brick_height):
        for row, column in product(range(3), range(2)):
            left, _, right, bottom = extent(picture.dots_of(row * COLUMNS + column))
            line = picture.canvas.lines()[(bottom - 1) // 4]
            assert set(line[left // 2 : right // 2]) - set("3D") in ({"▁"}, {"━"})


@every_painted_look
@both_heights
@pytest.mark.parametrize("mark", "D>X")
def test_a_mark_has_the_same_place_in_the_brick_in_every_row(look, brick_height, mark):
    for picture in large_walls([f"3{mark}"] * 4, look, brick_height):
        faces = []
        for row in range(4):
            left, top, right, bottom = extent(picture.dots_of(row * COLUMNS))
            faces += [
                tuple(colour_at(picture.canvas, x, y) for x in range(left, right))
                for y in range(top, bottom)
            ]
        assert len(set(faces)) == 1 and len(set(faces[0])) >= 3  # face, plate and joint
        assert "".join(picture.canvas.lines()).count(mark) == 4
