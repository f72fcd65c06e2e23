"""Runs the real program for a few seconds, and writes how late its latest frame was.

Usage: python -m tests.bench.late_frames SECONDS RESULT_FILE [FLAG ...]

A frame is due when the loop's wait should end, and has been sent when the next wait begins.
"""

import sys
from pathlib import Path
from time import perf_counter

from termbreak.cli import main
from termbreak.terminal.console import BaseConsole


def measure(seconds, result, *flags):
    real_wait, waits = BaseConsole.wait, []  # when each began, and when it was due to end

    def timed_wait(console, timeout):
        began = perf_counter()
        if waits and began > waits[0][0] + float(seconds):
            next_waits = [start for start, _ in waits[1:]] + [began]
            late = [sent - due for sent, (_, due) in zip(next_waits, waits, strict=True)]
            Path(result).write_text(str(max(late)))
            sys.exit()
        events = real_wait(console, timeout)
        ended = perf_counter()
        waits.append((began, ended if timeout is None else min(ended, began + timeout)))
        return events

    BaseConsole.wait = timed_wait
    main(flags)


if __name__ == "__main__":
    measure(*sys.argv[1:])
