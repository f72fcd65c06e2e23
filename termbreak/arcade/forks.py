"""Where the server's processes come from: one that has never held the host key or a socket."""

import asyncio
import multiprocessing
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TypeVar

from termbreak.arcade.log import log

CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(["termbreak.arcade.preload"])

NO_PROCESS = OSError, EOFError  # the second comes if the process that forks has failed

Found = TypeVar("Found")


async def aside(work: Callable[[Path], Found], path: Path) -> Found | None:
    """Work that is too long for the process that carries everyone's frames. None if it fails."""
    try:
        ours, theirs = CONTEXT.Pipe(duplex=False)
        with ours:
            with theirs:
                CONTEXT.Process(target=_work, args=(work, path, theirs), daemon=True).start()
            found: Found = await asyncio.to_thread(ours.recv)
    except NO_PROCESS as error:
        log("problem", f"no process for {work.__name__}: {error}")
        return None
    return found


def _work(work: Callable[[Path], object], path: Path, results: Connection) -> None:
    with suppress(KeyboardInterrupt, BrokenPipeError):  # the server is ending
        results.send(work(path))
