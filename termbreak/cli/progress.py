"""Shows the progress of long work on standard error."""

import sys
import time
from types import TracebackType

BAR_CELLS = 20
LOG_SECONDS = 3  # between lines, where there is no terminal to redraw a bar on


class ProgressBar:
    """A progress display. Use it as a context manager, and call it as the work advances."""

    def __init__(self, doing: str) -> None:
        self._doing = doing
        self._due = time.monotonic() + LOG_SECONDS
        self._bar = ""

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        if self._bar:
            print(" " * len(self._bar), end="\r", file=sys.stderr, flush=True)

    def __call__(self, share: float) -> None:
        if sys.stderr.isatty():
            done = "#" * int(BAR_CELLS * share)
            bar = f"[{done:-<{BAR_CELLS}}] {self._doing}"
            if bar != self._bar:
                self._bar = bar
                print(bar, end="\r", file=sys.stderr, flush=True)
        elif time.monotonic() >= self._due:
            print(f"termbreak: {self._doing} {share:.0%}", file=sys.stderr, flush=True)
            self._due = time.monotonic() + LOG_SECONDS
