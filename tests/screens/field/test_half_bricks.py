"""Tall levels in windows where two rows share a line."""

from itertools import combinations, product

import pytest

from termbreak.breakout.measures import COLUMNS, RADIUS
from termbreak.display.canvas import Canvas
from termbreak.display.theme import BASIC_LIGHT, Look
from termbreak.screens.field.bricks.brick_art import NO_BRICK, Brick, brick_at, brick_colour
from termbreak.screens.field.bricks.half_bricks import half_line
from termbreak.screens.field.bricks.wall_art import draw_wall
from termbreak.screens.field.layout import layout_for
from termbreak.screens.field.preview import draw_preview
from tests.breakout.scenes import scene, setup_of
from tests.screens.field.windows import LOOKS as USUAL_LOOKS
from tests.screens.field.windows import DrawnWall, colour_at, colours_of, steps, windows
from tests.screens.stage import Stage

LOOKS = USUAL_LOOKS | {
    "slow link": Look(lean=True),
    "eight light colours": Look(BASIC_LIGHT),
    "ascii in monochrome": USUAL_LOOKS["monochrome"]._replace(unicode=False),
}
CLASSES = ["1", "3", "W", "*", "1D", "1>", "1X"]
every_look = pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)


def picture_of(rows, look, size=(80, 24)):
    rows = [*rows, *["."] * (12 - len(rows)), "1"]
    return DrawnWall(rows, (size, layout_for(*size, look, 1)), look, 1)


def first_brick(picture, line=0):
    """Its cells; without their colours, where a player may have none to go by."""
    x, y, _, _ = picture.layout.field
    cells = picture.canvas.rows[y + line][x : x + picture.layout.brick_columns]
    if picture.canvas.look.unicode and not picture.canvas.theme.mono:
        return tuple(cells)
    return tuple((glyph, style.reverse) for glyph, style in cells)


def low_windows(look):
    return [window for window in windows(look, 1) if window[1].low_bricks]


@every_look
@pytest.mark.parametrize("size", [(72, 23), (80, 24)])
def test_every_pair_of_classes_in_a_line_looks_like_no_other_pair(look, size):
    pairs = product([".", *CLASSES], repeat=2)
    looks = {pair: first_brick(picture_of(pair, look, size)) for pair in pairs}
    assert [(a, b) for a, b in combinations(looks, 2) if looks[a] == looks[b]] == []


@every_look
def test_the_classes_differ_in_every_row_of_every_size_between(look):
    for (size, _), row in product(low_windows(look), range(4)):
        pictures = [picture_of(["2"] * row + [each, "2"], look, size) for each in CLASSES]
        seen = {tuple(first_brick(picture, line) for line in range(3)) for picture in pictures}
        assert len(seen) == len(CLASSES)


@pytest.mark.parametrize("look", [look for look in LOOKS.values() if look.unicode])
def test_one_hit_bricks_are_clean_and_just_where_they_collide(look):
    rows = ["r1 g1 . 1", "b1 . g1 1", ". r1 . .", "y1 . b1 1"]
    for size, _ in low_windows(look):
        picture = picture_of(rows, look, size)
        assert not any(char.isalnum() for char in "".join(picture.canvas.lines()))
        if not look.theme.rich:
            continue
        for row, column in product(range(5), range(4)):
            cell = row * COLUMNS + column
            brick = brick_at(picture.scene.wall, cell)
            seen = {colour_at(picture.canvas, *dot) for dot in picture.dots_of(cell)}
            assert brick_colour(brick, look.theme) in seen <= colours_of(brick, look.theme)


def test_letters_show_which_row_a_brick_and_its_label_are_in():
    picture = picture_of(["1 . 1 3D . W 1X", ". 1 1 . *> 2 1"], LOOKS["ascii"])
    assert picture.canvas.lines()[2].strip() == '"""""____,====|3D"""__*>,##=2|XX==='


@every_look
@pytest.mark.parametrize("lead", range(-6, 7))
def test_labels_stay_whole_and_in_their_bricks_as_rows_slide(look, lead):
    cells = half_line([Brick("*", "D")] * 3, [Brick("*", "L")] * 3, look, 5, lead=lead)
    text = "".join(glyph for glyph, _ in cells)
    for label, row_x in (("*D", max(-lead, 0)), ("*L", max(lead, 0))):
        assert all(label in text[x : x + 5] for x in range(row_x, row_x + 15, 5))


@every_look
def test_a_lit_brick_shows_and_a_hidden_one_does_not(look):
    for kind, other in product(CLASSES, (NO_BRICK, Brick("1"))):
        brick = Brick(*kind)
        if kind != "W":
            lit = brick._replace(lit=True)
            assert half_line([lit], [other], look, 5) != half_line([brick], [other], look, 5)
            assert half_line([other], [lit], look, 5) != half_line([other], [brick], look, 5)
    hidden, bare = picture_of(["VX 1", "1 VD"], look), picture_of([". 1", "1 ."], look)
    assert hidden.canvas.rows == bare.canvas.rows
    draw_wall(hidden.canvas, hidden.layout, hidden.scene, lit=(0,))
    assert "VX" in hidden.canvas.lines()[2]


@every_look
@pytest.mark.parametrize("kind", CLASSES)
@pytest.mark.parametrize(("row", "y"), [(2, 3 + RADIUS), (3, 3 - RADIUS)])
def test_the_ball_shows_in_a_brick_s_line_and_leaves_its_half(look, kind, row, y):
    picture = picture_of(["."] * row + [f". {kind}"], look)
    for x in steps(5 + RADIUS, 10 - RADIUS)[::3]:
        canvas = picture.with_ball(x, y)
        (((line, column), (glyph, _)),) = canvas.layers[-1].items()
        under, beneath = picture.canvas.cell(column, line)
        if not look.unicode:
            assert glyph == "O"
        elif look.theme.mono:
            is_gap = under not in "▀▄" and not beneath.reverse
            assert glyph == ("▄▀"[row - 2] if is_gap else "█")
        else:
            ball, brick = (2 * column, 4 * line + 3), (2 * column, 4 * line)
            if row == 3:
                ball, brick = brick, ball
            assert colour_at(canvas, *ball) == look.theme.bright
            assert colour_at(canvas, *brick) == colour_at(picture.canvas, *brick)


@every_look
def test_the_preview_tells_the_classes_apart_in_either_row(look):
    seen = set()
    for pair in product(CLASSES, repeat=2):
        canvas = Canvas(80, 24, look)
        draw_preview(canvas, 0, 0, setup_of("\n".join([*pair, *"1" * 11])).levels[0])
        seen.add(tuple(canvas.rows[1][1:4]))
    assert len(seen) == len(CLASSES) ** 2


@pytest.mark.parametrize(
    ("rows", "size", "explains"),
    [(13, (72, 23), True), (12, (72, 23), False), (13, (114, 43), False)],
)
def test_the_legend_explains_shared_lines_only_where_there_are_some(tmp_path, rows, size, explains):
    stage = Stage(tmp_path, size, colours=0)
    stage.play(scene("1\n" * rows))
    stage.press("l")
    assert ("share each line" in stage.text()) == explains
    if explains:
        stage.press("right")
    assert "Instant Death" in stage.text()
