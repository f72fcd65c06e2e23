"""The real program, in a terminal that answers as kitty does."""

import re
import shlex
import signal

import pytest

from tests.e2e.arcade import at_start_screen
from tests.e2e.harness import CTRL_C, CTRL_Z, DOWN, ENTER, ESCAPE, termbreak_command
from tests.e2e.remote import Remote
from tests.terminal.kitty_graphics import KITTY

GAME = ("--graphics", "pixels", "--difficulty", "easy", "--seed", "1")


def ball_in(terminal):
    return terminal.wait_for(lambda: terminal.graphics.balls)[0]


@pytest.fixture
def game(play):
    terminal = play(*GAME, name=KITTY)
    ball_in(terminal)
    return terminal


@pytest.mark.parametrize("ending", ["q", CTRL_C, signal.SIGTERM, signal.SIGQUIT, signal.SIGHUP])
def test_no_image_outlives_the_game(game, ending):
    (game.send if isinstance(ending, str) else game.signal)(ending)
    game.wait_for_exit()
    assert not game.graphics.images and game.unread_input() == b""


def test_a_resize_clears_the_images_and_a_new_font_sizes_them_afresh(game):
    before = ball_in(game)
    game.graphics.cell = 20, 40
    game.resize(80, 25)
    game.wait_for("Paused")
    assert not game.graphics.images
    game.send("r")
    game.wait_for(lambda: ball_in(game).width >= 2 * before.width)
    assert len(game.graphics.placements) == 2


def test_ctrl_z_leaves_the_shell_no_image_and_fg_brings_them_back(play):
    shell = play(command=["bash", "--norc", "--noediting", "-i"], name=KITTY)
    shell.send(shlex.join([*termbreak_command(), *GAME]) + "\n")
    ball_in(shell)
    shell.send(CTRL_Z)
    shell.wait_for("Stopped")
    assert not shell.graphics.images
    shell.send("fg\n")
    shell.wait_for("Paused")
    shell.send("r")
    ball_in(shell)
    shell.send("q")
    shell.wait_for("Game saved")


def test_a_visitor_chooses_it_in_an_arcade(arcade):
    visit = at_start_screen(arcade, "ada", name=KITTY)
    visit.send("o")
    visit.wait_for("Graphics")
    while not re.search("▸ +Graphics", before := visit.text):
        visit.send(DOWN)
        visit.wait_for(lambda: visit.text != before)
    visit.send(ENTER)
    visit.wait_for(re.compile(r"Graphics\W+pixels"))
    visit.send(ESCAPE)
    visit.wait_until_gone("Graphics")
    visit.send("1")
    ball_in(visit)
    visit.send(CTRL_C)
    visit.wait_for_exit()
    assert not visit.graphics.images


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"name": KITTY}, "yes"),
        ({"name": "XTerm(379)"}, "no (it needs kitty)"),
        ({"name": KITTY, "env": {"TMUX": "1"}}, "no (not inside tmux)"),
        ({"name": KITTY, "env": {"LANG": "C"}}, "no (it needs Unicode"),
    ],
)
def test_the_doctor_says_whether_it_can_be_had(tmp_path, options, expected):
    # The doctor's patience grows with the round trip, so a long one leaves this test time to spare.
    with Remote("doctor", data_dir=tmp_path / "data", round_trip=0.3, **options) as terminal:
        assert terminal.wait_for_exit() == 0
        terminal.wait_for(terminal.idle)
        assert re.search(rf"Round ball +{re.escape(expected)}", terminal.output.decode())
        assert terminal.unread_input() == b""
