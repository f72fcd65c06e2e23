"""A level file in the editor: reading, drawing and writing."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout.content.bricks import BREAKABLE, EMPTY, TINTS
from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.levels import drawing
from termbreak.breakout.levels.document import EditedLevel, EditedRow, LevelDocument, Tile, heading
from termbreak.breakout.levels.document_text import document_text, read_document
from termbreak.breakout.levels.drawing import ANY_BRICK, Place
from termbreak.breakout.levels.text import LevelError, built_in_text, parse_levels

SEEDED = settings(max_examples=80, deadline=None, derandomize=True, database=None)
COMMENTED = """\
# The file.

# About A.
name: A
# Under its name.
1 2 # At a row's end.
# Above a row.
3
# At A's foot.

# About B.

name: B
W r1F >

# The end.
"""

names = st.text(max_size=12).map(heading)
comment = st.text(max_size=8).map(lambda text: f"#{heading(text)}")
comments = st.lists(comment, max_size=2).map(tuple)
marks = st.sampled_from([EMPTY, *BONUSES])
tiles = st.one_of(
    st.sampled_from([Tile(), Tile("W")]),
    st.builds(Tile, st.sampled_from(BREAKABLE), marks, st.just(EMPTY)),
    st.builds(Tile, st.just("1"), marks, st.sampled_from(range(len(TINTS))).map(str)),
)
row_tiles = st.lists(tiles, min_size=1, max_size=3).map(lambda some: tuple(some * 14)[:14])
rows = st.builds(EditedRow, row_tiles, st.sampled_from(".<>"), comments, st.just("") | comment)
levels = st.builds(
    EditedLevel,
    names.filter(bool),
    names,
    st.integers(0, 3600),
    st.sampled_from(["", *LANDS]),
    st.sampled_from([""] * 9 + [*MONSTERS]),
    st.lists(rows, max_size=24).map(tuple),
    *[comments] * 3,
)
documents = st.builds(
    LevelDocument, st.lists(levels, min_size=1, max_size=3).map(tuple), comments, comments
)


def read(text):
    return read_document(text, "File")


def comments_of(level):
    in_rows = [line for row in level.rows for line in (*row.above, row.comment) if line]
    return [*level.above, *level.notes, *in_rows, *level.below]


def drawn(level):
    return [" ".join(tile.spelling for tile in row.tiles).rstrip(" .") for row in level.rows]


def level(text):
    return read(text).levels[0]


@SEEDED
@given(documents)
def test_what_is_written_reads_back_with_every_comment_on_its_level(document):
    text = document_text(document)
    again = read(text)
    assert [it.as_level() for it in again.levels] == [it.as_level() for it in document.levels]
    assert [*map(comments_of, again.levels)] == [*map(comments_of, document.levels)]
    assert (again.preface, again.ending) == (document.preface, document.ending)
    assert document_text(again) == text
    if playable := [it.as_level() for it in document.levels if it.playable]:
        assert parse_levels(text) == playable


LINES = ["", ",,", "# a", "#| 1", "1 w1", "W # b", "< 2+;;3", "name: N", "author=A", "boss: goblin"]


@SEEDED
@given(st.lists(st.sampled_from(LINES), max_size=12))
def test_any_file_that_the_game_reads_keeps_its_levels_and_comments(lines):
    text = "\n".join(lines)
    try:
        levels = parse_levels(text, "File")
    except LevelError:
        return
    written = document_text(read(text))
    assert parse_levels(written) == levels
    assert all(written.count(it) == text.count(it) for it in ("# a", "# b", "#| 1"))


@pytest.mark.parametrize("name", ["classic", "campaign"])
def test_the_built_in_packs_keep_their_levels_and_comments(name):
    text = built_in_text(name)
    written = document_text(read(text))
    assert parse_levels(written) == parse_levels(text)
    assert [it for it in written.split("\n") if "#" in it] == [
        it for it in text.split("\n") if "#" in it
    ]


def test_comments_move_with_their_level_and_columns_are_aligned():
    document = read(COMMENTED)
    assert document_text(document._replace(levels=document.levels[::-1])).split("\n") == [
        *("# The file.", "", "# About B.", "name: B"),
        "W   r1F .   .   .   .   .   .   .   .   .   .   .   .   >",
        *("", "# About A.", "name: A", "# Under its name."),
        "1  2  .  .  .  .  .  .  .  .  .  .  .  .  # At a row's end.",
        "# Above a row.",
        "3  .  .  .  .  .  .  .  .  .  .  .  .  .",
        *("# At A's foot.", "", "# The end.", ""),
    ]


def test_the_sample_with_an_unfinished_level_opens_in_both_game_and_editor():
    text = (Path(__file__).parents[2] / "samples" / "draft-1.txt").read_text("utf-8")
    assert [level.name for level in parse_levels(text)] == ["Gate"]
    assert [drawn(it) for it in read(text).levels] == [["r1 2+ *"], ["W W"]]


def test_a_boss_keeps_its_own_land_and_par_unsaid():
    assert document_text(read("boss: goblin")) == "name: Goblin\nboss: goblin\n"


def test_a_fill_stops_at_other_cells_and_does_not_make_a_level_tall():
    ring = level("W W W\nW . W\nW W W")
    assert drawing.patch(ring, Place(1, 1)) == [Place(1, 1)]
    assert len(drawing.patch(ring, Place(5, 5))) == 12 * 14 - 9


def test_a_mark_goes_only_on_bricks_that_break():
    places = [Place(0, column) for column in range(3)]
    assert drawn(drawing.painted(level("r1 W ."), places, Tile(ANY_BRICK, "F"))) == ["r1F W"]


def test_rubbing_out_the_last_deep_brick_gives_full_height_back():
    tall = drawing.painted(level("1"), [Place(20, 0)], Tile("2"))
    assert tall.wall().brick_height == 1
    assert drawing.painted(tall, [Place(20, 0)], Tile()) == level("1")


def test_empty_rows_that_a_file_has_are_kept():
    padded = level("1\n" + ".\n" * 13)
    assert len(drawing.painted(padded, [Place(0, 1)], Tile("2")).rows) == 14


def test_rows_shift_swap_and_mirror():
    start = level("1 2\n3")
    assert drawn(drawing.row_shifted(start, 0, -1)) == ["2" + " ." * 12 + " 1", "3"]
    assert drawn(drawing.rows_swapped(start, 1, 2)) == ["1 2", "", "3"]
    assert drawn(drawing.mirrored(start, 0))[0] == "1 2" + " ." * 10 + " 2 1"
    assert drawn(drawing.mirrored(start, 13)) == []


def test_no_brick_is_pushed_off_a_full_level_and_no_comment_goes_with_a_row():
    full = level("1 # first\n" + "2\n" * 23)
    assert drawing.row_inserted(full, 0) == full
    assert comments_of(drawing.row_removed(full, 0)) == ["# first"]


@pytest.mark.parametrize("room", [None, 0])
def test_rows_drawn_before_a_boss_was_chosen_survive_saving(room):
    drawn = read_document("name: A\n# note\n1 2+ > # comment\n# mid\nW 3\n# end\n\nname: B\n1", "x")
    bossed = drawn._replace(levels=(drawn.levels[0]._replace(boss="goblin"), drawn.levels[1]))
    text = document_text(bossed, room)
    assert read_document(text, "x") == bossed and parse_levels(text)[0].boss == "goblin"
