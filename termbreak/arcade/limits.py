"""What an arcade allows. docs/hosting.md says what happens past each."""

from typing import NamedTuple

from termbreak.arcade.cores import usable_cores

SESSIONS_A_CORE = 25
MOST_BY_DEFAULT = 100  # the server's own process uses one core, however many there are
STOP_SECONDS, LONGEST_STOP_SECONDS = 180, 3600  # that `serve stop` gives games to end


def sessions_for(cores: float) -> int:
    return max(min(int(SESSIONS_A_CORE * cores), MOST_BY_DEFAULT), 1)


class Limits(NamedTuple):
    """The limits that `termbreak serve --limit` sets."""

    sessions: int = sessions_for(usable_cores())
    per_address: int = 10
    per_connection: int = 2
    login_seconds: int = 120  # enough to confirm the host key and type a passphrase
    idle_seconds: int = 900
    columns: int = 400
    lines: int = 120
    input_bytes: int = 8000  # a second, on average
    player_mb: int = 20
    disk_mb: int = 2000


NAMES = tuple(name.replace("_", "-") for name in Limits._fields)
