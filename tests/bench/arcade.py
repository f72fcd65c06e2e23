"""Prints the arcade's table in docs/performance.md. It needs Linux and OpenSSH.

Usage: python -m tests.bench.arcade [PART ...] | crowd PLAYING WATCHING [SECONDS]
"""

import os
import re
import signal
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.arcade.in_process import InProcessArcade
from tests.bench import game_speed
from tests.bench.club import fingerprint, slowest_question, write_club
from tests.bench.crowd import Crowd
from tests.bench.watch import ON_ENTER, cpu_seconds, key_delays, megabytes, start
from tests.e2e.arcade import Arcade
from tests.e2e.harness import DOWN, Terminal, termbreak_command
from tests.screens.stage import Stage
from tests.waiting import eventually

TRUE_COLOUR = {"env": {"COLORTERM": "truecolor"}, "options": ("-o", "SendEnv=COLORTERM")}
PLAYERS, DAYS, LOGINS = 5000, 365, 15
WARM_UP, MEASURED = 6, 20  # seconds


@contextmanager
def arcade(patch=""):
    limits = {"sessions": 200, "per-address": 200}
    with TemporaryDirectory() as folder, Arcade(folder, patch=patch, **limits) as running:
        yield running


def row(figure, target, measured, met=None):
    verdict = "" if met is None else "yes" if met else "**no**"
    print(f"| {figure} | {target} | {measured} | {verdict} |", flush=True)


def shared_megabytes(pid):
    rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
    return int(re.search(r"Pss:\s*(\d+)", rollup)[1]) * 1024 / 1e6


def waited_seconds(pid):
    """For a core, while its main thread could have run."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[1]) / 1e9


def crowd(playing=20, watching=10, seconds=MEASURED):
    playing, watching, people = int(playing), int(watching), Crowd()
    with arcade(game_speed.PATCH) as server:
        for number in range(playing + watching):
            words = ("classic", "hard") if number < playing else ("watch", f"p{number % playing}")
            people.add(server.visit(f"p{number}", *words, **TRUE_COLOUR), number < playing)
            people.run(0.2)
        people.run(WARM_UP)
        visitors = [*people.visitors.values()]
        groups = {
            "visits": server.visits(),
            "server": [server.process.pid],
            "ssh clients": [visitor.terminal.process.pid for visitor in visitors],
            "load generator": [os.getpid()],
        }
        before = {name: sum(map(cpu_seconds, pids)) for name, pids in groups.items()}
        began, waited = time.monotonic(), waited_seconds(server.process.pid)
        people.run(float(seconds))
        ended, waited = time.monotonic(), waited_seconds(server.process.pid) - waited
        cpu = {
            name: 100 * (sum(map(cpu_seconds, pids)) - before[name]) / (ended - began)
            for name, pids in groups.items()
        }
        people.run(1)  # for each game to note its ticks once more
        speeds = game_speed.speeds(server.folder, began, ended)
        changes = re.findall(r" load (.*)", server.log)
        memory = sorted(map(shared_megabytes, groups["visits"]))
        others = {server.process.pid, *server.descendants()} - {*groups["visits"]}
        fixed = sum(map(shared_megabytes, others))
    rates = [visitor.updates_a_second(began, ended) for visitor in visitors]
    lasted = [rate for rate, it in zip(rates, visitors, strict=True) if "Enter back" not in it.text]
    shown = f"least {min(rates):.0f}, median {median(rates):.0f}"
    if len(lasted) < len(rates):
        shown += f" ({len(rates) - len(lasted)} games ended early;"
        shown += f" of the rest, least {min(lasted, default=0):.0f})"
    figure = f"Updates a second, {playing} playing and {watching} watching"
    target = 50 if playing + watching <= 30 else 28
    row(figure, f"{target} each", shown, round(min(rates)) >= target)
    shown = f"least {min(speeds):.1%}, median {median(speeds):.1%}, most {max(speeds):.1%}"
    row(f"Speed of the {len(speeds)} games", "100% each", shown, min(speeds) >= 0.99)
    row("Changes of the frame rate", "", "; ".join(changes) or "none")
    row("The server's wait for a core", "", f"{waited / (ended - began):.0%} of the time")
    for names in (("visits", "server"), ("ssh clients", "load generator")):
        shares = [f"{cpu[name]:.0f}%" for name in names]
        row(f"CPU meanwhile, of one core: {', and '.join(names)}", "", " and ".join(shares))
    shown = f"most {memory[-1]:.1f} MB, median {median(memory):.1f} MB"
    row("Memory for a visit (PSS)", "15 MB or less", shown, memory[-1] <= 15)
    row("Memory of the server and its helpers (PSS)", "", f"{fixed:.0f} MB")


def _opened(server, number, local, *flags):
    if local:
        command = [*termbreak_command(), "--difficulty", "hard", *flags]
    else:
        command = server.ssh(f"p{number}", "classic", "hard", *flags, options=["-t"])
    return Terminal(command=[*ON_ENTER, *command], data_dir=server.folder / f"own{number}")


def logins():
    def timed(terminal):
        with terminal:
            return start(terminal) * 1000

    with arcade() as server:
        runs = [[timed(_opened(server, n, local)) for local in (True, False)] for n in range(15)]
    local, remote = map(median, zip(*runs, strict=True))
    row(
        "Login to first frame",
        f"a local start: {local:.0f} ms",
        f"{remote:.0f} ms",
        remote <= local,
    )


def scale():
    """Logins to a club's start screen and to an empty arcade's, in turn; then the questions."""

    def timed(server, number):
        command = [*ON_ENTER, *server.ssh(f"p{number}", options=["-t"])]
        with Terminal(command=command, data_dir=server.folder / f"own{number}") as terminal:
            return start(terminal, "Playing") * 1000

    with TemporaryDirectory() as folder:
        empty, club = Arcade(Path(folder, "empty")), Arcade(Path(folder, "club"))
        for server, others, days in ((empty, 0, 0), (club, PLAYERS - LOGINS, DAYS)):
            keys = [fingerprint(server.key(f"p{number}")) for number in range(LOGINS)]
            write_club(server.data, keys, others, days)
        with empty, club:
            runs = [[timed(server, number) for server in (empty, club)] for number in range(LOGINS)]
            memory = [megabytes(server.process.pid) for server in (empty, club)]
        size = (club.data / "scores.txt").stat().st_size / 1e6
        question, took = slowest_question(club.data)
    few, many = map(median, zip(*runs, strict=True))
    figure = f"Login with {PLAYERS:,} players and a year of dailies ({size:.0f} MB)"
    row(figure, f"twice an empty arcade's {few:.0f} ms", f"{many:.0f} ms", many <= 2 * few)
    row("Memory of that server", "", f"{memory[1]:.0f} MB; {memory[0]:.0f} MB when empty")
    row("Its slowest answer", "", f"{took * 1000:.0f} ms, to {question}")


def keys():
    delays = {True: [], False: []}
    with arcade() as server:
        for number in range(15):  # a few at a time, within the serve's countdown
            for local, found in delays.items():
                with _opened(server, number, local, "--ascii") as terminal:
                    start(terminal)
                    line = terminal.wait_for(lambda: terminal.find("====="))[1]
                    found += key_delays(terminal, line, 8, stop=DOWN)
    local, remote = (median(found) * 1000 for found in delays.values())
    target = f"5 ms over the local {local:.1f} ms"
    row("Key to paddle, median", target, f"{remote:.1f} ms", remote <= local + 5)


def churn():
    """Each client is killed at its first frame. Half have a key, of fifty, and half are guests."""
    with arcade() as server:
        stuck = server.visit("stuck", "endless", "hard", size=(200, 60), answers=False)
        stuck.wait_for("Score")
        stuck.signal(signal.SIGSTOP)
        memory = []
        for number in range(1, 501):
            key = number % 2 == 1 and f"p{number % 100}"
            command = server.ssh(f"p{number % 100}", "classic", key=key, options=["-t"])
            with Terminal(command=command, data_dir=server.data) as terminal:
                terminal.wait_for("Score")
            if number % 100 == 0:
                eventually(lambda: len(server.visits()) <= 1)
                memory.append(megabytes(server.process.pid))
        stuck.close()
        eventually(lambda: server.log.count(" exit ") == 501)
        left = len(server.visits()) + len([*(server.data / "guests").iterdir()])
    shown = f"{', '.join(f'{it:.1f}' for it in memory)} MB by the hundred; {left} left behind"
    met = memory[-1] <= 1.02 * memory[0] and not left
    row("500 logins and drops, and a stuck client", "flat; no process left", shown, met)


def ending():
    """Inside one process, with no terminal: the slowest tick from the last life to the result."""
    lines = "".join(f"{n}  2026-01-01  classic  hard  bot{n}\n" for n in range(100_000))
    slowest = {}
    for where in ("in an arcade", "locally"):
        with TemporaryDirectory() as folder:
            Path(folder, "scores.txt").write_text(lines)
            if where == "locally":
                stage = Stage(Path(folder))
                stage.press("3")
            else:
                stage = InProcessArcade(folder).visit("bot", "classic hard")
            screen, times = stage.top, []
            screen.game.score, screen.game.field.lives = 200_000, 1
            screen._steering.move = lambda game: -32
            due = time.perf_counter()
            while stage.top is screen:
                stage.press("space")
                stage.stack.tick()
                stage.canvas()
                times += [time.perf_counter() - due] * screen.game.over
                due = max(due + 1 / 60, time.perf_counter())
                time.sleep(max(due - time.perf_counter(), 0))
            slowest[where] = max(times) * 1000
    shown = "; ".join(f"{took:.0f} ms {where}" for where, took in slowest.items())
    figure = "Latest frame at a game's end, with 100,000 scores"
    row(figure, "within a tick, 17 ms", shown, slowest["in an arcade"] < 17)


PARTS = {part.__name__: part for part in (crowd, logins, scale, keys, churn, ending)}


def main(*words):
    print("| Figure | Target | Measured | Met |\n|---|---|---|---|")
    if len(words) in (3, 4) and words[1].isdecimal():
        crowd(*words[1:])
        return
    for name in words or PARTS:
        PARTS[name]()


if __name__ == "__main__":
    main(*sys.argv[1:])
