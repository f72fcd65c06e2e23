"""Prints the tables of docs/performance.md. `make bench` runs it; it needs Linux.

Usage: python -m tests.bench.speed PEER_PLAY_COMMAND [PART ...]
"""

import json
import os
import platform
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from tests.bench.watch import (
    ON_ENTER,
    Usage,
    cpu_seconds,
    follow_ball,
    key_delays,
    megabytes,
    serve,
    start,
    watch,
)
from tests.e2e.harness import DOWN, ROOT, Terminal, environment, termbreak_command
from tests.e2e.remote import Remote

NO_SPARE_LIFE = re.compile(r"Lives(?! ●|:\*\*)")
MOST_START = 3.4  # times the peer's
MOST_MEGABYTES = 50
LINKS = {
    "9,600 baud (960 B/s)": {"rate": 960},
    "9,600 baud, `--ascii --no-color`": {"rate": 960},
    "9,600 baud, the Goblin": {"rate": 960},
    "9,600 baud, the Dragon": {"rate": 960},
    "19,200 baud (1,920 B/s)": {"rate": 1920},
    "20 kB/s, 80 ms round trip": {"rate": 20_000, "round_trip": 0.08},
    "fast, 300 ms round trip": {"round_trip": 0.3},
}


class Bench:
    """Starts termbreak and the peer in the same conditions."""

    def __init__(self, peer, scratch):
        self._peer = [os.path.abspath(peer), "breakout"]
        self._scratch = scratch

    def ours(self, *flags, seed=1, **options):
        game = ["--difficulty", "hard", "--seed", str(seed), *flags]
        return self._open([*termbreak_command(), *game], **options)

    def peer(self, **options):
        return self._open(self._peer, **options)

    def level_file(self, text):
        path = Path(mkdtemp(dir=self._scratch), "level.txt")
        path.write_text(text)
        return str(path)

    def inside(self, part):
        # Compiling takes memory that an installed game never needs, so that is done first.
        # Some modules load only in play.
        warm_up = [sys.executable, "-c", "from tests.bench.inside import memory; memory(5)"]
        subprocess.check_call(warm_up, env=environment(*self._surroundings()), cwd=ROOT)
        env = environment(*self._surroundings())
        command = [sys.executable, "-m", "tests.bench.inside", part]
        return json.loads(subprocess.check_output(command, env=env, cwd=ROOT))

    def latest_frame(self, seconds, seed):
        """How many seconds late the latest frame is, in the first `seconds` of a game."""
        result = Path(mkdtemp(dir=self._scratch), "result")
        program = [
            sys.executable,
            str(ROOT / "tests/bench/late_frames.py"),
            str(seconds),
            str(result),
        ]
        with self._open([*program, "--difficulty", "hard", "--seed", str(seed)]) as terminal:
            start(terminal)
            while terminal.process.poll() is None:
                serve(terminal)
                terminal.pump(0.1)
        return float(result.read_text())

    def _open(self, command, kind=Terminal, **options):
        folder, env = self._surroundings()
        return kind(command=[*ON_ENTER, *command], data_dir=folder, env=env, **options)

    def _surroundings(self):
        """An empty home, and compiled modules for both programs, as after an install."""
        home = mkdtemp(dir=self._scratch)
        return Path(home, "data"), {
            "HOME": home,
            "TERMBREAK_DATA_DIR": None,
            "COLORTERM": "truecolor",
            "PYTHONDONTWRITEBYTECODE": None,
            "PYTHONPYCACHEPREFIX": os.path.join(self._scratch, "compiled"),
        }


def row(figure, target, ours, peer, met=None):
    verdict = "" if met is None else "yes" if met else "**no**"
    print(f"| {figure} | {target} | {ours} | {peer} | {verdict} |", flush=True)


def play(terminal, seconds, act):
    """From the serve until the time is up, or before the last life can end."""
    with terminal:
        start(terminal)
        # The first save imports a library, and a ball is slow until it has been returned.
        watch(terminal, *((4, act) if act is follow_ball else (1,)))
        return watch(terminal, seconds, act, until=lambda: NO_SPARE_LIFE.search(terminal.text))


def gather(open_terminal, seconds, act):
    """That many seconds of play, over as many games as it takes."""
    parts = []
    while (left := seconds - sum(part.seconds for part in parts)) > 0.5:
        parts.append(play(open_terminal(len(parts) + 1), left, act))
    return Usage.total(parts)


def playing(bench):
    # In turns, because the machine's own speed drifts.
    turns = [
        (
            gather(lambda _: bench.peer(), 6, serve),
            play(bench.ours(seed=seed), 6, serve),
            play(bench.ours(seed=seed), 6, follow_ball),
        )
        for seed in range(1, 6)
    ]
    peer, still, usual = map(Usage.total, zip(*turns, strict=True))
    plain = gather(lambda seed: bench.ours("--no-effects", seed=seed), 10, serve)
    large = gather(lambda seed: bench.ours(seed=seed, size=(200, 60)), 10, serve)
    with bench.ours("demo") as terminal:  # the autopilot loses no ball, so none is slow
        start(terminal)
        watch(terminal, 6)
        ours, theirs = watch(terminal, 15).updates_a_second, peer.updates_a_second
    row("Visible updates a second", "54 or more", f"{ours:.0f}", f"{theirs:.0f}", round(ours) >= 54)
    shown = f"{usual.updates_a_second:.0f} in play; {plain.updates_a_second:.0f} paddle still"
    print(f"| The same, with slow new balls | | {shown} | | |")
    ours, theirs = plain.bytes_a_second, peer.bytes_a_second
    figure = "Bytes a second, `--no-effects`, paddle still"
    row(figure, "about the peer's", f"{ours:,.0f}", f"{theirs:,.0f}", ours <= 1.1 * theirs)
    ours = usual.bytes_a_second
    row("Bytes a second, play with effects", "at most 4,000", f"{ours:,.0f}", "", ours <= 4000)
    for figure, usage in (("CPU, ball in flight", still), ("CPU, steering with the mouse", usual)):
        ratio = usage.percent / peer.percent
        shown = f"{usage.percent:.1f}% ({ratio:.2f}×)"
        row(figure, "at most 1.4× the peer", shown, f"{peer.percent:.1f}%", ratio <= 1.4)
    met = large.percent <= 2 * still.percent
    row("CPU at 200×60, paddle still", "at most 2× that at 80×24", f"{large.percent:.1f}%", "", met)


def long_link(bench):
    def steered(round_trip, seed, every):
        with bench.ours(seed=seed, kind=Remote, round_trip=round_trip) as terminal:
            terminal.wait_for("go")
            terminal.send("\n")
            terminal.wait_for("pause")
            watch(terminal, 3, follow_ball)
            return watch(terminal, 4, follow_ball, lambda: "Game over" in terminal.text, every)

    for every, pace in ((0.1, "10 moves a second"), (0.012, "a move at every frame")):
        turns = [[steered(trip, seed, every) for trip in (0, 0.1, 0.2)] for seed in range(1, 4)]
        near, *far = (Usage.total(runs).percent for runs in zip(*turns, strict=True))
        shown = "; ".join(f"{it:.1f}% ({it / near:.2f}×)" for it in far)
        figure = f"CPU with the mouse at 100 and 200 ms, {pace}"
        row(figure, "at most 1.5× that with no lag", shown, "", max(far) <= 1.5 * near)


def keys(bench):
    ours, theirs = [], []
    for _ in range(10):  # a few at a time, within the serve's countdown
        with bench.ours("--ascii") as terminal:
            start(terminal)
            line = terminal.wait_for(lambda: terminal.find("====="))[1]
            ours += key_delays(terminal, line, 8, stop=DOWN)
    with bench.peer() as terminal:
        start(terminal)
        theirs += key_delays(terminal, terminal.wait_for(lambda: terminal.find("====="))[1], 16)
    ours, theirs = median(ours) * 1000, median(theirs) * 1000
    row("Key to paddle, median", "under 17 ms", f"{ours:.0f} ms", f"{theirs:.0f} ms", ours < 17)


def starting(bench):
    def timed(terminal):
        with terminal:
            return start(terminal) * 1000

    runs = [
        (timed(bench.peer()), timed(bench.ours()), timed(bench.ours(answers=False)))
        for _ in range(15)
    ]
    peer, *ours = map(median, zip(*runs, strict=True))
    figures = ("Start to first frame", "The same, terminal never answers")
    for figure, took in zip(figures, ours, strict=True):
        shown = f"{took:.0f} ms ({took / peer:.2f}×)"
        row(
            figure,
            f"at most {MOST_START}× the peer",
            shown,
            f"{peer:.0f} ms",
            took <= MOST_START * peer,
        )


def cpu_from_exec(open_terminal, seconds):
    """CPU seconds for the start and that much play. If the game ends, others fill the time."""
    with open_terminal(1) as terminal:
        terminal.wait_for("go")
        before = cpu_seconds(terminal.process.pid)  # the harness's and the shell's
        start(terminal)
        played = watch(terminal, seconds, serve, until=lambda: NO_SPARE_LIFE.search(terminal.text))
        cpu = cpu_seconds(terminal.process.pid) - before
    if (left := seconds - played.seconds) > 0.5:
        cpu += gather(open_terminal, left, serve).cpu
    return cpu


def whole_run(bench, seconds=30, runs=3):
    pairs = [
        (
            cpu_from_exec(lambda _: bench.peer(), seconds),
            cpu_from_exec(lambda seed: bench.ours(seed=seed), seconds),
        )
        for _ in range(runs)
    ]
    peer, ours = map(median, zip(*pairs, strict=True))
    figure = f"CPU from `exec` through {seconds} s of play, paddle still"
    row(figure, "", f"{ours:.2f} s ({ours / peer:.2f}×)", f"{peer:.2f} s")


def first_seconds(bench, seconds=3, runs=9):
    late = [1000 * bench.latest_frame(seconds, seed) for seed in range(1, runs + 1)]
    shown = f"{median(late):.1f} ms late (median of {runs} games; worst {max(late):.1f} ms)"
    row(f"Latest frame in a game's first {seconds} s", "", shown, "")


def paused(bench):
    with bench.ours() as terminal:
        start(terminal)
        watch(terminal, 4, follow_ball)
        terminal.send("p")
        terminal.wait_for("Paused")
        terminal.wait_for_quiet()
        usage, peak = watch(terminal, 4), megabytes(terminal.process.pid, "VmHWM")
    shown = f"{usage.sent} bytes, {usage.percent:.2f}% CPU"
    row("Paused", "no output, under 0.5% CPU", shown, "", not usage.sent and usage.percent < 0.5)
    target, met = f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES
    row("Memory, peak of the real program", target, f"{peak:.1f} MB", "", met)


def memory(bench):
    _, first, *_, last = bench.inside("memory")
    shown = f"{first:.1f} MB after 20 minutes, {last:.1f} MB after 60"
    target = f"flat (within 1%), under {MOST_MEGABYTES} MB"
    row("Memory over an hour's game", target, shown, "", last < min(1.01 * first, MOST_MEGABYTES))


def frames(bench):
    figures = {
        "frames": "Frame with 12 balls and effects at 200×60",
        "busiest": "Frame with the busiest build at 200×60",
        "fused": "Frame with the busiest fusion at 200×60",
    }
    for part, figure in figures.items():
        times = bench.inside(part)
        middle, high = median(times) * 1000, times[len(times) * 99 // 100] * 1000
        shown = f"99% under {high:.1f} ms; median {middle:.1f} ms"
        row(figure, "99% under 8 ms", shown, "", high < 8)


def links(bench):
    print(
        "\n| Link | First frame | Updates a second | Bytes a second | Lag: median | 99% | worst |"
    )
    print("|---|---|---|---|---|---|---|")
    for name, link in LINKS.items():
        flags = re.findall(r"--[\w-]+", name)
        if boss := re.search(r"the (\w+)", name):
            flags += ["--level", bench.level_file(f"boss: {boss[1]}")]
        with bench.ours(*flags, kind=Remote, **link) as terminal:
            terminal.wait_for("go")
            terminal.send("\n")
            began = time.monotonic()
            terminal.wait_for("pause")
            first = time.monotonic() - began
            watch(terminal, 1)
            terminal.deliveries.clear()
            usage = watch(terminal, 15, follow_ball, until=lambda: "Game over" in terminal.text)
        lags = sorted(1000 * (shown - sent) for sent, shown, _ in terminal.deliveries)
        shown = [f"{lag:.0f} ms" for lag in (median(lags), lags[len(lags) * 99 // 100], lags[-1])]
        rates = [f"{len(lags) / usage.seconds:.0f}", f"{usage.bytes_a_second:,.0f}"]
        print("|", " | ".join([name, f"{first:.1f} s", *rates, *shown]), "|", flush=True)


PARTS = (
    playing,
    long_link,
    keys,
    starting,
    whole_run,
    first_seconds,
    paused,
    memory,
    frames,
    links,
)


def main(peer, *only):
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(
        f"{processor[1] if processor else platform.machine()}, {os.cpu_count()} cores, Linux, "
        f"Python {platform.python_version()}; load average {os.getloadavg()[0]:.1f} at the start.\n"
    )
    print("| Figure | Target | termbreak | Peer | Met |\n|---|---|---|---|---|")
    with TemporaryDirectory() as scratch:
        bench = Bench(peer, scratch)
        for terminal in (bench.ours(), bench.peer()):  # compile their modules
            play(terminal, 1, serve)
        for part in PARTS:
            if not only or part.__name__ in only:
                part(bench)


if __name__ == "__main__":
    main(*sys.argv[1:])
