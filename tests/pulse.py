"""A private PulseAudio whose only sink plays to nowhere, and a recorder of that sink."""

import os
import subprocess
import tempfile
import threading
import time
from array import array
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.waiting import eventually

PROGRAMS = ("pulseaudio", "parec")


class Piece(NamedTuple):
    """A recorded millisecond that was not silent."""

    number: int
    time: float
    left: int  # its peak
    right: int


def private_audio(folder):
    """Variables with which no audio library can find anything outside `folder`."""
    (folder / "alsa.conf").touch()
    return {
        "PULSE_SERVER": f"unix:{folder}/socket",
        "PULSE_COOKIE": f"{folder}/cookie",
        "ALSA_CONFIG_PATH": f"{folder}/alsa.conf",
        "JACK_DEFAULT_SERVER": folder.name,
        "JACK_NO_START_SERVER": "1",
    }


class Pulse:
    """A running server, with the pieces `heard` from it."""

    def __init__(self, variables, server, recorder):
        self.variables, self.server, self.heard, self.recording = variables, server, [], False
        threading.Thread(target=self._listen, args=[recorder.stdout], daemon=True).start()

    def _listen(self, stream):
        for number, data in enumerate(iter(lambda: stream.read(4 * 48), b"")):
            self.recording = True
            if any(data) and len(data) % 4 == 0:
                samples = array("h", data)
                peaks = max(samples[::2]), max(samples[1::2])
                self.heard.append(Piece(number, time.monotonic(), *peaks))


@contextmanager
def _running(command, variables, **options):
    process = subprocess.Popen(command, env=variables, stderr=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def pulse_audio():
    with tempfile.TemporaryDirectory() as name:  # a socket's path must be short
        folder = Path(name)
        variables = private_audio(folder)
        own = variables | {"PATH": os.environ["PATH"], "HOME": name, "XDG_RUNTIME_DIR": name}
        own |= {
            f"DBUS_{bus}_BUS_ADDRESS": f"unix:path={name}/none" for bus in ("SESSION", "SYSTEM")
        }
        serve = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        serve += ["--realtime=no", "--high-priority=no"]
        serve += ["-L", "module-null-sink sink_name=nowhere rate=48000"]
        serve += ["-L", f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"]
        record = ["parec", "-d", "nowhere.monitor", "--rate=48000", "--format=s16le"]
        with _running(serve, own) as server:
            eventually((folder / "socket").exists)
            with _running([*record, "--latency-msec=10"], own, stdout=subprocess.PIPE) as recorder:
                pulse = Pulse(variables, server, recorder)
                eventually(lambda: pulse.recording)
                yield pulse
