"""Whole games through the real program. CI runs these on the installed wheel too."""

import json
import re
import signal
import subprocess

import pytest

from termbreak.breakout.levels.code import code_of
from termbreak.storage.formats.save import read_save
from termbreak.storage.games.saves import Saves
from termbreak.storage.levels.packs import load_pack
from tests.e2e.harness import CTRL_C, ENTER, environment, termbreak_command


def output_of(game, *args):
    command, folder = [*termbreak_command(), *args], game.data_dir
    return subprocess.check_output(command, env=environment(folder), cwd=folder, text=True)


@pytest.fixture
def sure_win(tmp_path):
    (tmp_path / "fuse.txt").write_text("name: Fuse\n" + "* " * 14)
    return "--level", tmp_path / "fuse.txt", "--difficulty", "easy", "--seed", "1"


def test_a_win_reaches_the_score_table_and_leaves_a_replay(play, sure_win, driver):
    game = play(*sure_win, "--driver", driver)
    game.wait_for("Ready")
    game.send(" ")
    game.wait_for("You win")
    game.send("Zoë 李" + ENTER)
    game.wait_for("play again")
    game.send(ENTER)
    game.wait_for("1/1 cleared")
    game.send("\x1b")
    game.wait_for("Level packs")
    game.send("\x1b")
    game.wait_for("Level Packs")
    game.send("q")
    assert game.wait_for_exit() == 0
    (entry,) = json.loads(output_of(game, "scores", "--json"))
    assert (entry["name"], entry["mode"][:11]) == ("Zoë 李", "level:fuse-")
    assert f"a score of {entry['score']}." in output_of(game, "replay", "last", "--verify")
    play("replay", "last").wait_for("Replay")


def test_a_kill_at_the_name_prompt_keeps_the_score(play, sure_win):
    game = play(*sure_win, env={"LOGNAME": "login"})
    game.wait_for("Ready")
    game.send(" ")
    game.wait_for("You win")
    game.signal(signal.SIGKILL)
    game.wait_for_exit()
    assert re.search(r"1 +\d{5,} .* login", output_of(game, "scores"))


@pytest.mark.parametrize("ending", ["q", CTRL_C, signal.SIGTERM, signal.SIGKILL, "hang up"])
def test_however_a_game_is_cut_off_it_can_be_continued(play, ending):
    game = play("--difficulty", "extreme", "--ascii", "--seed", "1")
    game.wait_for("Ready")
    game.send(" ")
    game.wait_for("Score 250")
    if ending is signal.SIGKILL:
        game.wait_for(lambda: Saves(game.data_dir).games())
    if ending == "hang up":
        game.hang_up()
    else:
        (game.send if isinstance(ending, str) else game.signal)(ending)
    game.wait_for_exit()
    (path,) = Saves(game.data_dir).games()
    score = read_save(path)[0].score
    assert score > 0 or ending is signal.SIGKILL
    later = play("--continue", "--ascii")
    later.wait_for("Paused")
    assert f"Score {score} " in later.lines[0]


@pytest.mark.parametrize("mode", ["classic", "campaign"])
def test_the_demo_plays_the_packaged_levels(play, mode):
    game = play("demo", "--mode", mode, "--difficulty", "extreme", "--seed", "1")
    game.wait_for(re.compile(r"Score [1-9].*Autopilot"))
    game.send("q")
    assert game.wait_for_exit() == 0 and not game.data_dir.exists()


def test_continue_offers_the_quest_when_that_was_played_last(play):
    for args, shows in (
        (["--difficulty", "easy"], "Ready"),
        (["quest", "--hero", "wizard"], "Peaks"),
    ):
        game = play(*args)
        game.wait_for(shows)
        game.send("q")
        game.wait_for_exit()
    play("--continue").wait_for("New quest")


def test_a_game_is_raced_from_its_shared_code_to_the_shell(play, sure_win):
    code = code_of(load_pack(sure_win[1]).levels[0])
    for command in (["--level", code, *sure_win[2:]], ["race", "last"]):
        game = play(*command, env={"LOGNAME": "login"})
        game.wait_for("Ready")
        game.send(" ")
        game.wait_for("Name")
        game.send(CTRL_C)
        game.wait_for_exit()
    assert re.search(r"(You beat|heat with) login|login wins", game.text)


def test_a_match_shows_its_bot_at_play_and_is_given_up_by_quitting(play, driver):
    game = play("versus", "--difficulty", "extreme", "--seed", "1", "--ascii", "--driver", driver)
    game.wait_for("Extreme")

    def margin():
        return [line[72:] for line in game.text.splitlines()[2:5]]

    game.wait_for("serve")
    before = margin()
    game.wait_for(lambda: margin() != before)
    game.send("q")
    assert game.wait_for_exit() == 0 and "given up" in game.text
