"""The delay from an event to its sound, and what sound costs, against a real PulseAudio.

The delay runs from publishing an event until a recorder of the null sink has its first sample.
It needs Linux.
"""

import os
import random
import statistics
import tempfile
import threading
import time
from pathlib import Path

from termbreak.breakout.events import LifeLost, PaddleHit
from termbreak.breakout.measures import MAX_BALLS, TICKS_PER_SECOND
from termbreak.cli.sound_switch import sound_as_set
from termbreak.session.events import Replayed
from termbreak.session.prefs import FixedAbilities, Prefs
from termbreak.session.profile import Profile
from tests.pulse import pulse_audio
from tests.sound.games import frames_with
from tests.waiting import eventually

EVENTS, SECONDS = 60, 7


def cpu_seconds(pid):
    tasks = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def sound_process():
    lists = Path("/proc/self/task").glob("*/children")
    children = [pid for file in lists for pid in file.read_text().split()]
    return next(
        pid for pid in children if "sound.device" in Path(f"/proc/{pid}/cmdline").read_text()
    )


def delays(pulse, stream, frame):
    rng = random.Random(1)
    for _ in range(EVENTS):
        time.sleep(rng.uniform(0.25, 0.3))
        pulse.heard.clear()
        start = time.monotonic()
        stream.publish(Replayed(PaddleHit(), frame))
        yield 1000 * (eventually(lambda: pulse.heard)[0].time - start)


def gaps(pulse, stream, frame):
    """Milliseconds of silence inside ten long sounds, where the samples came too late."""
    missing = 0
    for _ in range(10):
        pulse.heard.clear()
        stream.publish(Replayed(LifeLost(0), frame))
        time.sleep(1.1)
        missing += pulse.heard[-1].number - pulse.heard[0].number + 1 - len(pulse.heard)
    return missing


def cost(stream, frames):
    """Shares of a core: of the child, and of the game's calls and its thread that sends."""
    child, sender = sound_process(), threading.enumerate()[-1]
    clock = time.pthread_getcpuclockid(sender.ident)
    start, before, own = time.monotonic(), cpu_seconds(child), -time.clock_gettime(clock)
    for tick, frame in enumerate(frames):
        time.sleep(max(start + tick / TICKS_PER_SECOND - time.monotonic(), 0))
        for event in frame.events:
            began = time.thread_time()
            stream.publish(Replayed(event, frame))
            own += time.thread_time() - began
    seconds = time.monotonic() - start
    return (cpu_seconds(child) - before) / seconds, (own + time.clock_gettime(clock)) / seconds


def main():
    games = {balls: frames_with(balls, SECONDS) for balls in (1, MAX_BALLS)}
    frame = games[1][0]
    with pulse_audio() as pulse, tempfile.TemporaryDirectory() as folder:
        os.environ.update(pulse.variables)
        profile = Profile(Path(folder))
        prefs = Prefs(profile.settings, {}, FixedAbilities(256, True))
        prefs.local = True
        with sound_as_set(prefs, profile):
            start = time.monotonic()
            prefs.change("sound", "on")
            first = eventually(lambda: pulse.heard)[0].time
            print(f"Turned on: first sound after {first - start:.2f} s")
            time.sleep(1)
            times = sorted(delays(pulse, profile.events, frame))
            print(
                f"Event to sound, {EVENTS} times: median {statistics.median(times):.0f} ms, "
                f"95% within {times[EVENTS * 95 // 100 - 1]:.0f} ms, longest {times[-1]:.0f} ms"
            )
            time.sleep(0.5)
            print(f"Gaps in 8 s of sound: {gaps(pulse, profile.events, frame)} ms")
            for balls, frames in games.items():
                child, own = cost(profile.events, frames)
                print(f"{balls:2} balls: {child + own:.2%} of a core, {own:.2%} of it in the game")


if __name__ == "__main__":
    main()
