"""The child process that plays. It reads a cue and a volume a line, until its input ends.

Its one line of output names a `SoundStatus`. Audio libraries print on standard error, may block,
and need their samples on time, so none of this is in the game's process.
"""

import json
import os
import sys
import time
from collections.abc import Generator
from queue import SimpleQueue

from termbreak.sound.mixer import CHANNELS, Mixer, prepare_clips
from termbreak.sound.sounds import Cue
from termbreak.sound.status import SoundStatus
from termbreak.sound.synthesis import RATE

# Shorter periods cost more CPU, and longer ones more delay.
PERIOD_MS, PERIODS = 25, 2
MOST_STALL = 2  # seconds; a device that has gone does not say so, but takes no more cues


def main() -> None:
    try:
        import miniaudio
    except ImportError:
        print(SoundStatus.NO_EXTRA.name, flush=True)
        return
    prepare_clips()
    waiting: SimpleQueue[tuple[Cue, int]] = SimpleQueue()
    samples = _samples(waiting)
    next(samples)
    # Left to choose, miniaudio ends with a back end that plays to nowhere.
    unheard = miniaudio.Backend.NULL, miniaudio.Backend.CUSTOM
    try:
        device = miniaudio.PlaybackDevice(
            nchannels=CHANNELS,
            sample_rate=RATE,
            buffersize_msec=PERIOD_MS,
            callback_periods=PERIODS,
            backends=[backend for backend in miniaudio.Backend if backend not in unheard],
            app_name="termbreak",
        )
        device.start(samples)
    except miniaudio.MiniaudioError:
        print(SoundStatus.NO_DEVICE.name, flush=True)
        return
    print(SoundStatus.READY.name, flush=True)
    caught_up = time.monotonic()
    for line in sys.stdin:
        if waiting.empty():
            caught_up = time.monotonic()
        elif time.monotonic() - caught_up > MOST_STALL:
            break
        cue, volume = json.loads(line)
        waiting.put((Cue(*cue), volume))
    os._exit(0)  # closing a device that has gone can block


def _samples(waiting: SimpleQueue[tuple[Cue, int]]) -> Generator[bytes, int, None]:
    """Runs in the device's thread, which sends the count that it needs."""
    mixer = Mixer()
    count = yield b""
    while True:
        while not waiting.empty():
            mixer.play(*waiting.get())
        count = yield mixer.render(count)
