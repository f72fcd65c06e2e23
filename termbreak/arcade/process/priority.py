"""Puts a visit behind the server, which carries everyone's frames, in the wait for a core."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

NICENESS = 6
_TRIES, _SECONDS_BETWEEN = 200, 0.11  # Linux takes ten changes a second, from all users together


def yield_to_server() -> None:
    """Call after `setsid`.

    Linux may share the cores equally among sessions, and then heeds a process's niceness only
    within its own. Each visit is a session, so the session's niceness is set too.
    """
    with suppress(OSError):  # a sandbox may forbid it
        os.nice(NICENESS)
    if _group_is_busy():
        threading.Thread(target=_keep_trying, daemon=True).start()


def _keep_trying() -> None:
    for _ in range(_TRIES):
        time.sleep(_SECONDS_BETWEEN)
        if not _group_is_busy():
            return


def _group_is_busy() -> bool:
    """Set the session's niceness. Returns whether that must be tried again."""
    try:
        Path("/proc/self/autogroup").write_bytes(b"%d" % os.nice(0))
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
