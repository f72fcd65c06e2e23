"""The game's end of the process that plays. A thread does all the waiting for it."""

import json
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from termbreak.sound.sounds import Cue
from termbreak.sound.status import SoundStatus

MOST_UNSENT = 200  # cues; beyond this the child is not reading, and they are dropped
# It imports from where the game does. `-m` would import from the player's working folder.
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from termbreak.sound.device import main; main()"


class Speaker:
    """Starts the child process and hands it cues. No method blocks."""

    def __init__(self, report: Callable[[SoundStatus], None]) -> None:
        """`report` is called from another thread: once on opening, and again if it then stops."""
        self.process: subprocess.Popen[bytes] | None = None
        self._report = report
        self._ready = self._closed = False
        self._unsent: SimpleQueue[tuple[Cue, int] | None] = SimpleQueue()
        threading.Thread(target=self._run, daemon=True).start()

    def play(self, cue: Cue, volume: int) -> None:
        """A cue that cannot be played now is dropped, since it would be no use later."""
        if self._ready and self._unsent.qsize() < MOST_UNSENT:
            self._unsent.put((cue, volume))

    def close(self) -> None:
        self._closed = True
        self._unsent.put(None)
        if self.process:
            self.process.kill()

    def _run(self) -> None:
        status = SoundStatus.NO_DEVICE
        with suppress(OSError), _start_child() as self.process:
            assert self.process.stdin and self.process.stdout
            answers = (line.decode("ascii", "replace").strip() for line in self.process.stdout)
            status = next(
                (SoundStatus[it] for it in answers if it in SoundStatus.__members__), status
            )
            if status is SoundStatus.READY and not self._closed:
                self._ready = True
                self._report(status)
                status = SoundStatus.STOPPED
                while message := self._unsent.get():
                    self.process.stdin.write(json.dumps(message).encode() + b"\n")
                    self.process.stdin.flush()
        self._ready = False
        if not self._closed:
            self._report(status)


def _start_child() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-c", _PROGRAM, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # away from the terminal and its signals
    )
