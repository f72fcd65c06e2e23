"""Puts a visit behind the server, which carries everyone's frames, in the wait for a core."""

import os
import threading
import time
from contextlib import suppress
from pathlib import Path

from termbreak.session.arcade.messages import Lobby

NICENESS = 3
# With this, a core's 25 visits together weigh less than the server. It is kept for a crowd,
# since it also puts them far behind any other program.
CROWDED_NICENESS = 15
CROWD = 20
_TRIES, _SECONDS_BETWEEN = 200, 0.11  # Linux takes ten changes a second, from all users together


def niceness_in(lobby: Lobby) -> int:
    return CROWDED_NICENESS if len(lobby.people) >= CROWD else NICENESS


class Niceness:
    """The niceness of this process, which must lead a session of its own.

    Linux may share the cores equally among sessions, and then heeds a process's niceness only
    within its own. So the session's is set too. Only that one can be lowered again by any user.
    """

    def __init__(self) -> None:
        self._servers = self._wanted = os.getpriority(os.PRIO_PROCESS, 0)

    def follow(self, lobby: Lobby) -> None:
        """Any thread may call this."""
        wanted = min(self._servers + niceness_in(lobby), 19)
        if wanted == self._wanted:
            return
        self._wanted = wanted
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, os.getpid(), wanted)
        if not self._set_for_session():
            threading.Thread(target=self._keep_trying, daemon=True).start()

    def _keep_trying(self) -> None:
        for _ in range(_TRIES):
            time.sleep(_SECONDS_BETWEEN)
            if self._set_for_session():
                return

    def _set_for_session(self) -> bool:
        """False if it must be tried again."""
        try:
            Path("/proc/self/autogroup").write_bytes(b"%d" % self._wanted)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
        return True
