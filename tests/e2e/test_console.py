"""Input, and every way out, on both drivers."""

import re
import shlex
import signal
import subprocess
import sys

import pytest

from tests.e2e.harness import CTRL_C, CTRL_Z, PATIENCE, ROOT, environment, mouse, termbreak_command
from tests.e2e.remote import Remote

TOY = [sys.executable, "-m", "tests.e2e.toy"]
CURSOR, WRAP, MOUSE, MOTION, FOCUS, SGR_MOUSE, SCREEN, PASTE = (
    25,
    7,
    1000,
    1003,
    1004,
    1006,
    1049,
    2004,
)


@pytest.fixture
def toy(play):
    def start(driver="blessed", **options):
        terminal = play(driver, command=TOY, env={"PYTHONPATH": str(ROOT)}, **options)
        terminal.wait_for("ticks")
        return terminal

    return start


def assert_restored(terminal):
    assert terminal.line_settings() == terminal.line_settings_before
    assert not any(map(terminal.mode, (MOUSE, MOTION, FOCUS, SGR_MOUSE, SCREEN, PASTE)))
    assert terminal.mode(CURSOR) and terminal.mode(WRAP)
    assert terminal.screen.cursor.attrs.bg == "default"
    assert terminal.kitty_flags in (None, [0])
    assert terminal.unread_input() == b""


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("q", 0),
        ("x", 1),  # an exception in mid-frame
        (CTRL_C, 130),
        ("\x1b[99;5u", 130),  # Ctrl-C in the kitty protocol
        (signal.SIGTERM, 143),
        (signal.SIGQUIT, 131),
        (signal.SIGHUP, 129),
    ],
)
def test_every_way_out_closes_the_screens_and_restores_the_terminal(toy, driver, ending, status):
    terminal = toy(driver, kitty=True)
    terminal.wait_for(lambda: terminal.mode(MOTION) and terminal.mode(SCREEN))
    terminal.send(ending) if isinstance(ending, str) else terminal.signal(ending)
    assert terminal.wait_for_exit() == status
    assert b"toy closed" in terminal.output
    assert (b"Traceback" in terminal.output) == (ending == "x")
    assert_restored(terminal)


def test_a_closed_terminal_leaves_no_process(toy, driver):
    terminal = toy(driver)
    terminal.hang_up()
    assert terminal.wait_for_exit() == 129


@pytest.mark.parametrize("ending", [CTRL_C, signal.SIGTERM])
def test_it_ends_while_nobody_reads_its_output(toy, driver, ending):
    terminal = toy(driver, answers=False, size=(250, 80))
    terminal.send("f")
    terminal.clog()
    terminal.send(ending) if isinstance(ending, str) else terminal.signal(ending)
    assert terminal.process.wait(timeout=PATIENCE) in (130, 143)
    assert terminal.line_settings() == terminal.line_settings_before


def test_replies_still_on_a_long_link_do_not_reach_the_shell(tmp_path):
    options = {"command": TOY, "env": {"PYTHONPATH": str(ROOT)}, "kitty": True}
    with Remote("blessed", data_dir=tmp_path / "data", round_trip=0.4, **options) as terminal:
        terminal.wait_for("ticks")
        terminal.send("q")
        terminal.wait_for_exit()
        terminal.wait_for(terminal.idle)
        assert_restored(terminal)


def test_a_terminal_that_never_answers_is_drawn_on_and_let_go(toy):
    terminal = toy(answers=False)
    terminal.wait_for(re.compile(r"ticks ([3-9]\d|\d{3})"))  # 30 or more
    terminal.send("q")
    assert terminal.wait_for_exit() == 0
    assert_restored(terminal)


def test_split_sequences_pastes_replies_and_invalid_bytes_are_harmless(toy, driver):
    terminal = toy(driver, answers=False)  # or a reply could land within the split sequence
    terminal.send("1\x1b[")
    terminal.wait_for("name='1'")
    terminal.send(b"D\xff\xfe\x1b]11;rgb:0/0/0\x07\x1b[200~" + b"quit " * 4000 + b"\x1b[201~\x1b")
    terminal.wait_for("escape")
    assert re.findall(r"name='(\w+)'", terminal.text) == ["1", "left", "escape"]


def test_the_mouse_and_the_bell_follow_the_canvas(toy, driver):
    terminal = toy(driver)
    terminal.send(mouse(70, 20, click=True) + "b")
    terminal.wait_for("Mouse(x=70, y=20, click=True")
    terminal.wait_for(lambda: terminal.output.count(b"\a") == 1)
    assert terminal.mode(MOTION) and terminal.mode(SGR_MOUSE)
    terminal.send("m")
    terminal.wait_for(lambda: not terminal.mode(MOTION))


@pytest.mark.parametrize("parent", ["", "sh -c '\"$@\"; true' sh "], ids=["direct", "wrapped"])
def test_ctrl_z_gives_a_working_prompt_and_fg_a_paused_game(play, driver, parent):
    shell = play(command=["bash", "--norc", "--noediting", "-i"], env={"PS1": "ready> "})
    game = [*termbreak_command(), "--difficulty", "easy", "--driver", driver]
    shell.send(f"{parent}{shlex.join(game)}\n")
    shell.wait_for("Lives")
    shell.send(CTRL_Z)
    shell.wait_for("Stopped")
    assert_restored(shell)
    shell.send("clear; echo $((6 * 7))th\n")
    shell.wait_for("42th")
    shell.send("fg\n")
    shell.wait_for("Paused")
    assert "Lives" in shell.text and "42th" not in shell.text
    shell.send("q")
    shell.wait_for("Game saved")


def test_a_suspended_game_that_was_sent_to_the_background_can_be_killed(play):
    shell = play(command=["bash", "--norc", "--noediting", "-i"])
    shell.send(f"set -b; {shlex.join(termbreak_command())} --difficulty easy\n")
    shell.wait_for("Lives")
    shell.send(CTRL_Z)
    shell.wait_for("Stopped")
    shell.send("bg\n")
    shell.wait_for(lambda: shell.output.count(b"Stopped") > 1)
    shell.send("kill %1\n")
    shell.wait_for(lambda: b"Game saved" in shell.output and b"143" in shell.output)


def test_without_a_terminal_there_is_one_clear_line(tmp_path, driver):
    command = [*termbreak_command(), "--driver", driver]
    done = subprocess.run(
        command, input="", capture_output=True, text=True, env=environment(tmp_path)
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "needs a terminal" in done.stderr


@pytest.mark.parametrize(
    ("driver", "term"), [("blessed", "dumb"), ("curses", "dumb"), ("curses", "no-such-terminal")]
)
def test_an_unusable_terminal_gets_one_clear_line(play, driver, term):
    terminal = play("--driver", driver, env={"TERM": term})
    assert terminal.wait_for_exit() == 1
    assert terminal.output.count(b"\n") == 1 and term.encode() in terminal.output
    assert b"\x1b" not in terminal.output
