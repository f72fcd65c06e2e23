"""Makes sure that the server can open as many files as its limits need."""

import resource
from contextlib import suppress

from termbreak.arcade.limits import Limits
from termbreak.arcade.log import log
from termbreak.arcade.ssh.connection import CONNECTIONS_A_SESSION, MOST_EXCESS

# A visit has its terminal, two for its messages, and one for its exit status.
A_SESSION = CONNECTIONS_A_SESSION + 4
BESIDES = MOST_EXCESS + 24  # for the listener, the log, the fork server and files being read
_HEADROOM = 2  # times the need, since a visit has twice as many while it starts


def fit_open_files(limits: Limits) -> Limits:
    """Raise the system's limit. Where that is not allowed, there are fewer sessions."""
    wanted = _HEADROOM * (BESIDES + A_SESSION * limits.sessions)
    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return limits
    raised = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
        allowed = raised
    sessions = max((allowed - BESIDES) // A_SESSION, 1)
    if sessions >= limits.sessions:
        return limits
    log("problem", f"only {allowed} files may be open (ulimit -n), so sessions is {sessions}")
    return limits._replace(sessions=sessions)
