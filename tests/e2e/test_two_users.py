"""Two Unix users and one score file. They are bare numbers, so no account is made."""

import json
import os
import signal
import stat
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from termbreak.storage.scores.lines import read_lines
from tests.e2e.harness import environment
from tests.waiting import PATIENCE

pytestmark = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two other users")

ANN, BOB, OUTSIDER, PLAYERS = 61001, 61002, 61003, 61000
# The folder's mode, and whether the file is there before the first game.
SETUPS = {
    "closed folder": (0o755, True),
    "setgid folder": (0o2775, False),
    "group folder": (0o775, False),
    "sticky folder": (0o1777, True),
}
LOST_QUEST = "vampire\n" + "light\n" * 60
# The interpreter and the checkout may be closed to other users, so a trial run as root in a folder
# of its own loads all that is needed before the child becomes the user.
CHILD = f"""
import contextlib, io, os, resource, signal, sys, tempfile
from pathlib import Path
from termbreak.cli import main
from termbreak.storage.scores.tables import ScoreEntry
from termbreak.storage.scores.score_file import ScoreFile

def quest(*flags):
    sys.stdin = io.StringIO({LOST_QUEST!r})
    return main(["quest", "--plain", "--hero", "knight", "--seed", "1", *flags])

with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
    quest("--data-dir", folder, "--scores", folder + "/shared")
    main(["scores", "--scores", folder + "/shared"])

user, group, *others = map(int, sys.argv[2:])
os.setgroups(others)
os.setgid(group)
os.setuid(user)
os.umask(0o077)
board = ScoreFile(Path(os.environ["TERMBREAK_SCORES"]), shared=True)
entry = ScoreEntry(1, "2026-12-25T10:00:00", "classic", "hard", str(user))
print("ready", flush=True)
sys.__stdin__.readline()
exec(sys.argv[1])
"""


class Machine:
    """A folder with a shared score file, on which commands run as different users."""

    def __init__(self, root, running):
        self.root, self._running = root, running
        self.file = root / "games" / "termbreak.txt"

    def set_up(self, mode, with_file):
        self.file.parent.mkdir()
        os.chown(self.file.parent, 0, 0 if mode & stat.S_ISVTX else PLAYERS)
        self.file.parent.chmod(mode)
        if with_file:
            self.file.touch()
            os.chown(self.file, ANN if mode & stat.S_ISVTX else 0, PLAYERS)
            self.file.chmod(0o664)

    def start(self, user, code, group=None):
        """The child runs `code` once it is sent a line. Its own group is its number by default."""
        (home := self.root / str(user)).mkdir(0o700, exist_ok=True)
        os.chown(home, user, user)
        groups = [group or user] + [PLAYERS] * (user != OUTSIDER)
        child = subprocess.Popen(
            [sys.executable, "-c", CHILD, code, *map(str, [user, *groups])],
            env=environment(home, {"TERMBREAK_SCORES": str(self.file), "LOGNAME": str(user)}),
            text=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE),
        )
        self._running.enter_context(child)
        self._running.callback(child.kill)
        assert child.stdout.readline() == "ready\n", child.stderr.read()
        return child

    def run(self, user, code, group=None):
        return finish(self.start(user, code, group))

    def entries(self):
        return [entry for _, _, entry in read_lines(self.file.read_bytes()) if entry]

    def facts(self):
        facts = self.file.stat()
        return facts.st_ino, facts.st_uid, facts.st_gid, stat.S_IMODE(facts.st_mode)


def finish(child, status=0):
    out, errors = child.communicate("\n", PATIENCE)
    assert (child.returncode, errors) == (status, "")
    return out


def release(child):
    child.stdin.write("\n")
    child.stdin.flush()


@pytest.fixture
def machine():
    # pytest's own temporary folders are closed to other users.
    with tempfile.TemporaryDirectory(dir="/tmp") as root, ExitStack() as running:
        os.chmod(root, 0o755)
        yield Machine(Path(root), running)


@pytest.mark.parametrize("setup", SETUPS)
def test_two_users_share_a_table_and_nothing_else(machine, setup):
    machine.set_up(*SETUPS[setup])
    before = machine.file.exists() and machine.facts()
    machine.run(ANN, "quest()")
    before = before or machine.facts()
    machine.run(BOB, "quest()")
    table = json.loads(machine.run(ANN, "main(['scores', '--json'])"))
    assert [entry["name"] for entry in table] == [str(ANN), str(BOB)]
    assert machine.facts() == before and before[2:] == (PLAYERS, 0o664)
    assert os.listdir(machine.file.parent) == [machine.file.name]
    for user in (ANN, BOB):
        own = list((machine.root / str(user)).rglob("*"))
        assert {path.stat().st_uid for path in own} == {user}
        assert "scores.txt" not in [path.name for path in own]


@pytest.mark.parametrize("mode", [0o2775, 0o1777], ids=oct)
def test_users_who_make_the_file_and_finish_at_once_lose_nothing(machine, mode):
    machine.set_up(mode, with_file=False)
    code = (
        "for score in range(100):\n"
        "    board.add(entry := entry._replace(score=score))\n"
        "    board.rename(entry, f'signed by {user}')"
    )
    children = [machine.start(user, code, group=PLAYERS) for user in (ANN, BOB)]
    for child in children:
        release(child)
    for child in children:
        finish(child)
    wanted = [(score, f"signed by {user}") for score in range(100) for user in (ANN, BOB)]
    assert sorted((entry.score, entry.name) for entry in machine.entries()) == wanted


def test_a_user_killed_in_mid_write_blocks_nobody_and_harms_no_score(machine):
    machine.set_up(*SETUPS["sticky folder"])
    machine.run(BOB, "board.add(entry)")
    size = machine.file.stat().st_size + 9
    code = (  # the system ends a process that writes past this limit
        f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))\n"
        "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))\n"
        "signal.signal(signal.SIGXFSZ, signal.SIG_DFL)\n"
        "board.add(entry)"
    )
    finish(machine.start(ANN, code), -signal.SIGXFSZ)
    assert machine.file.stat().st_size == size
    machine.run(BOB, "board.add(entry._replace(score=2))")
    assert [entry.score for entry in machine.entries()] == [1, 2]


@pytest.mark.parametrize("trouble", ["not in the group", "no file", "no room"])
def test_a_score_that_cannot_be_written_is_left_in_the_shell(machine, trouble):
    machine.set_up(0o755, with_file=trouble != "no file")
    user, code, before = OUTSIDER if trouble == "not in the group" else ANN, "quest()", b""
    if trouble == "no room":
        machine.file.write_bytes(before := b"# a comment\n" * 10_000)
        size = len(before) + 9
        code = f"resource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size})); quest()"
    out = machine.run(user, code)
    assert f"The score was not saved: cannot write {machine.file}: " in out
    assert f"Add it to {machine.file}: 0  " in out and f"  quest  knight  {user}\n" in out
    assert trouble == "no file" or machine.file.read_bytes() == before
