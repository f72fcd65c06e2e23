"""`--continue` takes a game over from whatever window has it."""

import signal

import pytest

from termbreak.storage.games.saves import Saves
from tests.e2e.harness import ENTER
from tests.storage.recorded_games import entries


@pytest.fixture
def first(play, tmp_path, driver):
    (tmp_path / "fuse.txt").write_text("name: Fuse\n" + "* " * 14)
    game = play("--level", tmp_path / "fuse.txt", "--seed", "1", "--driver", driver)
    game.wait_for("Lives")
    game.send("p")
    game.wait_for("Paused")
    game.wait_for(lambda: Saves(game.data_dir).games())
    return game


def continued(play):
    second = play("--continue")
    second.wait_for("Paused")
    return second


def assert_gave_way(window):
    assert window.wait_for_exit() == 0
    assert b"has been continued in another window" in window.output


def test_a_paused_game_is_taken_over_and_scored_once(play, first):
    second = continued(play)
    assert_gave_way(first)
    second.send("r ")
    second.wait_for("You win")
    assert len(entries(second.data_dir)) == 1


def test_so_is_a_running_one(play, driver):
    first = play("--difficulty", "easy", "--driver", driver)
    first.wait_for(lambda: Saves(first.data_dir).games())
    continued(play)
    assert_gave_way(first)


@pytest.mark.parametrize("trouble", ["stopped", "unread"])
def test_so_is_one_whose_window_is_stuck(play, first, trouble):
    if trouble == "stopped":
        first.signal(signal.SIGSTOP)
    else:
        first.clog()
        first.send("l")
    second = continued(play)
    second.send("r ")
    second.wait_for("You win")
    first.signal(signal.SIGCONT)
    assert_gave_way(first)
    assert len(entries(second.data_dir)) == 1 and not Saves(second.data_dir).games()


def test_so_is_a_quest(play):
    first = play("quest", "--hero", "knight", "--seed", "1", "--no-effects")
    first.wait_for("travel")
    first.send(f"2{ENTER}2")
    first.wait_for("Turn 2")
    play("--continue").wait_for("Turn 2")
    assert_gave_way(first)


@pytest.mark.parametrize("other_save", [False, True])
def test_continue_brings_back_a_dropped_game_only_if_there_is_no_other(play, other_save):
    for difficulty, keys in [("easy", "q")] * other_save + [("hard", "pnq")]:
        game = play("--difficulty", difficulty)
        game.wait_for("Lives")
        game.send(keys)
        assert game.wait_for_exit() == 0
    assert ("Classic · Easy" if other_save else "Classic · Hard") in continued(play).text


def test_a_link_that_freezes_unnoticed_costs_one_life(play):
    game = play("--difficulty", "extreme", "--seed", "1", "--driver", "curses", "--ascii")
    game.wait_for("Press a key for the next ball", timeout=60)
    game.wait_for_quiet()
    assert game.lines[0].endswith("Lives o o")
