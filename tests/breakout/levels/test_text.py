"""The level text format."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termbreak.breakout.levels.text import MAX_MISTAKES, LevelError, parse_levels

SAMPLE = Path(__file__).parents[2] / "samples" / "level-1.txt"


def mistakes(text):
    with pytest.raises(LevelError) as caught:
        parse_levels(text)
    return caught.value.mistakes


def test_the_sample_of_the_first_release_still_opens():
    first, second = parse_levels(SAMPLE.read_text("utf-8"))
    assert (first.name, first.author) == ("Café", "termbreak")
    assert first.wall.bricks == "..............1234567W**....11111111111..."
    assert first.wall.marks == ".......................D....+-><FDXSLU_..."
    assert (second.name, second.author) == ("Second", "")
    assert second.wall.bricks == "................W33W........"


@pytest.mark.parametrize(
    "text",
    [
        "name: A\r\n1 . 2F\r\nW *\r\n",
        "name: A\r1 . 2F\rW *",
        "  NAME = A  \n\n\t1\t.\t2f\n\nw  *  # a note\n",
        "name: A,,\n1,,2F\n,,\nW,*,\n",
        "name: A;;\n1; .; 2F\nW;*;\n",
        "name:\u00a0A\n1\u00a0.\u00a02F\nW *",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(text):
    assert parse_levels(text) == parse_levels("name: A\n1 . 2F\nW *\n")


def test_a_level_without_a_name_takes_the_default():
    assert parse_levels("1", "mine")[0].name == "mine"


@pytest.mark.parametrize(
    "text",
    [
        "name: One\nauthor: A\n1\nname: Two\nauthor: B\n2",
        "author: A\nname: One\n1\nauthor: B\nname: Two\n2",
        "name: One\n1\nauthor: A\nname: Two\n2\nauthor: B",
    ],
)
def test_each_author_stays_with_their_level(text):
    assert [level[:2] for level in parse_levels(text)] == [("One", "A"), ("Two", "B")]


def test_more_than_twelve_rows_makes_bricks_half_height():
    heights = [parse_levels("1\n" * rows)[0].wall.brick_height for rows in (12, 13, 24)]
    assert heights == [2, 1, 1]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1\n8", 2, "'8' is not a cell"),
        ("# note\n\n1q", 3, "'1q' has an unknown bonus mark"),
        ("1 W+", 1, "only a brick that breaks"),
        ("11..22", 1, "put spaces between cells"),
        ("title: Mine\n1", 1, "'title:' is not a heading"),
        ("1 " * 15, 1, "15 cells in a row"),
        ("1\n" * 25, 25, "more than 24 rows"),
        ("name: A\n1\nname: B\nW W", 3, "no brick to break"),
        ("name: A\nname: B\n1", 1, "no brick to break"),
        ("# only a note", 1, "no level in this file"),
        ("\x1b[31m", 1, r"'\x1b[31m' is not a cell"),
    ],
)
def test_a_mistake_has_its_line_and_cause(text, line, cause):
    [(found_line, found_cause)] = mistakes(text)
    assert found_line == line
    assert cause in found_cause


def test_all_mistakes_are_reported_up_to_a_screenful():
    assert [line for line, _ in mistakes("9\n1\n9")] == [1, 3]
    assert len(mistakes("9\n" * 1000)) == MAX_MISTAKES


@given(st.lists(st.sampled_from([*"17W*.+Fß#,: \n\n\x1b", "name:", "author:"])).map("".join))
def test_any_text_gives_playable_levels_or_printable_mistakes(text):
    try:
        levels = parse_levels(text)
    except LevelError as error:
        assert error.mistakes
        assert all(cause.isprintable() for _, cause in error.mistakes)
    else:
        assert all(level.wall.breakable for level in levels)
        assert all(
            len(wall.marks) == len(wall.bricks) == wall.rows * 14 for _, _, wall, *_ in levels
        )


@pytest.mark.parametrize("line", ["par: 90", "PAR = 1:30", "par: 90 s"])
def test_par_is_seconds_or_minutes_and_seconds(line):
    assert parse_levels(f"name: a\n{line}\n1")[0].par == 90


@pytest.mark.parametrize("value", ["soon", "0", "-5", "61:00", ""])
def test_a_par_that_is_no_time_is_a_mistake(value):
    with pytest.raises(LevelError, match="line 2: par is a time"):
        parse_levels(f"name: a\npar: {value}\n1")
