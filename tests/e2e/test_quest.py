"""The quest through the real program."""

import json
import signal
import subprocess

from termbreak.quest.state import QuestState
from tests.e2e.harness import ENTER, environment, termbreak_command
from tests.quest.fights import advance, next_number, winning_seed


def piped(tmp_path, *args, answers=b"", env=None):
    command = [*termbreak_command(), *args]
    env = environment(tmp_path / "data", env)
    return subprocess.run(command, input=answers, env=env, capture_output=True, timeout=60)


def test_the_quest_is_won_through_the_real_screens(play, tmp_path):
    """A bot plays the same seed beside the program, and says which key to press."""
    twin = QuestState.begin("assassin", seed := winning_seed("assassin"))
    game = play("quest", "--seed", seed, "--no-effects")
    game.wait_for("choose this hero")
    game.send("2")
    while not twin.over:
        battle, on_map = twin.battle, twin.on_map
        game.wait_for(f"Turn {battle.turn + 1} " if battle else "travel" if on_map else "a boon")
        game.send(str(next_number(twin)))
        advance(twin)
        if on_map:
            game.wait_for("Walk in")
            game.send(ENTER)
        elif battle and battle.over:
            game.wait_for("Victory!")
            game.send(ENTER)
    game.wait_for("Javanest is free")
    game.send(ENTER)
    game.wait_for("Name")
    game.send(f"Bot{ENTER}q")
    assert game.wait_for_exit() == 0
    (entry,) = json.loads(piped(tmp_path, "scores", "--mode", "quest", "--json").stdout)
    assert (entry["score"], entry["difficulty"], entry["name"]) == (twin.score, "assassin", "Bot")


def test_a_fight_is_idle_between_turns_and_survives_a_kill(play):
    game = play("quest", "--hero", "knight", "--seed", 1, "--ascii")
    game.wait_for("travel")
    game.send(f"2{ENTER}2")
    game.wait_for("Turn 2")
    game.wait_for_quiet()
    before = game.lines[:16]
    assert game.output.isascii()
    game.signal(signal.SIGKILL)
    again = play("quest", "--ascii")
    again.wait_for("Continue")
    again.send(ENTER)
    again.wait_for(lambda: again.lines[:16] == before)


def test_plain_mode_works_in_a_pipe_without_a_terminal_library(tmp_path):
    done = piped(
        tmp_path,
        *("quest", "--plain", "--hero", "Wizard"),
        answers=b"\xff\x1b[2J\nGOBLIN\r\nlight",
        env={"TERM": "dumb", "PYTHONPROFILEIMPORTTIME": "1"},
    )
    assert done.returncode == 0 and b"Your magic staff" in done.stdout
    assert b"\x1b" not in done.stdout
    assert b"plain_quest" in done.stderr and b"blessed" not in done.stderr
