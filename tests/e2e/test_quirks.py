"""The consoles in terminals, locales and hosts that have ways of their own."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time

import pytest

from tests.e2e.harness import CTRL_C, CTRL_Z, PATIENCE, ROOT, Terminal, termbreak_command

WITNESS = [sys.executable, "-m", "tests.e2e.witness"]
WIN32_INPUT = 9001


@pytest.fixture
def witness(play):
    def start(*args, env=None, **options):
        env = {"PYTHONPATH": str(ROOT)} | (env or {})
        terminal = play(*args, command=WITNESS, env=env, **options)
        terminal.wait_for("unicode")
        return terminal

    return start


class Quirky(Terminal):
    """Reads each key of `misreads` as its value, and answers each key of `replies`."""

    def __init__(self, *args, misreads=(), replies=(), **options):
        self._misreads, self._replies = dict(misreads), dict(replies)
        super().__init__(*args, **options)

    def display(self, data, whole=True):
        for question, reply in self._replies.items():
            if question in data:
                self.send(reply)
        for sent, taken in self._misreads.items():
            data = data.replace(sent, taken)
        super().display(data, whole)


DOUBLE_WIDTH = {glyph.encode(): "田".encode() for glyph in "█▀▄●─"}


def test_chords_and_stray_pastes_do_nothing_and_a_bracketed_paste_is_text(witness, driver):
    terminal = witness(driver)
    terminal.send("\x1bq\x1b\x1b[D\x1b[200~山田\x1b[201~")
    terminal.wait_for("Paste(text='山田')")
    terminal.send("Quit now, and begin a new game.\n" * 130 + "\x1b[C")
    terminal.wait_for("right")
    assert re.findall(r"name='(.*?)'", terminal.text) == ["right"]


def test_another_thread_wakes_a_wait(witness, driver):
    terminal = witness(driver)
    terminal.send("w")
    terminal.wait_for("woken")


def test_waits_return_and_the_program_ends_while_nobody_reads(witness, driver, tmp_path):
    terminal = witness(driver, tmp_path / "responsive")
    terminal.send("f")
    deadline = time.monotonic() + PATIENCE
    while not (tmp_path / "responsive").exists():  # `wait_for` would read
        assert time.monotonic() < deadline
        time.sleep(0.02)
    terminal.send("q")
    assert terminal.process.wait(PATIENCE) == 0


def test_no_color_is_left_to_the_caller(witness, driver):
    terminal = witness(driver, env={"NO_COLOR": "1"})
    assert "colours 256" in terminal.text and terminal.cell(2, 0).fg != "default"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux tells what Python wrote over")
@pytest.mark.parametrize(
    ("env", "unicode"),
    [
        ({"LC_CTYPE": "xx_XX.UTF-8"}, True),
        ({"LC_ALL": "xx_XX.UTF-8"}, True),
        ({"LC_CTYPE": "xx_XX.ISO-8859-1"}, False),
        ({}, False),
    ],
)
def test_a_locale_need_not_be_installed(witness, driver, env, unicode):
    terminal = witness(driver, env={"LANG": None} | env)
    terminal.wait_for("█ colours 256 unicode True" if unicode else "# colours 256 unicode False")


@pytest.mark.parametrize(
    ("term", "heading"),
    [("vt420", "# colours 0"), ("screen.linux", "# colours 8"), ("xterm-mono", "█ colours 0")],
)
def test_a_terminal_that_blessed_does_not_know_gets_only_what_it_has(witness, term, heading):
    assert heading in witness("blessed", env={"TERM": term}).text


def test_a_vt52_is_sent_to_curses(play):
    terminal = play(env={"TERM": "vt52"})
    assert terminal.wait_for_exit() == 1
    assert b"--driver curses" in terminal.output and b"\x1b" not in terminal.output


def test_blocks_of_double_width_turn_unicode_off(tmp_path, driver):
    options = {"command": WITNESS, "env": {"PYTHONPATH": str(ROOT)}, "misreads": DOUBLE_WIDTH}
    with Quirky(driver, data_dir=tmp_path / "data", **options) as terminal:
        terminal.wait_for(lambda: terminal.text.strip() == "# colours 256 unicode False\nRedraw()")


def test_the_question_about_widths_leaves_no_mark_and_no_reply(witness, driver):
    terminal = witness(driver)
    terminal.wait_for(lambda: terminal.text.strip() == "█ colours 256 unicode True")
    terminal.send("q")
    terminal.wait_for_exit()
    assert terminal.unread_input() == b""


def test_win32_input_mode_is_on_only_during_play(play):
    shell = play(command=["bash", "--norc", "--noediting", "-i"], env={"PYTHONPATH": str(ROOT)})
    shell.send(f"{shlex.join(WITNESS)} blessed\n")
    shell.wait_for(lambda: "unicode" in shell.text and shell.mode(WIN32_INPUT))
    shell.send("\x1b[90;44;26;1;8;1_")  # Ctrl-Z
    shell.wait_for("Stopped")
    assert not shell.mode(WIN32_INPUT)
    shell.send("fg\n")
    shell.wait_for(lambda: "suspend" in shell.text and shell.mode(WIN32_INPUT))
    shell.send("\x1b[81;16;113;1;0;1_")  # Q
    shell.wait_for(lambda: not shell.mode(WIN32_INPUT))


@pytest.mark.parametrize("ending", ["q", CTRL_C, signal.SIGTERM])
def test_a_terminal_with_one_screen_is_left_clean(witness, driver, ending):
    terminal = witness(driver)  # the harness, too, has no alternate screen
    terminal.send(ending) if isinstance(ending, str) else terminal.signal(ending)
    terminal.wait_for_exit()
    assert terminal.text.strip() == ""
    assert {terminal.cell(x, y).bg for x in range(80) for y in range(24)} == {"default"}


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"misreads": DOUBLE_WIDTH}, r"Unicode +no .*two cells.*cjk_width"),
        ({"replies": {b"\x1b[>c": "\x1b[>1;10;0c"}}, r"mosh hides the link"),
        ({"replies": {b"\x1b[>q": "\x1bP>|WezTerm 2024\x1b\\"}}, r"enable_kitty_keyboard"),
        ({"env": {"TERM_PROGRAM": "WezTerm"}}, r"enable_kitty_keyboard"),
        ({"replies": {b"\x1b[?9001$p": "\x1b[?9001;1$y"}}, r"releases +yes"),
        ({"env": {"NO_COLOR": "1"}}, r"Colours +none \(NO_COLOR"),
    ],
)
def test_the_doctor_knows_these_terminals(tmp_path, options, expected):
    with Quirky("doctor", data_dir=tmp_path / "data", **options) as terminal:
        assert terminal.wait_for_exit() == 0
        assert re.search(expected, terminal.text, re.DOTALL)


@pytest.fixture
def mosh(play):
    """Runs a command behind a real mosh server, on loopback."""
    if not (shutil.which("mosh-server") and shutil.which("mosh-client")):
        pytest.skip("mosh is not installed")
    servers = []

    def start(*command):
        env = os.environ | {"LC_ALL": "C.UTF-8", "PYTHONPATH": str(ROOT)}
        server = ["mosh-server", "new", "-c", "256", "-i", "127.0.0.1", "-p", "0", "--", *command]
        said = subprocess.run(server, env=env, input="", capture_output=True, text=True)
        servers.append(int(re.search(r"pid = (\d+)", said.stderr)[1]))
        port, key = re.search(r"MOSH CONNECT (\d+) (\S+)", said.stdout).groups()
        return play("127.0.0.1", port, command=["mosh-client"], env={"MOSH_KEY": key})

    yield start
    for server in servers:
        os.kill(server, signal.SIGTERM)


def test_in_mosh_the_shell_gets_a_clean_screen_and_the_doctor_names_mosh(mosh, tmp_path):
    shell = mosh("env", "PS1=ready>", "bash", "--norc", "-i")
    shell.wait_for("ready>")
    shell.send(f"{shlex.join(WITNESS)} blessed\n")
    shell.wait_for("unicode True")
    shell.send(CTRL_Z)
    shell.wait_for(lambda: "Stopped" in shell.text and "unicode" not in shell.text)
    shell.send("fg\n")
    shell.wait_for("suspend")
    shell.send("q")
    shell.wait_for(lambda: shell.text.strip() == "ready>")
    shell.send(f"{shlex.join(termbreak_command())} doctor --data-dir {tmp_path}\n")
    shell.wait_for("mosh hides the link")
