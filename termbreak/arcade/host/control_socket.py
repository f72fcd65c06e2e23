"""The socket in an arcade's folder by which the host's commands reach its server.

A request is one line of JSON: a list of the command and its arguments. The reply is one line too,
with `result` or `refusal`.
"""

import json
import os
import socket
import stat
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from termbreak.storage.files import StorageError, reporting

NAME = "control.sock"
ANSWER_SECONDS = 60
_LOCAL_PEERCRED = 0, 1  # the level and the option, on macOS and FreeBSD


class NotRunning(StorageError):
    """No server listens in the folder."""


def listen(folder: Path) -> socket.socket:
    """For the server that holds the folder's lock, so any socket there is stale. Raises OSError."""
    remove(folder)
    listener = _new_socket()
    try:
        with _inside(folder):
            listener.bind(NAME)
        (folder / NAME).chmod(0o600)  # nobody can connect before it listens
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def remove(folder: Path) -> None:
    """Any other kind of file by that name is the host's own."""
    with suppress(OSError):
        if stat.S_ISSOCK((folder / NAME).lstat().st_mode):
            (folder / NAME).unlink()


def is_own_user(link: socket.socket) -> bool:
    """Whether the system says that the other end is a process of this user."""
    if sys.platform == "win32":
        return False
    option = (socket.SOL_SOCKET, socket.SO_PEERCRED) if sys.platform == "linux" else _LOCAL_PEERCRED
    try:
        user: int = struct.unpack_from("2I", link.getsockopt(*option, 256))[1]
    except (OSError, struct.error):
        return False
    return user == os.geteuid()


@contextmanager
def connected(folder: Path) -> Iterator[socket.socket]:
    """Raises NotRunning, or StorageError."""
    with reporting("reach the server in", folder), _new_socket() as link:
        link.settimeout(ANSWER_SECONDS)
        try:
            with _inside(folder):
                link.connect(NAME)
        except (FileNotFoundError, ConnectionRefusedError):
            raise NotRunning(f"no server is running in {folder}") from None
        yield link


def ask(link: socket.socket, *request: object) -> Any:
    """Raises StorageError with the server's refusal."""
    link.sendall(encoded(request))
    with link.makefile("rb") as stream:
        line = stream.readline()
    if not line.endswith(b"\n"):
        raise StorageError("the server ended without an answer")
    reply = json.loads(line)
    if "refusal" in reply:
        raise StorageError(reply["refusal"])
    return reply["result"]


def encoded(message: object) -> bytes:
    return json.dumps(message).encode() + b"\n"


def _new_socket() -> socket.socket:
    if sys.platform == "win32":
        raise NotRunning("no server runs on Windows")
    return socket.socket(socket.AF_UNIX)


@contextmanager
def _inside(folder: Path) -> Iterator[None]:
    """A socket's path may have only about 100 bytes, so it is named from within its folder."""
    before = os.sep
    with suppress(OSError):
        before = os.getcwd()
    os.chdir(folder)
    try:
        yield
    finally:
        with suppress(OSError):  # as under sudo, in another user's home
            os.chdir(before)
