"""Drags that leave the editor's field, and pastes."""

import pytest

from termbreak.breakout.levels.code import code_of
from termbreak.breakout.levels.text import parse_levels
from termbreak.display.events import LONGEST_PASTE, Mouse, Paste
from termbreak.session.editor.sources import new_pack
from tests.screens.stage import Stage

LEFT_OF, RIGHT_OF, ABOVE, BELOW = 1, 78, -2, 17  # the field, at 80x24


@pytest.fixture
def stage(tmp_path):
    stage = Stage(tmp_path)
    stage.state = stage.open(stage.routes.editor().on(new_pack())).session.state
    stage.canvas()
    yield stage
    stage.stack.close()


def rows(stage):
    lines = (" ".join(tile.spelling for tile in row.tiles) for row in stage.state.level.rows)
    return [line.rstrip(" .") for line in lines]


def x_of(column):
    return 7 + 5 * column


def drag(stage, *points):
    """Each is a screen column and a row of the level."""
    for number, (x, row) in enumerate(points):
        stage.stack.handle(Mouse(x, row + 2, click=not number, drag=bool(number)))
    wall = stage.state.level.wall()
    return [divmod(cell, 14) for cell in wall.targets()]


def paste(stage, text):
    stage.stack.handle(Paste(text))


@pytest.mark.parametrize(
    ("end", "cells"),
    [
        ((LEFT_OF, 3), [(3, column) for column in range(7)]),
        ((RIGHT_OF, 3), [(3, column) for column in range(6, 14)]),
        ((x_of(6), ABOVE), [(row, 6) for row in range(4)]),
        ((x_of(6), BELOW), [(row, 6) for row in range(3, 12)]),
    ],
)
def test_a_quick_sweep_reaches_the_edge(stage, end, cells):
    assert drag(stage, (x_of(6), 3), end) == cells


@pytest.mark.parametrize(
    "way_round",
    [[], [(RIGHT_OF, 3)], [(LEFT_OF, BELOW), (RIGHT_OF, BELOW), (RIGHT_OF, 3)]],
)
def test_a_drag_that_goes_round_the_field_draws_nothing_across_it(stage, way_round):
    cells = drag(stage, (x_of(1), 3), (LEFT_OF, 3), *way_round, (x_of(13), 3), (x_of(12), 3))
    assert cells == [(3, 0), (3, 1), (3, 12), (3, 13)]
    stage.press("ctrl-u")
    assert rows(stage) == []


def test_a_quick_return_draws_from_the_edge(stage):
    cells = drag(stage, (x_of(0), 0), (LEFT_OF, 0), (LEFT_OF, 5), (x_of(2), 5))
    assert cells == [(0, 0), (5, 0), (5, 1), (5, 2)]


def test_a_pasted_row_is_drawn_at_the_cursor_over_its_own_cells_only(stage):
    paste(stage, "1 1 1 1 1 1 1")
    stage.press("right")
    paste(stage, "3 W 4+ . 3\n")
    assert rows(stage) == ["1 3 W 4+ . 3 1"]


@pytest.mark.parametrize(
    "text", ["1 . 2 >\n. r1F", "```\n1 . 2 >\n. r1F\n```\n", "1\t\t2\t>\n\tr1F\t\t\n"]
)
def test_several_rows_are_one_change(stage, text):
    paste(stage, text)
    assert rows(stage) == ["1 . 2", ". r1F"] and stage.state.level.wall().slides == ">."
    stage.press("ctrl-u")
    assert rows(stage) == []


def test_a_paste_is_mirrored_like_any_drawing(stage):
    stage.press("ctrl-x")
    paste(stage, "1 2")
    assert rows(stage) == ["1 2" + " ." * 10 + " 2 1"]


@pytest.mark.parametrize("as_code", [False, True])
def test_a_whole_level_is_added_after_the_one_at_hand(stage, as_code):
    (level,) = parse_levels(text := "name: Gift\npar: 90\n2 W 2")
    paste(stage, f"`{code_of(level)}`" if as_code else text)
    assert (stage.state.number, stage.state.as_level()) == (1, level)
    stage.press("ctrl-u")
    assert len(stage.state.levels) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 2\nhello", "line 2: 'hello'"),
        ("1 " * 14, "14 cells wide, with room here for 13"),
        ("1\n" * 24, "24 rows tall, with room here for 23"),
        ("1" + " " * LONGEST_PASTE, "under 4,000 characters"),
        ("# a comment", "no row of cells"),
        ("tb1_eNrLS8xNtVII", "code is cut short"),
    ],
)
def test_a_paste_that_cannot_be_drawn_says_so_and_changes_nothing(stage, text, words):
    stage.press("right", "down")
    paste(stage, text)
    assert words in stage.text() and not stage.top.session.changed
