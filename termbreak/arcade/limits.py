"""What an arcade allows. docs/hosting.md says what happens past each."""

from typing import NamedTuple


class Limits(NamedTuple):
    """The limits that `termbreak serve --limit` sets."""

    sessions: int = 40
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
