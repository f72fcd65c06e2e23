"""Play through a real OpenSSH server, tmux and screen. Only CI insists that they are installed."""

import getpass
import os
import re
import shlex
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.e2e.harness import CTRL_C, ENTER, PATIENCE, RIGHT, environment, mouse, termbreak_command
from tests.terminal.kitty_graphics import KITTY

GAME = [*termbreak_command(), "--ascii"]
SEED = ("--seed", "1")
ROUND_BALL = ("demo", "--graphics", "pixels", *SEED)


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin:/usr/local/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def running(pid):
    """A process that has ended but that nothing has reaped does not count."""
    state = subprocess.run([program("ps"), "-o", "stat=", "-p", pid], capture_output=True).stdout
    return state.strip()[:1] not in (b"", b"Z")


@contextmanager
def ssh_server(folder):
    """Yields its port. Another program may take a free port before sshd does, so it tries a few."""
    log = folder / "log"
    for _ in range(5):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        log.write_text("")
        options = ["-f", folder / "config", "-E", log, f"-oListenAddress=127.0.0.1:{port}"]
        with subprocess.Popen([program("sshd"), "-D", *options]) as server:
            try:
                eventually(lambda: server.poll() is not None or "listening" in log.read_text())
                if server.poll() is None:
                    yield port
                    return
            finally:
                server.terminate()
    pytest.fail(f"sshd did not start: {log.read_text()}")


@pytest.fixture(scope="module")
def ssh(tmp_path_factory):
    """The command that logs in to a server of our own, on loopback and with throwaway keys."""
    folder, client = tmp_path_factory.mktemp("sshd"), program("ssh")
    for key in ("host", "user"):
        subprocess.run(
            [program("ssh-keygen"), "-qt", "ed25519", "-N", "", "-f", folder / key], check=True
        )
    (folder / "config").write_text(
        f"HostKey {folder}/host\nPidFile none\nAuthorizedKeysFile {folder}/user.pub\n"
        "AuthenticationMethods publickey\nStrictModes no\n"
    )
    # Debian's sshd needs this when run as root, and only its service makes it.
    if os.geteuid() == 0:
        with suppress(OSError):
            Path("/run/sshd").mkdir(exist_ok=True)
    with ssh_server(folder) as port:
        (folder / "known").write_text(f"[127.0.0.1]:{port} {(folder / 'host.pub').read_text()}")
        options = ["BatchMode=yes", "IdentitiesOnly=yes", f"UserKnownHostsFile={folder}/known"]
        login = ["-F", "none", "-i", f"{folder}/user", "-p", str(port), "-l", getpass.getuser()]
        yield [client, "-tt", *login, *(f"-o{option}" for option in options), "127.0.0.1"]


def over_ssh(play, ssh, tmp_path, *args, game=GAME, **terminal):
    variables = [f"{name}={value}" for name, value in environment(tmp_path / "data").items()]
    noting_pid = ["sh", "-c", 'echo $$ >"$0"; exec "$@"', str(tmp_path / "pid")]
    far_command = shlex.join([*noting_pid, "env", *variables, *game, *args])
    return play(command=[*ssh, far_command], **terminal)


def play_a_rally(terminal):
    """From the start screen to the first points, steering on the way."""
    terminal.wait_for("Easy")
    terminal.send("1")
    middle = terminal.wait_for(lambda: terminal.find("====="))
    terminal.send(RIGHT)
    terminal.wait_for(lambda: (terminal.find("=====") or middle) > middle)
    terminal.send(" ")
    terminal.wait_for(re.compile(r"Score [1-9]"))


def test_a_whole_game_over_ssh(play, ssh, tmp_path):
    (tmp_path / "fuse.txt").write_text("* " * 14)
    terminal = over_ssh(play, ssh, tmp_path, "--level", str(tmp_path / "fuse.txt"), *SEED)
    terminal.wait_for("Ready")
    terminal.resize(100, 30)
    terminal.wait_for("Paused")
    terminal.send("r ")
    terminal.wait_for("You win")
    terminal.send("Zoë" + ENTER)
    terminal.wait_for("play again")
    terminal.send(CTRL_C)
    assert terminal.wait_for_exit() == 130
    assert "Zoë" in (tmp_path / "data" / "scores.txt").read_text(encoding="utf-8")
    assert terminal.mode(25) and not terminal.mode(1049)


def test_the_round_ball_comes_and_goes_over_ssh(play, ssh, tmp_path):
    terminal = over_ssh(play, ssh, tmp_path, *ROUND_BALL, game=termbreak_command(), name=KITTY)
    terminal.wait_for(lambda: terminal.graphics.balls)
    terminal.send("q")
    assert terminal.wait_for_exit() == 0
    assert not terminal.graphics.images


def test_a_dropped_connection_saves_the_game_and_leaves_no_process(play, ssh, tmp_path):
    terminal = over_ssh(play, ssh, tmp_path, *SEED)
    play_a_rally(terminal)
    pid = (tmp_path / "pid").read_text().strip()
    assert running(pid)
    terminal.process.kill()
    eventually(lambda: not running(pid))
    over_ssh(play, ssh, tmp_path, "--continue").wait_for("Paused")


@pytest.fixture
def sockets():
    with TemporaryDirectory() as folder:  # a socket's path must be short
        yield folder


@pytest.fixture
def tmux(sockets):
    command = [program("tmux"), "-f", os.devnull, "-S", f"{sockets}/tmux"]
    yield command
    subprocess.run([*command, "kill-server"], capture_output=True)


def test_keys_and_the_mouse_work_in_tmux_at_80_by_23(play, tmux):
    terminal = play(command=[*tmux, "new-session", *GAME, *SEED])
    play_a_rally(terminal)
    start = len(terminal.output)
    terminal.send(mouse(20, 10))
    terminal.wait_for(lambda: (terminal.find("=====") or [0])[0] == 15)
    assert b"\x1b[2J" not in terminal.output[start:], "a clear would flicker"
    terminal.send("p")
    terminal.send(mouse(*terminal.wait_for(lambda: terminal.find("Save and quit")), click=True))
    assert terminal.wait_for_exit() == 0


def test_tmux_inside_kitty_gets_cells(play, tmux):
    terminal = play(command=[*tmux, "new-session", *termbreak_command(), *ROUND_BALL], name=KITTY)
    terminal.wait_for(re.compile(r"Score [1-9]"))
    assert not terminal.graphics.uploads and b"_G" not in terminal.output


def test_it_plays_in_screen(play, sockets):
    command = [program("screen"), "-c", os.devnull, "-S", "game"]
    try:
        terminal = play(command=[*command, *GAME, *SEED], env={"SCREENDIR": sockets})
        play_a_rally(terminal)
        terminal.send("q")
        assert terminal.wait_for_exit() == 0
    finally:
        env = os.environ | {"SCREENDIR": sockets}
        subprocess.run([*command, "-X", "quit"], env=env, capture_output=True)
