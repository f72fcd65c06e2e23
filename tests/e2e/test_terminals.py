"""The real game in terminals of every kind."""

import re
import time

import pytest

from tests.e2e.harness import CTRL_L, ESCAPE, LEFT, RIGHT, mouse
from tests.e2e.remote import Remote

GAME = ("--difficulty", "easy", "--seed", "1")


@pytest.fixture
def game(play):
    def start(*args, **options):
        terminal = play(*GAME, *args, **options)
        terminal.wait_for("pause")
        return terminal

    return start


def paddle(terminal):
    """The column of its left end, in an ASCII game."""
    return terminal.wait_for(lambda: terminal.find("====="))[0]


def test_play_and_panels(game, driver):
    terminal = game("--ascii", "--driver", driver)
    middle, start = paddle(terminal), len(terminal.output)
    terminal.send(RIGHT)
    terminal.wait_for(lambda: paddle(terminal) > middle)
    terminal.send(" ")
    terminal.wait_for(re.compile(r"Score [1-9]"))
    assert not re.search(rb"\x1b\[\d?J", terminal.output[start:]), "a clear would flicker"
    for key, title in (("l", "Instant Death"), ("H", "High Scores"), ("з", "Paused")):
        terminal.send(key)
        terminal.wait_for(title)
        terminal.send(ESCAPE)
        terminal.wait_until_gone(title)
    terminal.send("q")
    assert terminal.wait_for_exit() == 0
    assert terminal.output.isascii()


def test_a_small_window_waits_and_a_large_one_is_filled(game, driver):
    terminal = game("--driver", driver)
    terminal.resize(60, 20)
    terminal.wait_for("Needs 72×23, has 60×20")
    terminal.wait_for_quiet()
    terminal.resize(160, 48)
    terminal.wait_for(lambda: "Paused" in terminal.text and "Ready" in terminal.text)
    assert terminal.find("Paused")[0] > 60 and terminal.find("Lives")[0] > 120
    assert "Lives ● ● ●" in terminal.text


def test_focus_loss_pauses_a_pause_is_silent_and_ctrl_l_repaints(game, driver):
    terminal = game("--driver", driver)
    terminal.send("\x1b[O")
    terminal.wait_for("Paused")
    terminal.wait_for_quiet()
    before = terminal.text
    terminal.display(b"\x1b[12;30HMessage from root")
    terminal.send(CTRL_L)
    terminal.wait_for(lambda: terminal.text == before)


def test_with_releases_a_second_key_does_not_stop_the_held_one(game):
    terminal = game("--ascii", kitty=True)
    terminal.wait_for(lambda: terminal.kitty_flags == [0, 31])
    terminal.send(LEFT + "\x1b[32;;32u\x1b[32;1:3u")
    terminal.wait_for(lambda: paddle(terminal) == 5)
    terminal.send(RIGHT)  # the newer of two held keys wins
    terminal.wait_for(lambda: paddle(terminal) > 20)
    terminal.send("\x1b[1;1:3C")
    terminal.wait_for(lambda: paddle(terminal) == 5)


def test_queued_repeats_do_not_delay_the_opposite_key(game):
    terminal = game("--ascii")
    middle = paddle(terminal)
    terminal.send(LEFT * 100 + RIGHT)
    assert terminal.wait_for(lambda: paddle(terminal) - middle) > 0


def test_the_mouse_works_the_menu_steers_and_serves(play, driver):
    terminal = play("--ascii", "--driver", driver)
    terminal.send(mouse(*terminal.wait_for(lambda: terminal.find("Easy")), click=True))
    terminal.wait_for("Ready")
    terminal.send(mouse(20, 10))
    terminal.wait_for(lambda: paddle(terminal) == 15)
    terminal.send(mouse(20, 10, click=True))
    terminal.wait_until_gone("Ready")


BASIC_COLOURS = {0, 1, 2, 7, 10, 22, 27, 39, 49, *range(30, 38), *range(40, 48)}
NO_COLOURS = {0, 1, 2, 7, 10, 22, 27, 39, 49}


@pytest.mark.parametrize(
    ("env", "codes", "ascii_only"),
    [
        ({"TERM": "linux", "COLORTERM": "truecolor"}, BASIC_COLOURS, True),
        ({"TERM": "screen"}, BASIC_COLOURS, False),
        ({"TERM": "vt100"}, {0, 1, 7}, True),
        ({"NO_COLOR": "1", "LANG": "C"}, NO_COLOURS, True),
    ],
    ids=["linux", "screen", "vt100", "no colour, C locale"],
)
def test_a_small_terminal_gets_only_what_it_supports(game, driver, env, codes, ascii_only):
    terminal = game("--driver", driver, env=env)
    assert all(f"[ {strength}" in terminal.text for strength in range(1, 8))
    styles = re.findall(rb"\x1b\[([\d;]*)m", terminal.output)
    assert {int(code or 0) for style in styles for code in style.split(b";")} <= codes
    assert terminal.output.isascii() == ascii_only
    assert (b"\x1b[?1003h" in terminal.output) == (env.get("TERM") not in ("linux", "vt100"))


@pytest.mark.parametrize("term", ["xterm-256color", "xterm-kitty", "screen-256color"])
def test_no_cell_is_left_to_the_terminals_own_background(game, term):
    terminal = game(env={"TERM": term})
    terminal.wait_for(lambda: terminal.cell(79, 23).bg != "default")
    assert "default" not in {terminal.cell(x, y).bg for x in range(80) for y in range(24)}


def test_a_wide_name_keeps_the_box_straight(play, driver, tmp_path):
    (tmp_path / "data").mkdir()
    scores = "900 2026-01-02 classic medium 李雷\n800 2026-01-02 classic medium Zoë\n"
    (tmp_path / "data" / "scores.txt").write_text(scores, encoding="utf-8")
    terminal = play("--driver", driver)
    terminal.wait_for("Easy")
    terminal.send("h")
    terminal.wait_for(lambda: "李雷" in terminal.text and "Zoë" in terminal.text)
    edge = terminal.find("Zoë")[1]
    right = terminal.lines[edge].index("│", terminal.find("Zoë")[0])
    assert terminal.cell(right, edge - 1).data == "│"


def test_a_freeze_costs_no_life_and_ends_in_a_countdown(game):
    terminal = game("--ascii", "--difficulty", "extreme")
    terminal.send(" ")
    terminal.wait_until_gone("Ready")
    time.sleep(2.5)  # the freeze itself: nothing is read or answered
    terminal.wait_for("Resuming")
    assert "Lives o o o" in terminal.text


def test_at_9600_baud_the_first_frame_and_a_panel_get_through(tmp_path):
    with Remote(*GAME, "--ascii", "--no-color", data_dir=tmp_path / "data", rate=960) as terminal:
        terminal.wait_for("pause")
        terminal.send("p")
        terminal.wait_for("Save and quit")
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
        terminal.wait_for(terminal.idle)
        assert terminal.unread_input() == b""


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"kitty": True}, r"80x24.*Colours +256.*Unicode +yes.*releases +yes.*\d+ ms"),
        ({"answers": False, "size": (70, 24)}, r"releases +no.*no answer.*at least 72x23"),
        ({"env": {"TERM": "screen", "LANG": "C"}}, r"Colours +8.*locale is C.*screen-256color"),
    ],
)
def test_the_doctor_reports_and_advises(tmp_path, options, expected):
    # The doctor's patience grows with the round trip, so a long one leaves this test time to spare.
    with Remote("doctor", data_dir=tmp_path / "data", round_trip=0.3, **options) as terminal:
        assert terminal.wait_for_exit() == 0
        terminal.wait_for(terminal.idle)
        report = terminal.output.decode()
        assert re.search(expected, report, re.DOTALL) and str(terminal.data_dir) in report
        assert terminal.unread_input() == b""


def test_the_doctor_has_no_advice_for_a_good_terminal(play):
    def report():
        terminal = play("doctor", kitty=True)
        assert terminal.wait_for_exit() == 0
        return terminal.output.decode()

    # On a busy machine one round trip may be long enough to earn advice, and rightly.
    assert any(re.search(r"releases +yes.*\d+ ms.*Nothing", report(), re.DOTALL) for _ in range(5))
