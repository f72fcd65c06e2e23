"""Sound in the real program. No test can reach the audio devices of whoever runs it."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from termbreak.terminal.environment import over_ssh
from tests.e2e.harness import ROOT, termbreak_command
from tests.pulse import PROGRAMS, private_audio, pulse_audio
from tests.waiting import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
local = pytest.mark.skipif(over_ssh(), reason="there is no sound over SSH")


def need(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")


@pytest.fixture
def pulse():
    need(find_spec("miniaudio") and all(map(shutil.which, PROGRAMS)), "miniaudio or PulseAudio")
    with pulse_audio() as running:
        yield running


@pytest.fixture
def with_library(tmp_path):
    """The variables for a game whose miniaudio is this source text."""

    def variables(source):
        (tmp_path / "library").mkdir()
        (tmp_path / "library" / "miniaudio.py").write_text(source)
        folders = [tmp_path / "library", *([] if "TERMBREAK_COMMAND" in os.environ else [ROOT])]
        return {"PYTHONPATH": os.pathsep.join(map(str, folders))}

    return variables


def children(game):
    lists = Path(f"/proc/{game.process.pid}/task").glob("*/children")
    return [int(pid) for file in lists for pid in file.read_text().split()]


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def wait_to_hear(game, pulse):
    pulse.heard.clear()
    eventually(lambda: (game.pump(), pulse.heard)[1])


@local
def test_one_key_turns_it_on_and_off(play, pulse):
    game = play(env=pulse.variables)
    game.wait_for("S sound")
    assert children(game) == []
    game.send("s")
    wait_to_hear(game, pulse)
    (child,) = children(game)
    game.send("s")
    game.wait_for("S sound")
    eventually(lambda: has_ended(child))
    assert b"No sound" not in game.output


@local
@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_game_is_heard_and_the_child_ends_with_it(play, pulse, ending):
    game = play("--sound", "on", "--difficulty", "hard", env=pulse.variables)
    game.wait_for("Score")
    game.send(" ")
    wait_to_hear(game, pulse)
    (child,) = children(game)
    game.signal(ending)
    assert eventually(lambda: (game.pump(), has_ended(child))[1])


@local
def test_a_server_that_goes_away_is_reported(play, pulse):
    game = play(env=pulse.variables)
    game.wait_for("S sound")
    game.send("s")
    wait_to_hear(game, pulse)
    pulse.server.kill()
    game.send("1")
    game.wait_for("Score")
    eventually(lambda: (game.send(" "), game.pump(0.2), "device has stopped" in game.text)[2], 60)


@local
def test_with_no_device_it_says_so_once_and_spills_nothing(play, tmp_path):
    need(find_spec("miniaudio"), "miniaudio")
    game = play("--sound", "on", env=private_audio(tmp_path))
    game.wait_for("no audio device")
    game.wait_until_gone("no audio device")
    game.send("4")
    game.wait_for("Score")
    game.send("q")
    game.wait_for_quiet()
    assert game.output.count(b"No sound") == 1 and b"ALSA" not in game.output


@local
def test_with_no_extra_it_says_so_and_imports_nothing_from_the_working_folder(
    play, with_library, tmp_path
):
    (tmp_path / "queue.py").write_text(f"open({str(tmp_path / 'imported')!r}, 'w')")
    start = termbreak_command()
    if "-m" in start:  # which would itself import from there
        run = "import sys; del sys.path[0]; from termbreak.cli import main; main()"
        start = [sys.executable, "-c", run]
    command = ["sh", "-c", f"cd {shlex.quote(str(tmp_path))}; exec {shlex.join(start)} --sound on"]
    game = play(command=command, env=with_library("raise ImportError"))
    game.wait_for("install the extra termbreak[sound]")
    assert not (tmp_path / "imported").exists()


@local
def test_a_library_that_hangs_holds_up_neither_play_nor_the_exit(play, with_library):
    game = play("--sound", "on", env=with_library("import time; time.sleep(200)"))
    game.wait_for("S mute")
    (child,) = eventually(lambda: children(game))
    game.send("4")
    game.wait_for("Score")
    game.signal(signal.SIGTERM)
    game.wait_for_exit()
    assert eventually(lambda: has_ended(child))


@pytest.mark.parametrize("told_by", ["variable", "ancestor"])
def test_it_never_plays_over_ssh(play, with_library, tmp_path, told_by):
    variables = with_library("raise ImportError")
    command = [*termbreak_command(), "--sound", "on"]
    if told_by == "variable":
        variables["SSH_TTY"] = "/dev/pts/9"
    else:
        (tmp_path / "sshd").symlink_to(shutil.which("sh"))
        command = [str(tmp_path / "sshd"), "-c", f"{shlex.join(command)}; true"]
    game = play(command=command, env=variables)
    game.wait_for("No sound over SSH")
    game.wait_for("Q quit")
    assert "S mute" not in game.text and b"install the extra" not in game.output


def test_neither_a_silent_run_nor_an_arcade_loads_it():
    modules = "termbreak.cli.play, termbreak.cli.replay, termbreak.arcade.process.preload"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "termbreak.cli.sound_switch" in loaded and "termbreak.sound" not in loaded
