"""Compares `--graphics pixels` with cells, in the demo at 80×24 with cells of 10×20 pixels.

The first figures come from a minute of each game's frames, of which those with one ball in flight
count. The last are the real program's, on a pseudo-terminal that answers as kitty does, with
however many balls the autopilot wins. It plays the same game both ways.

Usage: python -m tests.bench.round_ball [SECONDS [GAMES]]
"""

import os
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from termbreak.breakout.game import new_game
from termbreak.breakout.measures import TICKS_PER_SECOND, ticks
from termbreak.display.canvas import Canvas
from termbreak.display.theme import Look
from termbreak.screens.watch.demo import Demo
from termbreak.session.events import EventStream
from termbreak.session.play.demo import DemoSession
from termbreak.terminal.input.messages import CellSize
from termbreak.terminal.output.description import Description
from termbreak.terminal.output.image_painter import ImagePainter
from termbreak.terminal.output.painter import Painter
from tests.bench.tables import heading, row
from tests.bench.watch import Usage, cpu_seconds
from tests.e2e.harness import Terminal
from tests.terminal.kitty_graphics import KITTY

WARM_UP = 4  # seconds, for the countdown and the late imports
DIFFICULTIES = ("easy", "hard")
COLOURS = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}


def one_ball(difficulty, seed, pixels):
    """Counts the frames with one moving ball, those in which it is seen still, and their bytes."""
    session = DemoSession(lambda seed: new_game(difficulty, seed).setup, seed, EventStream())
    demo, painter, counts = Demo(session), Painter(Description()), Counter()
    images, seen = ImagePainter(painter), None
    for _ in range(ticks(60)):
        before, seen_before = session.frame, seen
        demo.tick()
        frame, canvas = session.frame, Canvas(80, 24, Look(pixels=pixels))
        demo.draw(canvas)
        cells, placements = painter.paint(canvas), images.paint(canvas.images, CellSize(10, 20))
        if frame.scene.tally or frame.scene.countdown or len(frame.balls) != 1:
            seen = None
            continue
        seen = images.shown[len(canvas.images)] if pixels else canvas.layers[-1]
        if seen_before and frame.balls != before.balls:
            counts.update(frames=1, still=seen == seen_before)
            counts.update(cells=_size(cells), images=_size(placements))
    return counts


def usages(difficulty, seed, seconds):
    """Cells and pixels at once, since the machine's own speed drifts."""
    game = ("demo", "--difficulty", difficulty, "--seed", seed, "--graphics")
    with TemporaryDirectory() as scratch:
        options = {"data_dir": Path(scratch, "data"), "env": COLOURS, "name": KITTY}
        with (
            Terminal(*game, "cells", **options) as cells,
            Terminal(*game, "pixels", **options) as pixels,
        ):
            both = cells, pixels
            _read(both, WARM_UP)
            before = [(len(it.output), cpu_seconds(it.process.pid)) for it in both]
            took = _read(both, seconds)
            assert pixels.graphics.uploads and not cells.graphics.uploads
            return [
                Usage(took, 0, len(it.output) - sent, cpu_seconds(it.process.pid) - cpu)
                for it, (sent, cpu) in zip(both, before, strict=True)
            ]


def main(seconds=15, games=3):
    os.environ.update(COLOURS)
    seeds = range(1, int(games) + 1)
    heading("Figure", *(f"{it}, {way}" for it in DIFFICULTIES for way in ("cells", "pixels")))
    counts = [
        sum((one_ball(difficulty, seed, pixels) for seed in seeds), Counter())
        for difficulty in DIFFICULTIES
        for pixels in (False, True)
    ]
    row("A moving ball stands still", *(f"{it['still'] / it['frames']:.1%}" for it in counts))
    row("One ball: kB/s of images", *(_rate(it["images"], it["frames"]) for it in counts))
    row(
        "One ball: kB/s in all", *(_rate(it["images"] + it["cells"], it["frames"]) for it in counts)
    )
    totals = [
        Usage.total(way)
        for difficulty in DIFFICULTIES
        for way in zip(*(usages(difficulty, seed, float(seconds)) for seed in seeds), strict=True)
    ]
    row("The program: kB/s", *(f"{it.bytes_a_second / 1000:.1f}" for it in totals))
    row("The program: share of a core", *(f"{it.percent:.2f}%" for it in totals))


def _size(chunks):
    return sum(len(data) for data, _, _ in chunks)


def _rate(size, frames):
    return f"{size / frames * TICKS_PER_SECOND / 1000:.1f}"


def _read(terminals, seconds):
    began = time.monotonic()
    while time.monotonic() < began + seconds:
        for terminal in terminals:
            terminal.pump(0.004)
    return time.monotonic() - began


if __name__ == "__main__":
    main(*sys.argv[1:])
