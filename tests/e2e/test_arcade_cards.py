"""Cards, replays and the plain quest, through the real ssh client."""

import json
import subprocess
from pathlib import Path

from termbreak.session.play.verify import verify
from tests.e2e.arcade import folder_of
from tests.e2e.harness import ENTER, PATIENCE

RECORD = min((Path(__file__).parents[1] / "pinned").glob("*.tbr"), key=lambda it: it.stat().st_size)


def piped(arcade, user, *words, answers=b"", **options):
    command = arcade.ssh(user, *words, **options)
    return subprocess.run(command, input=answers, capture_output=True, timeout=PATIENCE)


def test_a_plain_quest_is_saved_at_the_end_of_input_and_enters_the_board(arcade):
    first = piped(arcade, "ann", "quest", "--plain", answers=b"\xff\x1b[2J\nknight\r\nvampire")
    assert first.returncode == 0 and first.stdout.count(b"Your action?") == 1
    assert b"Quest saved" in first.stdout and b"\x1b" not in first.stdout
    with_terminal = piped(arcade, "ann", "quest", "--plain", answers=b"light", options=["-tt"])
    assert with_terminal.returncode == 0 and b"Continuing" in with_terminal.stdout
    last = piped(arcade, "ann", "quest", "--plain", answers=b"light\n" * 60)
    assert b"It is recorded under the name ann." in last.stdout

    own = json.loads(arcade.run("ann", "stats", "--json").stdout)
    assert (own["name"], own["rating"], own["totals"]["quest"]["games"]) == ("ann", None, 1)
    assert arcade.run("ben", "stats", "Ann", key=False).stdout.startswith("ann\n")
    for words, line in ((["nobody"], "Nobody here is called nobody."), ([], "A guest has no card")):
        answer = arcade.run("ben", "stats", *words, key=False)
        assert (answer.returncode, answer.stdout) == (1, "") and line in answer.stderr
    helped = arcade.run("ben", "help")
    assert helped.returncode == 0 and "ssh HOST quest --plain" in helped.stdout


def test_answers_keep_a_plain_quest_from_the_idle_limit_which_then_warns_and_saves(open_arcade):
    arcade = open_arcade(**{"idle-seconds": 2})
    quest = arcade.visit("ann", "quest", "--plain")
    quest.wait_for("Choose a hero")
    for answer in ("knight", "vampire"):
        warnings = quest.output.count(b"Type something soon")
        quest.wait_for(lambda: quest.output.count(b"Type something soon") > warnings)  # noqa: B023
        quest.send(answer + ENTER)
    assert quest.wait_for_exit() == 1
    assert b"Your action?" in quest.output and b"Quest saved" in quest.output


def test_the_last_replay_comes_byte_for_byte_and_no_error_goes_with_it(arcade, tmp_path):
    assert piped(arcade, "ann", "quest", "--plain").returncode == 0
    for options, why in (
        ({}, b"no replay here yet"),
        ({"key": False}, b"needs an SSH key"),
        ({"options": ["-tt"]}, b"A replay is not text"),
    ):
        answer = piped(arcade, "ann", "replay", "last", **options)
        assert (answer.returncode, answer.stdout) == (1, b"") and why in answer.stderr
    (replays := folder_of(arcade, "ann") / "replays").mkdir(exist_ok=True)
    (replays / "game.tbr").write_bytes(RECORD.read_bytes())
    answer = piped(arcade, "ann", "replay", "last")
    assert (answer.returncode, answer.stdout) == (0, RECORD.read_bytes())
    (tmp_path / "home.tbr").write_bytes(answer.stdout)
    assert verify(tmp_path / "home.tbr") > 0
