import pytest

from termbreak.breakout.levels.text import parse_levels
from termbreak.display.theme import DARK
from termbreak.screens.menus.pickers import LevelPicker, PackPicker
from termbreak.session.pack_list import PackList
from termbreak.storage.levels import packs
from tests.breakout.foreign import foreign_level
from tests.screens.stage import Stage

PACK = "name: Gate\nauthor: Zoë\n7 W 1F\nname: Moat\n2 2\nname: Keep\n3\n"


@pytest.fixture
def shelf(tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "LBREAKOUT_FOLDERS", [])
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "Mine.txt").write_text(PACK, "utf-8")
    return tmp_path / "levels"


def browsing(shelf, **settings):
    """The stage, and a list that gets each choice as (pack, names of its levels)."""
    stage, chosen = Stage(shelf.parent, size=(72, 23), **settings), []

    def choose(pack, first):
        chosen.append((pack.name, [level.name for level in pack.levels[first:]]))

    stage.open(PackPicker(PackList(stage.profile), choose, print))
    return stage, chosen


def test_keys_choose_a_pack_and_the_level_to_start_from(shelf):
    stage, chosen = browsing(shelf)
    stage.press("end", "enter", "down", "enter")
    assert chosen == [("Mine", ["Moat", "Keep"])]


def test_so_does_the_mouse(shelf):
    stage, chosen = browsing(shelf)
    stage.click("Mine")
    stage.click("3 Keep")
    assert chosen == [("Mine", ["Keep"])]


def test_escape_goes_back_one_list_at_a_time(shelf):
    stage, chosen = browsing(shelf)
    picker = stage.top
    stage.press("enter", "escape")
    assert stage.top is picker
    stage.press("escape")
    assert picker not in stage.stack.screens
    assert not chosen


def test_own_packs_come_first_then_a_few_good_ones_and_the_campaign_not_at_all(shelf, monkeypatch):
    (theirs := shelf.parent / "theirs").mkdir()
    for name in ("Abc", "Arcade", "LBreakoutHD", "Zoo"):
        (theirs / name).write_text(foreign_level(["d"]))
    monkeypatch.setattr(packs, "LBREAKOUT_FOLDERS", [str(theirs)])
    stage, _ = browsing(shelf)
    stage.press("down")
    rows = [line[4:24].split() for line in stage.lines()[2:8]]
    assert rows == [["Mine"], ["LBreakoutHD", "◆"], ["Arcade", "◆"], ["Abc"], ["Zoo"], []]
    assert "◆ a good start" in stage.text()


def test_with_no_packs_it_says_where_they_go(shelf):
    assert "Add packs to" not in browsing(shelf)[0].text()
    (shelf / "Mine.txt").unlink()
    stage, chosen = browsing(shelf)
    stage.press("down", "enter", "ctrl-e")
    assert "No packs yet" in stage.text() and "Add packs to" in stage.text() and not chosen


def test_typing_narrows_the_packs_and_then_the_levels(shelf):
    (shelf / "Old Café").write_text(PACK, "utf-8")
    stage, chosen = browsing(shelf)
    stage.type("D cafe")
    assert "1/1" in stage.text() and "Mine" not in stage.text()
    stage.press("enter")
    stage.type("kee")
    stage.click("3 Keep")
    assert chosen == [("Old Café", ["Keep"])]


def test_the_cursor_prefers_a_name_that_starts_with_what_is_typed(shelf):
    (shelf / "Camp").write_text(PACK, "utf-8")
    stage, _ = browsing(shelf)
    stage.type("m")
    assert "Camp" in stage.text() and "▸ Mine" in stage.text()


def test_a_filter_that_matches_nothing_can_be_shortened_or_cleared(shelf):
    stage, _ = browsing(shelf)
    picker = stage.top
    stage.type("miz")
    stage.press("down", "enter")
    assert "Nothing matches" in stage.text() and stage.top is picker
    stage.press("backspace", "escape")
    assert "1/1" in stage.text() and "▸ Mine" in stage.text()


def test_the_preview_has_the_colours_and_the_author(shelf):
    stage, _ = browsing(shelf)
    stage.press("end")
    assert "by Zoë" in stage.text()
    assert "Levels: 3" in stage.text()
    colours = {style.bg for row in stage.canvas().rows for _, style in row}
    assert {DARK.strengths[6], DARK.stone} <= colours


@pytest.mark.parametrize("settings", [{"glyphs": "ascii"}, {"theme": "monochrome"}, {"colours": 8}])
def test_a_plain_preview_is_lettered_and_a_tall_one_has_two_rows_a_line(shelf, settings):
    (shelf / "Tall").write_text(foreign_level(["d", "dd"] + ["d"] * 16))
    stage, _ = browsing(shelf, **settings)
    stage.type("m")
    assert " 7 ### 1F" in stage.text()
    stage.press("escape")
    stage.type("t")
    assert ("==|___" if "glyphs" in settings else "▕▄▄▄") in stage.text()
    assert stage.text().isascii() == ("glyphs" in settings)


def test_only_the_pack_under_the_cursor_is_read(shelf, monkeypatch):
    for number in range(135):
        (shelf / f"Set{number:03}").write_text("1")
    read, load = [], packs.load_pack
    monkeypatch.setattr(packs, "load_pack", lambda path: read.append(path.name) or load(path))
    stage, _ = browsing(shelf)
    stage.press("end")
    assert "Set119" in stage.text()
    assert "136/136" in stage.text()
    assert read == ["Set134"]


def test_a_wrong_pack_shows_its_mistake_and_opens_once_it_is_mended(shelf):
    (shelf / "Mine.txt").write_text("9")
    stage, chosen = browsing(shelf)
    stage.press("end")
    assert "'9'" in stage.text()
    stage.press("enter")
    assert "Cannot play this pack" in stage.text()
    (shelf / "Mine.txt").write_text("1")
    stage.press("escape", "enter", "enter")
    assert chosen == [("Mine", ["Mine"])]


def test_long_and_hostile_names_stay_inside_the_panel(tmp_path):
    stage = Stage(tmp_path, size=(72, 23))
    name = "\x1b[2J" + "李" * 80
    pack = packs.Pack(name, parse_levels(f"name: {name}\nauthor: {name}\n1"))
    stage.open(LevelPicker(PackList(stage.profile), pack, print, print))
    stage.type("李" * 80)
    stage.press("escape")
    lines = stage.lines()
    assert "\x1b" not in "".join(lines)
    assert [line[-1] for line in lines] == ["╮", *"│" * 21, "╯"]
