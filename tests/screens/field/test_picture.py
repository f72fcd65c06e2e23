"""What holds for the field's picture in every window from 72×23 to 240×70."""

from itertools import product

import pytest

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY
from termbreak.breakout.measures import BALL_ON_FLOOR, BALL_ON_PADDLE, COLUMNS, RADIUS
from termbreak.display.style import channels
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import (
    Brick,
    brick_at,
    brick_cells,
    brick_colour,
    is_large,
)
from termbreak.screens.field.layout import layout_for
from tests.screens.field.windows import (
    LOOKS,
    PAINTED,
    DrawnWall,
    assert_near_square,
    ball_dots,
    both_heights,
    colour_at,
    coloured_ball,
    dots_in,
    every_look,
    extent,
    layouts_by_size,
    steps,
    windows,
)


@every_look
@both_heights
def test_the_field_is_centred_fits_and_never_shrinks_as_the_window_grows(look, brick_height):
    layouts = layouts_by_size(look, brick_height)
    for (columns, lines), layout in layouts.items():
        x, y, width, height = layout.field
        assert abs(columns - width - 2 * x) <= 1 and x >= 1
        assert 2 <= y < layout.paddle_y < y + height <= layout.status_y < lines
        for smaller in ((columns - 1, lines), (columns, lines - 1)):
            field = layouts.get(smaller, layout).field
            assert field.width <= width and field.height <= height


@pytest.mark.parametrize("look", PAINTED)
@both_heights
def test_the_field_roughly_keeps_its_shape(look, brick_height):
    for _, layout in windows(LOOKS[look], brick_height):
        assert 0.79 < layout.across / (2 * layout.down) <= 1.15


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (134, 40), (160, 48)])
@both_heights
def test_the_field_fills_most_of_a_common_window(size, brick_height):
    layout = layout_for(*size, Look(), brick_height)
    assert layout.field.width > 0.8 * size[0] and layout.field.height + 4 >= 0.8 * size[1]


@every_look
@both_heights
@pytest.mark.parametrize("size", [(100, 30), (120, 30), (240, 24)])
def test_a_wide_low_window_does_not_stretch_the_field(look, brick_height, size):
    layout = layout_for(*size, look, brick_height)
    assert layout.across == 2 * layout.down


@every_look
@both_heights
def test_a_brick_has_the_colour_of_its_strength_just_where_it_collides(look, brick_height):
    rows = ["1 1 2 . W", "1 1 2 3 W", "1 1 . 3 *", ". 4 4 . 7", "5 6 6 . 7", ". . 6 . ."]
    for window in windows(look, brick_height):
        if window[1].low_bricks:  # test_half_bricks.py has these
            continue
        picture = DrawnWall(rows, window, look, brick_height)
        for row, column in product(range(len(rows) + 1), range(6)):
            cell = row * COLUMNS + column
            brick = brick_at(picture.scene.wall, cell)
            dots = picture.dots_of(cell)
            if brick.kind != EMPTY and is_large(look, picture.layout.brick_columns):
                left = extent(dots)[0]  # test_large_bricks.py has its plate and its joint
                dots = {(x, y) for x, y in dots if x < left + 2}
            for x, y in dots:
                glyph, style = picture.canvas.cell(x // 2, y // 4)
                if look.theme.mono:
                    assert (style.reverse or glyph == "#") == (brick.kind != EMPTY)
                elif glyph == "#":
                    assert brick.kind == "W"
                else:
                    assert colour_at(picture.canvas, x, y) == brick_colour(brick, look.theme)


@every_look
@both_heights
def test_equal_neighbours_are_parted(look, brick_height):
    for window in windows(look, brick_height):
        if is_large(look, window[1].brick_columns):  # test_large_bricks.py has these
            continue
        picture = DrawnWall(["3 3"] * 4, window, look, brick_height)
        left, top, right, bottom = extent(picture.dots_of(0))
        assert picture.canvas.cell(right // 2 - 1, top // 4)[0] in "▕]|"
        if not look.theme.digits and look.painted:
            assert picture.canvas.cell(left // 2, (bottom - 1) // 4)[0] in "▁─"


@every_look
@both_heights
def test_a_mark_sits_inside_its_brick(look, brick_height):
    for window in windows(look, brick_height):
        bare = DrawnWall(["3 * 3"] * 4, window, look, brick_height).canvas
        for row, marked in product(range(4), ("3D * 3", "3 *> 3", "3 * 3X")):
            rows = [marked if each == row else "3 * 3" for each in range(4)]
            picture = DrawnWall(rows, window, look, brick_height)
            changed = {
                dot
                for y, (one, other) in enumerate(zip(picture.canvas.rows, bare.rows, strict=True))
                if one != other
                for x in range(bare.width)
                if one[x] != other[x]
                for dot in dots_in(x, y)
                if one[x][0].isascii() or colour_at(picture.canvas, *dot) != colour_at(bare, *dot)
            }
            cell = next(n for n, mark in enumerate(picture.scene.wall.marks) if mark != EMPTY)
            room = picture.dots_of(cell)
            if picture.layout.low_bricks:  # a label is a whole line tall
                room = {dot for x, y in room for dot in dots_in(x // 2, y // 4)}
            assert changed and changed <= room


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("look", PAINTED)
@pytest.mark.parametrize("columns", [3, 5, 11])
def test_good_bad_and_deadly_marks_differ_and_can_be_read_on_every_brick(look, columns):
    for kind in BREAKABLE:
        styles = [
            dict(brick_cells(Brick(kind, mark), LOOKS[look], columns))[mark] for mark in "D>X"
        ]
        assert len({style.fg for style in styles}) == len({style.bg for style in styles}) == 3
        for style in styles:
            dark, light = sorted(map(luminance, (style.fg, style.bg)))
            assert (light + 0.05) / (dark + 0.05) >= 3


@pytest.mark.parametrize("look", ["monochrome", "eight colours", "ascii"])
def test_a_deadly_mark_stands_out_from_a_lettered_brick(look):
    good, deadly = (dict(brick_cells(Brick("1", mark), LOOKS[look], 5)) for mark in "DX")
    assert good["D"] == good["1"] and deadly["X"] != deadly["1"]


@every_look
@both_heights
def test_the_ball_is_near_square_and_comes_to_rest_on_the_paddle(look, brick_height):
    for window in windows(look, brick_height):
        picture = DrawnWall(["1"], window, coloured_ball(look), brick_height)
        for x, y in zip(steps(33, 35), steps(BALL_ON_PADDLE - 2, BALL_ON_PADDLE), strict=True):
            for height in (y, BALL_ON_PADDLE):
                canvas = picture.with_ball(x, height)
                (paddle_line,) = {line for line, _ in canvas.layers[0]}
                gap = 4 * paddle_line - extent(ball_dots(canvas))[3]
                assert gap == 0 if height == BALL_ON_PADDLE else gap >= 0
                if look.unicode:
                    assert_near_square(ball_dots(canvas))


@every_look
def test_the_ball_passes_the_end_of_the_paddle_and_leaves_it_whole(look):
    for window in windows(look, 2):
        picture = DrawnWall(["1"], window, coloured_ball(look), 2)
        reach = picture.scene.paddle_width / 2 + RADIUS
        depths = steps(BALL_ON_PADDLE, BALL_ON_FLOOR)[::2]
        for paddle_x, side, y in product(steps(30, 31), (-reach, reach), depths):
            canvas = picture.with_ball(paddle_x + side, y, paddle_x)
            paddle, _, ball = canvas.layers
            assert ball and not paddle.keys() & ball.keys()
            assert all(picture.layout.holds(column, line) for line, column in ball)
            if look.unicode:
                assert_near_square(ball_dots(canvas))


@pytest.mark.parametrize("look", ["dark", "light", "eight colours", "ascii"])
@both_heights
@pytest.mark.parametrize("row", [2, 3, 4, 5])
def test_the_ball_touches_a_brick_and_leaves_it_whole(look, brick_height, row):
    look = LOOKS[look]
    top, bottom = row * brick_height - RADIUS, (row + 1) * brick_height + RADIUS
    left, right = 5 - RADIUS, 10 + RADIUS
    around = [*product(steps(left, right)[::3], (top, bottom))]
    around += product((left, right), steps(top, bottom)[::2])
    for window in windows(look, brick_height):
        if window[1].low_bricks and not look.unicode:  # a letter cannot share its cell
            continue
        picture = DrawnWall(["."] * row + [". 1"], window, look, brick_height)
        brick = picture.dots_of(row * COLUMNS + 1)
        edges = extent(brick)
        # The ball moves by halves of a line, so it may stop short of an edge on a quarter.
        allowance = picture.layout.quarters % 2
        for x, y in around:
            canvas = picture.with_ball(x, y)
            ball = ball_dots(canvas)
            shared = brick & {dot for y, x in canvas.layers[-1] for dot in dots_in(x, y)}
            for dot in shared:
                assert colour_at(canvas, *dot) == colour_at(picture.canvas, *dot)
            assert not ball & brick
            if look.unicode:
                assert_near_square(ball)
                mine = extent(ball)
                apart = max(*(max(mine[n] - edges[n + 2], edges[n] - mine[n + 2]) for n in (0, 1)))
                assert apart <= allowance
