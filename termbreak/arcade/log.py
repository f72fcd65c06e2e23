"""The server's log: one line an event, on standard error."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from time import monotonic

from termbreak.display.text import printable

LONGEST = 400  # characters
REPEAT_SECONDS = 60  # for which a fault that goes on is not logged again

_logged_at: dict[tuple[str, type], float] = {}  # by activity and kind of error


def log(*words: str) -> None:
    moment = datetime.now().astimezone().isoformat(timespec="seconds")
    line = printable(" ".join(filter(None, words))[:LONGEST])
    with suppress(OSError):  # a closed log is no reason to end the games
        sys.stderr.write(f"{moment} {line}\n")  # in one piece, as many processes write here
        sys.stderr.flush()


def log_fault(activity: str, error: BaseException) -> None:
    """One line if the system refused something, and a traceback for anything else."""
    kind, now = (activity, type(error)), monotonic()
    if kind in _logged_at and now < _logged_at[kind] + REPEAT_SECONDS:
        return
    _logged_at[kind] = now
    log("problem", f"{activity}: {error}")
    if not isinstance(error, OSError):
        for line in "".join(traceback.format_exception(error)).splitlines():
            log("crash", line)


@contextmanager
def surviving(activity: str) -> Iterator[None]:
    """Log whatever the block raises, and go on after it."""
    try:
        yield
    except Exception as error:
        log_fault(activity, error)
