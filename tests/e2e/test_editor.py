"""The editor in a terminal: chords and drags arrive, and work outlives the program."""

import signal

import pytest

from termbreak.breakout.levels.code import level_of
from termbreak.storage.levels.packs import load_pack
from tests.e2e.harness import ENTER, ESCAPE

CTRL_G, CTRL_Q, CTRL_S = "\x07", "\x11", "\x13"


def first_row(path):
    return load_pack(path).levels[0].wall.row(0)


def test_draw_save_kill_and_recover(play, tmp_path, driver):
    file = tmp_path / "mine.txt"
    editor = play("edit", file, "--driver", driver)
    editor.wait_for("Ctrl-S save")
    editor.send("3\x1b[<0;12;3M\x1b[<32;22;3M\x1b[<0;22;3m")
    editor.wait_for("4 bricks")
    editor.send(CTRL_S)
    editor.wait_for("Saved mine.txt")
    assert first_row(file) == "3333.........."

    editor.send("*")
    editor.wait_for(lambda: [*editor.data_dir.glob("drafts/*.txt")])
    editor.signal(signal.SIGKILL)
    editor.wait_for_exit()

    again = play("edit", file, "--driver", driver)
    again.wait_for("Recover it")
    again.send(ENTER)
    again.wait_for("Your work is back")
    again.send(CTRL_Q)
    again.wait_for("Save and leave")
    again.send(ENTER)
    assert again.wait_for_exit() == 0
    assert first_row(file) == "333*.........."
    assert [*again.data_dir.glob("drafts/*")] == []


def test_a_hang_up_loses_nothing_of_a_pack_without_a_name(play):
    editor = play("edit", "--ascii")
    editor.wait_for("my-levels.txt")
    editor.send("5")
    editor.wait_for("1 brick")
    editor.hang_up()
    editor.wait_for_exit()
    again = play("edit", kitty=True)
    again.wait_for("Recover it")
    again.send(ENTER)
    again.wait_for("Your work is back")
    again.send("\x1b[115;5u")
    again.wait_for("Saved my-levels.txt")
    assert first_row(again.data_dir / "levels" / "my-levels.txt")[0] == "5"


def test_the_code_can_be_selected_and_is_left_in_the_shell(play):
    editor = play("edit", "classic")
    editor.wait_for("This is a copy")
    editor.wait_for(lambda: editor.mode(1003))
    editor.send(CTRL_G)
    editor.wait_for("tb1_")
    assert not editor.mode(1003)
    editor.send(ESCAPE)
    editor.wait_for("Ctrl-S save")
    editor.send(CTRL_Q)
    assert editor.wait_for_exit() == 0
    assert level_of(editor.output.split()[-1].decode()).name == "Classic"


@pytest.mark.parametrize(("word", "message"), [("bad.txt", "bad.txt:2: "), ("tb1_eN", "cut short")])
def test_what_cannot_be_opened_is_reported_in_the_shell(play, tmp_path, word, message):
    (tmp_path / "bad.txt").write_text("1\nQ")
    editor = play("edit", word)
    assert editor.wait_for_exit() == 1 and message in editor.text
