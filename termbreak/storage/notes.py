"""Small text files with one fact a line, which people may edit."""

import re
from collections.abc import Callable
from pathlib import Path

from termbreak.storage.files import read_if_present, reporting, write_within
from termbreak.storage.locks import lock_for

_GAP = r"""(?:[\s,;=|"']|(?<!\d):|:(?!\d))+"""  # a colon between digits is part of a time


def words_of(line: str) -> str:
    """In lower case, without its comment, and with one space for each gap."""
    return re.sub(_GAP, " ", line.partition("#")[0].lower()).strip()


def read_notes(path: Path, limit: int) -> list[str]:
    """The file's lines. Bytes that are not UTF-8 survive being written back."""
    lines = read_if_present(path, limit).splitlines()
    return [line.decode("utf-8-sig", "surrogateescape") for line in lines]


def change_notes(path: Path, limit: int, change: Callable[[list[str]], list[str]]) -> bool:
    """Returns whether the lines changed. A lock keeps two windows from losing each other's."""
    with reporting("write", path), lock_for(path):
        old = read_notes(path, limit)
        new = change(old.copy())
        if new != old:
            text = "".join(f"{line}\n" for line in new)
            write_within(path, text.encode("utf-8", "surrogateescape"), limit)
    return new != old
