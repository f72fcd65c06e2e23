"""The editor, driven by keys and the mouse."""

import re

import pytest

from termbreak.breakout.content.bricks import BRICKS, TINTS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.levels.code import level_of
from termbreak.breakout.levels.drawing import tile_at
from termbreak.breakout.trial import try_level
from termbreak.display.events import Key, Mouse
from termbreak.display.text import clock
from termbreak.rng import Rng
from termbreak.screens.editor.palette import BRUSHES
from termbreak.session.editor.sources import named
from termbreak.storage.levels.packs import load_pack
from tests.screens.stage import Stage

LOOKS = [{}, {"glyphs": "ascii"}, {"theme": "monochrome"}, {"theme": "light"}, {"colours": 8}]


class Editing(Stage):
    """The editor on a test screen, with shortcuts for looking at it."""

    def __init__(self, folder, text="", **options):
        super().__init__(folder / "data", **options)
        self.file = folder / "pack.txt"
        if text:
            self.file.write_text(text)
        self.editor = self.open(self.routes.editor().on(named(str(self.file), folder / "data")))
        self.state = self.editor.session.state
        self.canvas()

    def rows(self):
        rows = self.state.level.rows
        return [" ".join(tile.spelling for tile in row.tiles).rstrip(" .") for row in rows]

    def names(self):
        return [level.name for level in self.state.levels]

    def drag(self, *points):
        for number, (x, y) in enumerate(points):
            self.stack.handle(Mouse(x, y, click=not number, drag=bool(number)))


@pytest.fixture
def edit(tmp_path):
    stages = []

    def start(text="", **options):
        stages.append(Editing(tmp_path, text, **options))
        return stages[-1]

    yield start
    for stage in stages:
        stage.stack.close()


def test_a_row_is_typed_as_the_file_spells_it(edit):
    stage, row = edit(), "1 7U W * . r1 g1F w1 s1 s1S 2S H V< !"
    stage.type(row)
    assert stage.rows() == [row]


def test_every_brush_is_on_the_screen_and_can_be_typed(edit):
    stage = edit()
    words = re.sub("[▸◂]", " ", "\n".join(stage.lines()[15:18])).split()
    assert {*BRICKS, *BONUSES, ".", *(f"{tint[0]}1" for tint in TINTS)} < set(words)
    for brush in BRUSHES:
        stage.press("home")
        stage.type(spelling := brush.spelling if brush.brick else f"3{brush.mark}")
        assert tile_at(stage.state.level, stage.state.cursor).spelling == spelling


def test_small_letters_draw_too_and_others_get_a_word(edit):
    stage = edit()
    stage.type("w 2s h  ")
    assert stage.rows() == ["W 2S H H"]
    stage.type("z")
    assert "z is not on the palette" in stage.text()
    stage.type("F")
    assert "A mark goes on a brick that breaks" in stage.text()


def test_a_drag_draws_a_whole_line_with_the_clicked_brush_and_is_one_change(edit):
    stage = edit()
    stage.click("g1")
    stage.drag((6, 3), (21, 3))
    stage.stack.handle(Mouse(40, 3))
    assert stage.rows() == ["", "g1 g1 g1 g1"]
    stage.press("ctrl-u")
    assert stage.rows() == [] and not stage.editor.session.changed
    stage.press("ctrl-r")
    assert stage.rows() == ["", "g1 g1 g1 g1"]


def test_mirror_fill_shift_and_slide(edit):
    stage = edit()
    stage.press("ctrl-x", "2", "ctrl-x", "down", "3", "down", "ctrl-f", "up")
    assert stage.rows()[:2] == ["2" + " 3" * 12 + " 2", "3" + " 3" * 13]
    stage.press("ctrl-k", "up", "ctrl-w")
    stage.stack.handle(Key("right", shift=True))
    stage.press("ctrl-o", "ctrl-s")
    wall = load_pack(stage.file).levels[0].wall
    assert (wall.row(1), wall.slides) == ("22" + "3" * 12, ".>" + "." * 10)


def test_every_command_can_be_chosen_without_its_chord(edit):
    stage = edit("1 2")
    stage.press("escape")
    stage.click("Mirror this half now")
    assert stage.rows() == ["1 2" + " ." * 10 + " 2 1"]


def test_levels_are_added_renamed_moved_and_removed(edit):
    stage = edit("name: A\n1\nname: B\n2")
    stage.press("ctrl-e", "c", "r")
    stage.type("C, #1;")
    stage.press("enter", "d")
    assert stage.names() == ["A", "B", "C, #1"]
    stage.press("home", "delete", "n")
    assert stage.names() == ["B", "Level 3", "C, #1"]
    stage.press("enter", "ctrl-s")
    assert "(1) are kept, but not played" in stage.text()
    assert [level.name for level in load_pack(stage.file).levels] == ["B", "C, #1"]
    assert edit().names() == stage.names()


def test_the_details_are_set_and_checked(edit):
    stage = edit("name: A\n1")
    stage.press("ctrl-d", "backspace", "enter")
    assert "needs a name" in stage.text()
    stage.press("Z", "tab", "M", "tab", "x", "enter")
    assert "Par is a time" in stage.text()
    stage.press("backspace", "9", "0", "down", "left", "down", "right")
    stage.press("enter", "3")
    assert "A boss brings its own bricks" in stage.text()
    stage.press("ctrl-s")
    assert stage.file.read_text().startswith(
        "name: Z\nauthor: M\nland: peaks\npar: 1:30\nboss: goblin\n# Set aside"
    )


def test_a_pack_with_nothing_to_break_is_not_saved_but_can_be_left_as_a_draft(edit):
    stage = edit()
    stage.press("W", "ctrl-p")
    assert "First draw a brick" in stage.text()
    stage.press("ctrl-q", "enter")
    assert "Not saved" in stage.text() and not stage.file.exists()
    stage.press("enter", "ctrl-q")
    stage.click("keep a draft")
    later = edit()
    later.run(0.1)
    later.click("Recover it")
    assert later.rows() == ["W"]


def test_leaving_asks_only_if_there_are_changes(edit):
    stage = edit("1")
    stage.press("ctrl-q")
    assert stage.editor not in stage.stack.screens
    stage = edit()
    stage.press("2", "ctrl-q")
    stage.click("discard them")
    assert stage.editor not in stage.stack.screens and stage.file.read_text() == "1"
    assert edit().editor.session.left is None


def test_a_file_changed_outside_is_asked_about(edit):
    stage = edit("1")
    stage.file.write_text("5")
    stage.press("2", "ctrl-s")
    assert "changed outside" in stage.text()
    stage.click("Save a copy")
    assert "Saved pack.txt in Level Packs" in stage.text() and stage.file.read_text() == "5"


@pytest.mark.parametrize("keys", [["escape"], ["q"], ["p", "q"], []])
def test_a_test_play_comes_back_and_leaves_nothing(edit, keys):
    stage = edit("* " * 14)
    stage.press("ctrl-p", "space")
    assert "Test play" in stage.text()
    stage.press(*keys)
    stage.run_until(lambda: stage.top is stage.editor)
    assert ("You cleared it in" in stage.text()) == (not keys)
    stage.stack.close()
    assert not [*stage.profile.folder.rglob("*")]


def test_the_autopilot_gives_the_time_that_the_check_command_does(edit):
    stage = edit("1 2 3 4")
    stage.press("ctrl-t")
    stage.run_until(lambda: not stage.top.moving)
    assert (
        f"cleared it in {clock(try_level(stage.state.as_level(), 'medium').seconds)}"
        in stage.text()
    )


def test_the_autopilot_stops_at_a_key_and_points_out_sealed_bricks(edit):
    stage = edit(". W 2 W\n. W W W\n1")
    stage.press("ctrl-t", "7")
    assert not stage.top.moving and not stage.editor.session.changed
    stage.press("ctrl-t")
    stage.run_until(lambda: not stage.top.moving)
    assert "1 brick is sealed" in stage.text() and "? 2 ?" in stage.text()


def test_the_code_is_whole_on_the_screen_and_left_for_the_shell(edit):
    stage = edit("1 2F 3 r1 W * H 7X\n" * 2 + "4 5 6 g1 ! V")
    stage.press("ctrl-g")
    shown = re.search(r"tb1_.*?\n\n", stage.text(), re.S)[0]
    assert level_of(shown) == level_of(stage.routes.for_shell[-1]) == stage.state.as_level()
    assert not stage.canvas().look.mouse


def test_hidden_bricks_are_shown(edit):
    assert "V" in edit(". V").lines()[2]


@pytest.mark.parametrize(("options", "halves"), [({}, "↑↓"), ({"glyphs": "ascii"}, "^v")])
def test_on_a_tall_level_the_cursor_and_the_mouse_keep_to_one_half(edit, options, halves):
    stage = edit("2F\n3\n" + "1\n" * 22, **options)
    assert f"{halves[0]} 2F{halves[0]}" in stage.lines()[2]
    stage.press("down")
    assert f"{halves[1]} 3 {halves[1]}" in stage.lines()[2]
    assert stage.lines()[15].split() == ["3", *"." * 13]
    stage.drag((11, 13))
    assert stage.state.cursor == (23, 1)


@pytest.mark.parametrize("size", [(72, 23), (80, 24), (120, 33), (200, 60)])
@pytest.mark.parametrize("options", LOOKS, ids=str)
def test_the_keys_are_on_the_screen_and_a_click_finds_its_cell(edit, size, options):
    for text in ("1", "1\n" * 24):
        stage = edit(text, size=size, **options)
        assert all(it in stage.text() for it in ("Ctrl-S save", "Esc more keys", "Marks"))
        stage.press(*["down"] * 9, "right", "right", "7", "U")
        y, line = next(it for it in enumerate(stage.lines()) if "7U" in it[1])
        stage.press("home")
        stage.drag((line.index("7U"), y))
        assert stage.state.cursor == (9, 2)


def test_no_run_of_keys_breaks_it_and_all_can_be_undone(edit):
    stage, rng = edit("# Top.\n\nname: A\n1 2 # end\nboss: dragon", size=(72, 23)), Rng(5)
    keys = [*"1rW*F.nudc", "space", "enter", "escape", "tab", "delete", "pagedown", "pageup"]
    keys += ["left", "right", "up", *["down"] * 4, *(f"ctrl-{letter}" for letter in "fxokwurnedgt")]
    before = stage.state.document
    for _ in range(600):
        name = keys[rng.next() % len(keys)]
        stage.stack.handle(Key(name.lower(), name * (len(name) == 1), shift=rng.next() % 4 == 0))
        stage.canvas()
    while stage.state.undo():
        pass
    assert stage.state.document == before


def test_the_start_screen_opens_a_new_pack_and_later_offers_it(tmp_path):
    stage = Stage(tmp_path)
    stage.click("Editor")
    stage.press("4", "ctrl-s", "ctrl-q")
    stage.click("Editor")
    stage.click("my-levels")
    assert "my-levels.txt · saved" in stage.text() and "1 brick" in stage.text()


@pytest.mark.parametrize(("keys", "title"), [([], "1/2 A"), (["enter", "down"], "2/2 B")])
def test_the_pickers_edit_a_copy_with_its_comments(tmp_path, keys, title):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels" / "zigzag.txt").write_text(text := "# Mine.\nname: A\n1\nname: B\n2")
    stage = Stage(tmp_path)
    stage.click("Level Packs")
    stage.type("zigzag")
    stage.press(*keys)
    stage.click("Ctrl-E edit a copy")
    assert title in stage.text()
    stage.press("7", "ctrl-s", "ctrl-q")
    assert (tmp_path / "levels" / "zigzag.txt").read_text() == text
    assert (tmp_path / "levels" / "zigzag-copy.txt").read_text().startswith("# Mine.")
