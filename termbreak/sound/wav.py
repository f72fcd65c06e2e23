"""Writes a replay's sound as a WAV file."""

import wave
from collections.abc import Callable
from pathlib import Path

from termbreak.breakout.measures import TICKS_PER_SECOND, ticks
from termbreak.sound.cues import game_cue
from termbreak.sound.mixer import CHANNELS, SAMPLE_BYTES, Mixer
from termbreak.sound.synthesis import RATE
from termbreak.storage.files import StorageError, reporting
from termbreak.storage.formats.replay import Replay

SAMPLES_PER_TICK = RATE // TICKS_PER_SECOND
TAIL = ticks(1.5)  # for the last sound to end
MOST_HOURS = 12  # the format holds 4 GB


def write_wav(replay: Replay, path: Path, progress: Callable[[float], None]) -> None:
    frames = replay.summary.frames
    if frames > ticks(MOST_HOURS * 3600):
        raise StorageError(f"the game is over {MOST_HOURS} hours long, too long for a WAV file")
    mixer = Mixer()
    with reporting("write", path), path.open("wb") as file, wave.open(file, "wb") as sound:
        count = (frames + TAIL) * SAMPLES_PER_TICK
        sound.setparams((CHANNELS, SAMPLE_BYTES, RATE, count, "NONE", ""))
        for tick in range(frames):
            progress(tick / frames)
            frame = replay.frame(tick)
            for event in frame.events:
                if cue := game_cue(event, frame):
                    mixer.play(cue)
            sound.writeframesraw(mixer.render(SAMPLES_PER_TICK))
        sound.writeframesraw(mixer.render(TAIL * SAMPLES_PER_TICK))
