"""Editing a line of text, alone and in each screen that has one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termbreak.display.canvas import Canvas
from termbreak.display.events import Key, Paste
from termbreak.display.text import TEXT_LIMIT
from termbreak.display.theme import Look, theme_for
from termbreak.screens.widgets.text_field import TextField
from termbreak.session.editor.sources import new_pack
from tests.screens.stage import Stage

ACCENTED = "e\N{COMBINING ACUTE ACCENT}"
CURSOR_KEYS = ("left", "right", "home", "end", "backspace", "delete", "ctrl-u")


def after(keys, offer, cells=20, long=False):
    field = TextField(offer, cells, long)
    for key in keys:
        field.handle(Key(key) if key in CURSOR_KEYS else Key(key, key))
    return field


def drawn(field, colours=256, unicode=True):
    """The line, and the text of each cell that looks like the cursor."""
    theme = theme_for("dark", colours)
    canvas = Canvas(40, 1, Look(theme, unicode=unicode, effects=True, mouse=True))
    field.draw(canvas, 0, 0)
    cursor = theme.chip(theme.bright)
    lit = [text for text, style in canvas.rows[0] if text and style == cursor]
    return canvas.lines()[0], lit


@pytest.mark.parametrize(
    ("offer", "keys", "text"),
    [
        ("Silver Gatehose", "left left u", "Silver Gatehouse"),
        ("old", "n e w", "new"),
        ("old", "ctrl-u", ""),
        ("old one", "left left left ctrl-u t", "tone"),
        ("old", "right x", "oldx"),
        ("old", "end x", "oldx"),
        ("old", "home c", "cold"),
        ("old", "backspace e", "ole"),
        ("old", "delete x", "oldx"),
        ("old", "home delete right backspace", "d"),
        ("old", "home backspace left x", "xold"),
        ("山田郎", "left 太", "山田太郎"),
        (f"caf{ACCENTED}s", "left left x", f"cafx{ACCENTED}s"),
        (f"caf{ACCENTED}s", "left backspace", "cafs"),
        ("cafes", f"left {ACCENTED[1]} left delete", "cafs"),
        ("old", f"home {ACCENTED[1]}", "old"),
    ],
)
def test_keys_edit_what_is_there(offer, keys, text):
    assert after(keys.split(), offer).text == text


def test_a_paste_goes_in_at_the_cursor_as_one_line_and_stops_where_the_field_is_full():
    field = after(["left"], "ab", cells=8)
    field.handle(Paste("1\n2\t3山4\n"))
    assert field.text == "a1 2 3b"


def test_a_long_field_scrolls_both_ways_and_has_a_limit():
    field = after(["end"], "abcdefghij", cells=5, long=True)
    assert drawn(field) == ("fghij_", ["_"])
    field.handle(Key("home"))
    assert drawn(field) == ("abcdef", ["a"])
    field.handle(Paste("x" * 1000))
    assert len(field.text) == TEXT_LIMIT and field.text.endswith("xabcdefghij")


@given(
    st.lists(st.sampled_from([*CURSOR_KEYS, "a", "山", "한", ACCENTED]), max_size=40),
    st.sampled_from([0, 8, 256]),
    st.booleans(),
)
def test_the_cursor_is_always_in_view_and_nothing_passes_the_field(keys, colours, unicode):
    field = after(["end"], "山田 and a long tail", cells=6, long=True)
    for key in keys:
        field.handle(Key(key) if key in CURSOR_KEYS else Key(key, key))
        line, lit = drawn(field, colours, unicode)
        assert lit and len(line.replace(ACCENTED, "e")) + line.count("山") <= 7


def test_a_levels_name_is_corrected_in_its_details(tmp_path):
    stage = Stage(tmp_path)
    state = stage.open(stage.routes.editor().on(new_pack())).session.state
    state.revise(state.level._replace(name="Silver Gatehose" + " of the north" * 6))
    stage.press("ctrl-d", "home", *["right"] * 13, "u", "enter")
    assert state.level.name == "Silver Gatehouse" + " of the north" * 6
    stage.stack.close()


def test_a_search_is_corrected_in_place(tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "campaign two").write_text("1")
    stage = Stage(tmp_path)
    stage.click("Level Packs")
    stage.type("xampain")
    stage.press("home", "delete", "c", "end", "left", "g")
    assert "Find campaign" in stage.text() and "Nothing matches" not in stage.text()
