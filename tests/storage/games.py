"""Recorded games for the save and replay tests."""

import gzip
import json

from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.frame import frame_of
from termbreak.storage.recording import Recording


def record(game, ticks=None, recording=None, pilot=None):
    """Let the autopilot play that many ticks, or to the end."""
    recording, pilot = recording or Recording.of(game), pilot or Autopilot(game.seed)
    end = None if ticks is None else game.tick + ticks
    while not game.over and game.tick != end:
        command, _ = pilot.play(game)
        recording.add(frame_of(game), command)
    return recording


def edit(path, change):
    """Alter the JSON lines of a file, and pack it again so that its checksums hold."""
    lines = [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines()]
    change(lines)
    path.write_bytes(gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode()))
