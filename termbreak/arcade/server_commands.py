"""What a command that the server answers itself is given, and `ssh HOST help`."""

from typing import NamedTuple

from termbreak.arcade.admission import Admission, Client
from termbreak.arcade.hub import Hub
from termbreak.arcade.visit.commands import Request, usage


class ServerCall(NamedTuple):
    """A request from a client who is not banned, and the parts of the server that can answer it."""

    request: Request
    client: Client
    admission: Admission
    hub: Hub


def show_help(call: ServerCall) -> str:
    return usage()
