"""The server's end of the control socket."""

import asyncio
import json
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from functools import partial
from pathlib import Path
from time import monotonic

from termbreak.arcade.admission import Refusal
from termbreak.arcade.host import control_socket
from termbreak.arcade.host.commands import HostCommands
from termbreak.arcade.log import log

REQUEST_SECONDS = 10
LONGEST_REQUEST = 16_384  # bytes
NOT_THE_HOST = "only the server's own user may give it commands"


@asynccontextmanager
async def taking_commands(folder: Path, commands: HostCommands) -> AsyncIterator[None]:
    """An arcade whose folder cannot have the socket runs without it."""
    try:
        listener = control_socket.listen(folder)
    except OSError as error:
        path, why = folder / control_socket.NAME, error.strerror
        log("problem", f"cannot make {path}: {why}; status, kick, rename, say and stop will fail")
        yield
        return
    answer = partial(_answer, commands)
    try:
        with closing(await asyncio.start_unix_server(answer, sock=listener, limit=LONGEST_REQUEST)):
            yield
    finally:
        control_socket.remove(folder)


async def _answer(
    commands: HostCommands, reader: asyncio.StreamReader, writer: asyncio.StreamWriter
) -> None:
    link: socket.socket = writer.get_extra_info("socket")
    with closing(writer), suppress(ConnectionError, asyncio.TimeoutError):
        try:
            request = await _read_request(reader)
            if not control_socket.is_own_user(link):
                log("refused", "a command from another user")
                raise Refusal(NOT_THE_HOST)
            reply = {"result": await commands.obey(request, monotonic())}
            if request[0] == "stop":
                os.dup(link.fileno())  # stays open, so that its end tells of this process's exit
        except Refusal as refusal:
            reply = {"refusal": str(refusal)}
        writer.write(control_socket.encoded(reply))
        await writer.drain()


async def _read_request(reader: asyncio.StreamReader) -> list[object]:
    """Empty if it is not one."""
    with suppress(ValueError, RecursionError):
        request = json.loads(await asyncio.wait_for(reader.readline(), REQUEST_SECONDS))
        if isinstance(request, list):
            return request
    return []
