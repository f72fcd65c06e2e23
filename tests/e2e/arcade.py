"""A server of a test's own, on loopback, and the real OpenSSH client to visit it with."""

import contextlib
import os
import re
import signal
import subprocess
from pathlib import Path

from termbreak.storage.arcade.accounts import Accounts
from tests.e2e.harness import ENTER, PATIENCE, Terminal, environment, termbreak_command
from tests.waiting import eventually

SCORED = re.compile(r"Score [1-9]")


class Arcade:
    """Everything is under `folder`: the server's data, its log and the throwaway keys."""

    def __init__(self, folder, shell="", patch="", **limits):
        """`shell` is run just before the server, and `patch` in each Python that it starts."""
        self.folder, self.data = Path(folder), Path(folder) / "arcade"
        self.port, self.process = 0, None
        self._limits = [f"--limit={name}={value}" for name, value in limits.items()]
        self._terminals = []
        self._shell, self._patch = shell, patch
        self.folder.mkdir(exist_ok=True)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        for terminal in self._terminals:
            terminal.close()
        if self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                self.kill()

    def start(self):
        """A restart is on a new port, since another test may have taken the old one."""
        command = [*termbreak_command(), "serve", "--port", "0", *self._limits]
        with (self.folder / "log").open("a") as log, (self.folder / "said").open("w") as said:
            self.process = subprocess.Popen(
                ["sh", "-c", f'{self._shell}\nexec "$@"', "sh", *command],
                env=self._server_environment(),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=said,
                stderr=log,
                start_new_session=True,
            )
        eventually(lambda: "Files:" in self.said or self.process.poll() is not None)
        assert self.process.poll() is None, self.log
        self.port = int(re.search(r"ssh -p (\d+) 127\.0\.0\.1", self.said)[1])

    def kill(self, everything=True):
        for pid in [self.process.pid, *(self.descendants() if everything else ())]:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        self.process.wait()

    @property
    def said(self):
        return (self.folder / "said").read_text()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def logged(self, text, times=1):
        """Wait for it, since the log is written beside the server's other work."""
        eventually(lambda: self.log.count(text) >= times)
        return self.log.count(text) == times

    def fork_server(self):
        (pid,) = (
            Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text().split()
        )
        return int(pid)

    def descendants(self, pid=None):
        found = []
        with contextlib.suppress(FileNotFoundError, ProcessLookupError):
            for thread in Path(f"/proc/{pid or self.process.pid}/task").iterdir():
                for child in map(int, (thread / "children").read_text().split()):
                    found += [child, *self.descendants(child)]
        return found

    def visits(self):
        """The processes that run games: each leads a session of its own."""
        leaders = []
        for pid in self.descendants():
            with contextlib.suppress(ProcessLookupError):
                leaders += [pid] * (os.getsid(pid) == pid)
        return leaders

    def key(self, name):
        path = self.folder / f"key-{name}"
        if not path.exists():
            command = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", path]
            subprocess.run(command, check=True)
        return path

    def ssh(self, user, *words, key=None, options=()):
        """`key` is a name, the user's by default; a path; or False for none."""
        key = self.key(key or user) if key is None or isinstance(key, str) else key
        command = ["ssh", "-F", "/dev/null", "-p", str(self.port), "-e", "none", *options]
        command += ["-i", str(key)] if key else ["-o", "PubkeyAuthentication=no"]
        for option in (
            "IdentitiesOnly=yes",
            "IdentityAgent=none",
            "StrictHostKeyChecking=yes",
            f"UserKnownHostsFile={self._known_hosts()}",
            "HostKeyAlias=arcade",
        ):
            command += ["-o", option]
        return [*command, "-l", user, "--", "127.0.0.1", *words]

    def visit(self, user, *words, key=None, options=(), kind=Terminal, **terminal):
        command = self.ssh(user, *words, key=key, options=("-t", *options))
        self._terminals.append(kind(data_dir=self.data, command=command, **terminal))
        return self._terminals[-1]

    def run(self, user, *words, key=None, options=()):
        """With no terminal."""
        return self._finished(self.ssh(user, *words, key=key, options=options))

    def host_runs(self, *words):
        return self._finished([*termbreak_command(), *words])

    def _server_environment(self):
        env = environment(self.folder)  # in which the server takes arcade/
        if self._patch:
            (self.folder / "patch").mkdir(exist_ok=True)
            (self.folder / "patch" / "sitecustomize.py").write_text(self._patch)
            env["PYTHONPATH"] = os.pathsep.join(
                filter(None, [str(self.folder / "patch"), env.get("PYTHONPATH")])
            )
        return env

    def _finished(self, command):
        return subprocess.run(
            command,
            env=environment(self.data),
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            start_new_session=True,  # so that nothing can prompt on the tester's terminal
        )

    def _known_hosts(self):
        """Made once, so a server that came back with another key would be refused."""
        path = self.folder / "known_hosts"
        if not path.exists():
            keys = self.data.glob("host_key*")
            read = [subprocess.run(["ssh-keygen", "-yf", key], capture_output=True) for key in keys]
            path.write_bytes(b"".join(b"arcade " + it.stdout for it in read if it.stdout))
        return path


def is_running(pid):
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        return "\nState:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    return False


def wait_on(terminals, condition, timeout=PATIENCE):
    """A terminal answers only while it is read, and a game waits for the answers."""

    def holds():
        for other in terminals[1:]:
            other.pump(0)
        return condition()

    return terminals[0].wait_for(holds, timeout)


def folder_of(arcade, name):
    players = Accounts(arcade.data)
    return players.folder_of(players.named(name).key)


def at_start_screen(arcade, user, **options):
    visit = arcade.visit(user, **options)
    visit.wait_for("Welcome")
    visit.send(ENTER)
    visit.wait_for(f"{user} · 0 won")
    return visit


def scoring(arcade, user, **options):
    game = arcade.visit(user, "classic", "extreme", **options)
    game.wait_for("Ready")
    game.send(" ")
    game.wait_for(SCORED)
    return game
