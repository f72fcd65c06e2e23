"""`termbreak serve`: starts an arcade's server."""

import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from termbreak.arcade.limits import Limits
from termbreak.display.text import printable
from termbreak.storage.files import data_folder

LEAST_ASYNCSSH = 2, 25  # as in pyproject.toml


def run(args: Namespace) -> int:
    if sys.platform == "win32":
        return _fail("serve needs Linux or another Unix; on Windows, run it in WSL")
    if not _has_extra():
        return _fail("serve needs the extra termbreak[serve]; in a clone, run: make serve")
    from termbreak.arcade.server import CannotServe, serve

    try:
        serve(arcade_folder(args), args.host, args.port, Limits(**dict(args.limits)), args.members)
    except CannotServe as error:
        return _fail(str(error))
    return 0


def arcade_folder(args: Namespace) -> Path:
    """By default a subfolder, which keeps the host's own scores off the arcade's board."""
    folder = data_folder(args.data_dir)
    is_arcade = args.data_dir or os.path.exists(folder / "host_key")
    return folder if is_arcade else folder / "arcade"


def _has_extra() -> bool:
    try:
        from asyncssh import __version__ as version
    except ImportError:
        return False
    return tuple(map(int, re.findall(r"\d+", version)[:2])) >= LEAST_ASYNCSSH


def _fail(message: str) -> int:
    print(f"termbreak: {printable(message)}", file=sys.stderr)
    return 1
