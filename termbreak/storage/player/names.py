"""The name that a player last signed a score with.

It is kept for each login, since several people may share one data folder.
"""

import getpass
import re
from pathlib import Path

from termbreak.display.text import TEXT_LIMIT, printable
from termbreak.storage.files import StorageError, read_text, write_within

SIZE_LIMIT = 10_000


def own_name(folder: Path) -> str:
    """The login, until another name has been given."""
    try:
        first_line = read_text(_path(folder), SIZE_LIMIT).strip().splitlines()[0]
    except (StorageError, IndexError):
        return _login()
    return _tidy(first_line)


def remember_name(folder: Path, name: str) -> None:
    write_within(_path(folder), f"{name}\n".encode(), SIZE_LIMIT)


def _path(folder: Path) -> Path:
    return folder / "name-{}.txt".format(re.sub(r"\W", "_", _login()[:40]))


def _login() -> str:
    try:
        return _tidy(getpass.getuser())
    except (KeyError, OSError, ImportError):  # an account without a name
        return "Player"


def _tidy(name: str) -> str:
    return printable(" ".join(name.split()))[:TEXT_LIMIT].strip() or "Player"
