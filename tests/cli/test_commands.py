"""The commands and their flags, run through `main`."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pyte
import pytest

from termbreak.cli import main
from tests.storage.recorded_games import edit

ROOT = Path(__file__).parents[2]
REPLAY = ROOT / "tests" / "samples" / "replay-1.tbr"


@pytest.fixture
def run(capsys):
    def run(*args):
        return main(list(map(str, args))), *capsys.readouterr()

    return run


@pytest.fixture
def sample(tmp_path):
    shutil.copy(ROOT / "scores" / "sample.txt", tmp_path / "scores.txt")


def test_scores_is_helpful_when_empty_and_writes_nothing(run, tmp_path):
    assert run("scores") == (0, "No scores yet. Run termbreak and finish a game to set one.\n", "")
    assert run("scores", "--json") == (0, "[]\n", "") and not list(tmp_path.iterdir())


def test_scores_prints_every_table_plainly(run, sample):
    _, out, _ = run("scores")
    assert "Classic, hard\n  1      19200  2026-12-24  sample\n  2      12450" in out
    assert out.count("\n\n") == 4 and "\x1b" not in out


@pytest.mark.parametrize(
    ("flags", "scores"),
    [
        (["--difficulty", "HARD"], [19200, 12450, 900]),
        (["--mode", "classic", "--difficulty", "easy"], [8300]),
        (["--mode", "daily"], [4150]),
        (["--mode", "level:my-wall"], [2750]),
    ],
)
def test_scores_filters_and_prints_json(run, sample, flags, scores):
    entries = json.loads(run("scores", "--json", *flags)[1])
    assert [entry["score"] for entry in entries] == scores
    assert list(entries[0]) == [
        "score",
        "date",
        "mode",
        "difficulty",
        "name",
        "seconds",
        "assisted",
        "level",
        "kit",
        "rule",
        "perks",
        "fusions",
    ]


def test_scores_reports_bad_lines_and_lets_no_control_through(run, tmp_path):
    (tmp_path / "scores.txt").write_text("junk\n5 2026-01-01 a\x1b hard \x1b[2J\x9b\n", "utf-8")
    status, out, err = run("scores")
    assert status == 0 and "scores.txt:1:" in err
    assert "?[2J?" in out and out.replace("\n", "").isprintable()


def test_the_data_folder_flag_wins_on_either_side_of_the_command(run):
    book = ROOT / "scores"
    assert "autopilot" in run("--data-dir", book, "scores")[1]
    assert "autopilot" in run("scores", "--data-dir", book)[1]


@pytest.mark.parametrize("words", ["scores", "quest --plain --hero knight"])
def test_a_command_that_prints_lines_does_not_load_the_terminal_library(words):
    script = "import sys, termbreak.cli as c; sys.exit(c.main() or 'blessed' in sys.modules)"
    command = [sys.executable, "-c", script, *words.split()]
    assert subprocess.run(command, input=b"", capture_output=True).returncode == 0


def test_a_level_mistake_is_reported_before_a_terminal_is_needed(run, tmp_path):
    (tmp_path / "wall.txt").write_text("1 2\n1 9\n")
    status, _, err = run("--level", tmp_path / "wall.txt")
    assert status == 1 and "wall.txt:2: '9'" in err


def test_replay_lists_and_verifies(run, tmp_path):
    assert "No replays yet" in run("replay")[1] and run("replay", "last")[0] == 1
    (tmp_path / "replays").mkdir()
    path = Path(shutil.copy(ROOT / "scores" / "autopilot-extreme.tbr", tmp_path / "replays"))
    assert re.search(r"\d+ +\d:\d\d  autopilot-extreme.tbr", run("replay")[1])
    assert run("replay", "last", "--verify")[1].startswith("Verified")
    edit(path, lambda lines: lines[0]["setup"].update(seed=2))
    status, _, err = run("replay", path, "--verify")
    assert status == 1 and "part at 0:0" in err


@pytest.fixture
def cast(run, tmp_path):
    assert run("replay", REPLAY, "--cast", tmp_path / "out.cast", "--ascii")[0] == 0
    return tmp_path / "out.cast"


def test_a_cast_is_asciicast_v2_and_ends_on_the_last_frame(cast):
    header, *events = map(json.loads, cast.read_text().splitlines())
    screen = pyte.Screen(header["width"], header["height"])
    pyte.Stream(screen).feed("".join(text for _, _, text in events))
    times = [time for time, _, _ in events]
    assert header["version"] == 2 and times == sorted(times) and times[-1] > 10
    assert f"Score {header['title'].split()[-2]} " in screen.display[0]


@pytest.mark.skipif(
    not shutil.which("asciinema") and not os.environ.get("CI"), reason="no asciinema"
)
def test_the_real_asciinema_plays_a_cast(cast, tmp_path):
    from tests.e2e.harness import Terminal

    command = ["asciinema", "play", "--speed", "1000", cast]
    home = {"ASCIINEMA_CONFIG_HOME": str(tmp_path / "config")}
    with Terminal(data_dir=tmp_path / "data", command=command, env=home) as player:
        assert player.wait_for_exit() == 0
        assert re.search(r"Score \d{4} .* Lives o", player.lines[0])


def test_a_cast_is_not_written_over_a_replay(run, tmp_path):
    path = Path(shutil.copy(REPLAY, tmp_path))
    assert run("replay", path, "--cast", path)[0] == 1
    assert path.read_bytes() == REPLAY.read_bytes()


@pytest.mark.parametrize("words", [["--dificulty", "hard"], ["--dificulty"]])
def test_a_mistyped_flag_is_named(capsys, words):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert re.search("unrecognized arguments: '?--dificulty", capsys.readouterr().err)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_that_cannot_be_written_is_one_line():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "termbreak", "scores"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and done.stderr.count("\n") == 1


@pytest.mark.parametrize(
    "words", [["scores", "\x1b[31mx"], ["--\x1b[31m"], ["replay", "a", "\x9b"]]
)
def test_a_wrong_argument_is_shown_as_text(capsys, words):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert capsys.readouterr().err.replace("\n", "").isprintable()


@pytest.mark.skipif(not os.path.exists("/dev/zero"), reason="needs /dev/zero")
def test_an_endless_line_ends_the_plain_quest_and_keeps_it(run, monkeypatch, tmp_path):
    with open("/dev/zero") as zeros:
        monkeypatch.setattr(sys, "stdin", zeros)
        status, _, err = run("quest", "--plain", "--hero", "knight")
    assert status == 1 and "100,000 characters" in err and list(tmp_path.glob("quests/*.json"))


def test_commands_work_with_standard_error_closed(run, monkeypatch, tmp_path):
    (tmp_path / "scores.txt").write_text("not a score\n")
    monkeypatch.setattr(sys, "stderr", None)
    assert run("scores", "--json")[:2] == (0, "[]\n")
    assert run("replay", ROOT / "tests" / "pinned" / "daily.tbr", "--verify")[0] == 0


def test_long_work_shows_its_progress(run, monkeypatch, tmp_path):
    monkeypatch.setattr("termbreak.cli.progress.LOG_SECONDS", 0)
    assert re.match(
        r"termbreak: reading \d+%", run("replay", REPLAY, "--cast", tmp_path / "a.cast")[2]
    )
