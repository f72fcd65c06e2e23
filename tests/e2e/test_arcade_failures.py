"""An arcade goes on when things around it fail: its log, its folders, its processes, its code."""

import os
import resource
import shutil
import signal
import socket
import termios

import pytest

from tests.e2e.arcade import Arcade, at_start_screen, is_running, scoring
from tests.e2e.harness import PATIENCE
from tests.waiting import eventually

CRASHING_VISITS = """
import termbreak.arcade.visit.scores as visit
visit.print_scores = None
"""
NO_MEMORY_LIMIT = """
import resource
def refuse(kind, limits, usual=resource.setrlimit):
    if kind == resource.RLIMIT_DATA:
        raise ValueError("current limit exceeds maximum limit")
    usual(kind, limits)
resource.setrlimit = refuse
"""
# Each is a fault for as long as the file `broken` is there.
BREAK = """
import os
from {module} import {owner} as owner
def broken(*args, usual=owner.{name}, flag=os.path.abspath("broken")):
    if os.path.exists(flag):
        raise RuntimeError("a test's fault")
    return usual(*args)
owner.{name} = broken
"""


def breaking(name):
    module, owner, name = name.rsplit(".", 2)
    return BREAK.format(module=module, owner=owner, name=name)


@pytest.fixture
def faulty_arcade(open_arcade, tmp_path):
    """One whose log may hold a traceback."""
    opened = []

    def start(**options):
        opened.append(Arcade(tmp_path, **options).__enter__())
        return opened[-1]

    yield start
    for arcade in opened:
        arcade.__exit__()


def test_a_stopped_terminal_as_the_log_holds_up_nothing_and_loses_nothing(open_arcade):
    master, slave = os.openpty()
    arcade = open_arcade(shell=f"exec 2>{os.ttyname(slave)}", patch=CRASHING_VISITS)
    termios.tcflow(slave, termios.TCOOFF)  # as Ctrl-S does
    assert "stopped by a fault" in arcade.run("ann", "scores").stderr  # the visit logs too
    scoring(arcade, "ben")
    termios.tcflow(slave, termios.TCOON)
    with open(master, "rb") as log:
        lines = []
        while b" ben " not in (line := log.readline()):
            lines.append(line)
    os.close(slave)
    assert b" login " in lines[0] and b" crash " in lines[1] and b" exit " in lines[-1]


def test_a_full_pipe_as_the_log_drops_lines_and_says_how_many(open_arcade, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    pipe = os.open(tmp_path / "pipe", os.O_RDWR | os.O_NONBLOCK)
    with pytest.raises(BlockingIOError):
        while True:
            os.write(pipe, b"\n" * 4096)
    few = "import termbreak.arcade.output as m; m.MOST_WAITING = 1"
    arcade = open_arcade(shell="exec 2>pipe", patch=few)
    assert [arcade.run("ann", "scores").returncode for _ in range(3)] == [0] * 3
    os.set_blocking(pipe, True)
    with open(pipe, "rb") as log:
        assert any(b"lines were lost" in line for line in log)


@pytest.mark.parametrize("streams", ["<&- >&- 2>&-", ">/dev/full 2>/dev/full", "1<>pipe 2>&1"])
def test_it_serves_and_closes_with_nowhere_to_print(open_arcade, tmp_path, streams):
    os.mkfifo(tmp_path / "pipe")
    pipe = os.open(tmp_path / "pipe", os.O_RDWR | os.O_NONBLOCK)
    os.write(pipe, bytes(1 << 20))  # as much as fits
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    invitation = f"echo 'ssh -p {port} 127.0.0.1 Files:'"
    arcade = open_arcade(shell=f'{invitation}; set -- "$@" --port {port}; exec {streams}')

    def listening():
        with socket.socket() as link:
            return link.connect_ex(("127.0.0.1", port)) == 0

    eventually(listening)
    assert arcade.run("ann", "scores").stdout == "No scores yet.\n"
    arcade.process.terminate()
    assert arcade.process.wait(PATIENCE) == 0
    os.close(pipe)


def test_it_needs_no_temporary_folder(open_arcade, tmp_path):
    (tmp_path / "tmp").mkdir()
    arcade = open_arcade(shell=f"export TMPDIR={tmp_path / 'tmp'}")
    assert not [*(tmp_path / "tmp").iterdir()]
    shutil.rmtree(tmp_path / "tmp")
    scoring(arcade, "ann")


def test_a_visit_that_is_killed_after_the_fork_server_gives_the_terminal_back(arcade):
    ann = scoring(arcade, "ann")
    (visit,), forker = arcade.visits(), arcade.fork_server()
    os.kill(forker, signal.SIGKILL)
    eventually(lambda: not is_running(forker))
    os.kill(visit, signal.SIGKILL)
    assert ann.wait_for_exit() == 1 and "stopped by a fault" in ann.text
    assert not ann.mode(1049) and arcade.logged("it was killed")


def test_a_fork_server_that_hangs_holds_up_no_game_and_is_replaced(open_arcade):
    arcade = open_arcade(patch="import termbreak.arcade.process.forks as m; m.START_SECONDS = 5")
    ann = scoring(arcade, "ann")
    os.kill(arcade.fork_server(), signal.SIGSTOP)
    ben = arcade.visit("ben", "classic")
    assert arcade.logged(" ben ")
    ann.send("q")
    assert ann.wait_for_exit() == 0
    ben.wait_for("no room just now")
    assert arcade.run("ben", "scores").returncode == 0


def test_a_fork_that_fails_is_a_refusal(open_arcade, tmp_path):
    patch = f"""
import os
def fork(usual=os.fork):
    if os.path.exists("{tmp_path}/broken"):
        raise BlockingIOError(11, "Resource temporarily unavailable")
    return usual()
os.fork = fork
"""
    arcade = open_arcade(patch=patch)
    (tmp_path / "broken").touch()
    assert "no room just now" in arcade.run("ann", "scores").stderr
    assert arcade.logged("no process could be started")
    (tmp_path / "broken").unlink()
    assert arcade.run("ann", "scores").returncode == 0


def test_visits_run_where_memory_cannot_be_limited(open_arcade):
    scoring(open_arcade(patch=NO_MEMORY_LIMIT), "ann")


def test_a_low_limit_on_open_files_is_raised_or_else_sets_the_sessions(open_arcade):
    arcade = open_arcade(shell="ulimit -Sn 20; ulimit -Hn 42")
    assert arcade.logged("only 42 files may be open (ulimit -n), so sessions is 1")
    scoring(arcade, "ann")
    assert "The arcade is full" in arcade.run("ben", options=["-tt"]).stdout
    assert arcade.run("ben", "scores").returncode == 0  # which needs no seat


def test_running_out_of_descriptors_at_any_step_is_survived_and_leaks_none(arcade):
    pid = arcade.process.pid
    assert arcade.run("ann", "scores").returncode == 0
    ann = scoring(arcade, "ann")

    def in_use():
        return len(os.listdir(f"/proc/{pid}/fd"))

    before, (_, hard) = in_use(), resource.prlimit(pid, resource.RLIMIT_NOFILE)
    answers = []
    for spare in range(2, 13):
        resource.prlimit(pid, resource.RLIMIT_NOFILE, (before + spare, hard))
        answers.append(arcade.run("ben", "scores"))
    assert all(it.returncode == 0 or "no room just now" in it.stderr for it in answers)
    assert answers[0].returncode == 1 and answers[-1].returncode == 0
    eventually(lambda: in_use() <= before)
    ann.send("q")
    assert ann.wait_for_exit() == 0


@pytest.mark.parametrize(
    "chore",
    ["hub.Hub.tick", "admission.Admission.apply_host_changes", "score_cache.ScoreCache.catch_up"],
)
def test_a_fault_in_a_chore_is_logged_once_and_the_chore_goes_on(faulty_arcade, chore):
    arcade = faulty_arcade(patch=breaking(f"termbreak.arcade.{chore}"))
    ann = at_start_screen(arcade, "ann")
    (arcade.folder / "broken").touch()
    assert arcade.logged("RuntimeError: a test's fault")
    (arcade.folder / "broken").unlink()
    arcade.visit("ben", "quest")
    ann.wait_for("ben Quest")
    assert arcade.logged("RuntimeError: a test's fault")


def test_a_fault_in_one_visitors_message_ends_that_visit_alone(faulty_arcade):
    arcade = faulty_arcade(patch=breaking("termbreak.arcade.matches.Matches.challenge"))
    (arcade.folder / "broken").touch()
    ann, ben = at_start_screen(arcade, "ann"), arcade.visit("ben", "versus")
    assert ben.wait_for_exit() == 1 and "stopped by a fault" in ben.text and not ben.mode(1049)
    assert arcade.logged("handling AskMatch") and ann.process.poll() is None


def test_a_fault_in_admission_is_told_and_logged(faulty_arcade):
    arcade = faulty_arcade(patch=breaking("termbreak.arcade.admission.Admission.admit"))
    (arcade.folder / "broken").touch()
    assert "Please tell the host" in arcade.run("ann", "scores").stderr
    assert arcade.logged("starting a visit: a test's fault")


def test_damaged_files_beside_the_host_key_do_not_keep_it_shut(open_arcade, tmp_path):
    for name in ("banned.txt", ".arcade.lock"):
        (tmp_path / "arcade" / name).mkdir(parents=True)
    (tmp_path / "arcade" / "host_key_ecdsa").write_bytes(b"\xff junk")
    arcade = open_arcade()
    assert arcade.run("ann", "scores").returncode == 0
    assert arcade.logged("host_key_ecdsa: ") and arcade.logged("banned.txt: Is a directory")
