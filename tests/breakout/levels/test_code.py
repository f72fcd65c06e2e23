"""Writing a level as text and as a code, and reading it back."""

import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from textwrap import fill

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termbreak.breakout.levels.code import CodeError, code_of, level_of
from termbreak.breakout.levels.text import LevelError, built_in, parse_levels
from termbreak.breakout.levels.writer import level_lines

CAMPAIGN = built_in("campaign")
CODE = code_of(CAMPAIGN[2])
cells = st.sampled_from([".", ".", "1", "7X", "W", "*", "r1", "w1F", "s1-", "H", "VD", "!"])
rows = st.tuples(st.lists(cells, min_size=1, max_size=14), st.sampled_from(["", "", "<", ">"]))
names = st.text("aZ #:é李,", min_size=1).map(lambda name: f"x{name}x")


def coded(text):
    return "tb1_" + urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


@given(st.lists(rows, max_size=23), names, names, st.integers(1, 3600))
def test_a_level_survives_being_written_and_being_shared(rows, name, author, par):
    lines = [" ".join([*cells, slide]) for cells, slide in rows]
    (level,) = parse_levels(
        "\n".join([f"name: {name}", f"author:{author}", f"par:{par}", *lines, "1"])
    )
    assert parse_levels("\n".join(level_lines(level))) == [level]
    assert level_of(code_of(level)) == level


@pytest.mark.parametrize("level", CAMPAIGN, ids=lambda level: level.name)
def test_a_campaign_level_is_one_short_url_safe_word(level):
    assert re.fullmatch(r"[\w-]{10,299}", code_of(level), re.ASCII)
    assert level_of(code_of(level)) == level


def test_the_sample_of_version_1_opens():
    level = level_of((Path(__file__).parents[2] / "samples" / "code-1.txt").read_text())
    assert (level.name, level.author, level.par, level.land) == ("Café", "Zoë", 90, "castle")
    assert (level.wall.row(0)[:7], level.wall.marks[1], level.wall.tints[0]) == (
        "17W*HV!",
        "X",
        "0",
    )
    assert level.wall.slides == ">"


def test_a_tint_is_a_letter_before_a_one():
    wall = parse_levels("R1 s1F 1 W")[0].wall
    assert (wall.bricks[:4], wall.marks[:4], wall.tints[:4]) == ("111W", ".F..", "07..")
    with pytest.raises(LevelError, match="only a brick of one hit can have a tint"):
        parse_levels("r3")


@pytest.mark.parametrize("indent", ["", "  ", "> "])
def test_a_wrapped_code_works(indent):
    wrapped = fill(CODE, 30, subsequent_indent=indent).replace("\n", "\r\n")
    assert level_of(f" {wrapped}\n") == CAMPAIGN[2]


def test_every_cut_is_called_one():
    for length in range(4, len(CODE)):
        with pytest.raises(CodeError, match="cut short"):
            level_of(CODE[:length])


def test_no_changed_letter_gives_another_level():
    for place in range(4, len(CODE) - 1):
        with pytest.raises(CodeError):
            level_of(
                CODE[:place] + "gA"[CODE[place] >= "Q" and CODE[place] != "A"] + CODE[place + 1 :]
            )


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("tb1_" + "A" * 5000, "too long"),
        (coded("1\n" + "#" * 1_000_000), "too large"),
        ("tb2_" + CODE[4:], "newer termbreak"),
        (CODE + "AAAA", "after its end"),
        (CODE + "\x1b[2J", "not a level code"),
        (coded("W W"), "no brick to break"),
        (coded("1\nname: b\n1"), "more than one"),
    ],
    ids=lambda it: it[:18],
)
def test_a_bad_code_gets_its_reason(code, message):
    with pytest.raises(CodeError, match=message):
        level_of(code)
