from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcwidth

from termbreak.display.canvas import Canvas
from termbreak.display.events import key_name
from termbreak.display.style import Style
from termbreak.display.text import _NARROW, clip, ordinal, width
from termbreak.display.theme import MONOCHROME, THEMES, Look, theme_for

writes = st.lists(
    st.tuples(st.integers(-4, 12), st.text(max_size=8) | st.text("李é\x1ba", max_size=8))
)


@given(writes, st.booleans())
def test_any_text_leaves_a_row_whole_and_free_of_controls(texts, unicode):
    canvas = Canvas(10, 1, Look(unicode=unicode))
    for x, text in texts:
        canvas.text(x, 0, text, Style())
    row = "".join(text for text, _ in canvas.rows[0])
    assert len(canvas.rows[0]) == width(row) == 10
    assert row.isprintable() and (unicode or row.isascii())


def test_a_copy_and_its_backdrop_do_not_change_each_other():
    backdrop, copy = Canvas(3, 1, Look()), Canvas(3, 1, Look())
    backdrop.text(0, 0, "a", Style())
    copy.paste(backdrop)
    backdrop.text(1, 0, "b", Style())
    copy.text(2, 0, "c", Style())
    assert (backdrop.lines(), copy.lines()) == (["ab"], ["a c"])


def test_clip_counts_cells_and_never_halves_a_wide_character():
    assert [clip("李雷李雷", cells) for cells in (8, 6, 5)] == ["李雷李雷", "李雷…", "李雷…"]


def test_strength_is_a_digit_wherever_seven_colours_are_not_distinct():
    for name in THEMES:
        for colours in (0, 8, 16, 256):
            theme = theme_for(name, colours)
            assert theme.digits or len(set(theme.strengths)) == 7
    assert theme_for("dark", 0) is MONOCHROME and THEMES["colour-blind"].digits


def test_keys_are_named_whatever_the_case_or_layout():
    assert {key_name(char) for char in "pPзЗ"} == {"p"}


def test_what_is_measured_without_wcwidth_is_as_wide_as_it_says():
    assert {wcwidth(char) for char in _NARROW} == {1}


def test_ordinals():
    numbers = 1, 2, 3, 4, 11, 13, 21, 112, 1002
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 13th 21st 112th 1,002nd"
