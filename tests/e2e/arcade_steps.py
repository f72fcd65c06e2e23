"""Steps that several of the arcade's test modules take."""

import socket
from contextlib import ExitStack

from tests.e2e.arcade import wait_on
from tests.e2e.harness import PATIENCE


def waiting_connections(arcade, count):
    """As clients that stand at ssh's question about the host key."""
    held = ExitStack()
    for _ in range(count):
        link = held.enter_context(socket.create_connection(("127.0.0.1", arcade.port), PATIENCE))
        assert link.recv(4) == b"SSH-"
    return held


CTRL_Q, CTRL_Y = "\x11", "\x19"


def serve_until(terminals, condition, timeout=120):
    """They serve at once and never move, and so soon lose."""

    def holds():
        for terminal in terminals:
            if "Space serve" in terminal.text:
                terminal.send(" ")
        return condition()

    wait_on(terminals, holds, timeout)
