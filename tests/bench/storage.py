"""What scores, saves and replays cost: `python -m tests.bench.storage`."""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from termbreak.breakout import new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.measures import ticks
from termbreak.screens.watch.viewer import Viewer
from termbreak.session.play.game import GameSession
from termbreak.storage.formats.replay import read_replay
from tests.breakout.scenes import scene
from tests.screens.stage import Stage
from tests.storage.recorded_games import record, store


def milliseconds(work, *args):
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def stored(folder, game, recording):
    path = folder / "game.tbr"
    store(path, game, recording)
    return path, f"{path.stat().st_size * ticks(60) / game.tick / 1000:.1f} kB"


def kept_going(game, seconds, marks):
    recording, pilot = record(game, 0), Autopilot(1)
    for _ in range(seconds):
        for mark in marks:
            game.field.grant(mark)
        record(game, ticks(1), recording, pilot)
    return recording


def figures(folder):
    chance = random.Random(1)
    line = "{}  2026-12-25T10:00:00  classic  hard  sample\n"
    (folder / "scores.txt").write_text("".join(map(line.format, range(100_000))))
    command = [sys.executable, "-m", "termbreak", "scores", "--data-dir", folder]
    took = sorted(milliseconds(subprocess.check_output, command) for _ in range(5))[2]
    yield "`termbreak scores` on 100,000 lines, median of 5", f"{took:.0f} ms"

    game = new_game("hard", 1)
    yield "replay of Classic on Hard, a minute", stored(folder, game, record(game))[1]
    game = scene(("7 " * 14 + "\n") * 12, difficulty="extreme")
    recording = kept_going(game, 60, "DDDD_")
    yield "replay with 12 balls kept up on Extreme, a minute", stored(folder, game, recording)[1]

    game = new_game("medium", 1, "endless")
    recording = kept_going(game, 3600, "U")
    assert not game.over
    path, _ = stored(folder, game, recording)
    yield "opening an hour's replay", f"{milliseconds(read_replay, path):.0f} ms"
    stage = Stage(folder)
    viewer = stage.open(Viewer(read_replay(path)))
    seeks = [chance.randrange(game.tick) for _ in range(200)]
    worst = max(milliseconds(viewer.seek, tick) + milliseconds(stage.canvas) for tick in seeks)
    yield "seeking in it and drawing, slowest of 200", f"{worst:.0f} ms"

    slot, holds = stage.profile.saves.new_game(), []
    session = GameSession(game, recording, slot, stage.profile, stage.board)
    for _ in range(20):
        holds.append(milliseconds(session.save_soon))
        slot.wait()
    yield "a frame's wait for saving an hour's game, slowest of 20", f"{max(holds):.1f} ms"


if __name__ == "__main__":
    print("| Figure | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        for name, value in figures(Path(scratch)):
            print(f"| {name} | {value} |", flush=True)
