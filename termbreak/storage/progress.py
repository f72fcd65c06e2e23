"""How far into the campaign the player has come."""

import re
from pathlib import Path

from termbreak.storage.files import (
    StorageError,
    lock_for,
    read_if_present,
    read_text,
    reporting,
    write_within,
)

SIZE_LIMIT = 100_000


def _path(folder: Path) -> Path:
    return folder / "progress.txt"


def levels_reached(folder: Path) -> int:
    try:
        text = read_text(_path(folder), SIZE_LIMIT)
    except StorageError:  # no campaign has been played
        return 1
    found = re.findall(r"^\s*campaign\W+(\d{1,3})\b", text, re.IGNORECASE | re.MULTILINE)
    return max([1, *map(int, found)])


def note_reached(folder: Path, level: int) -> None:
    path = _path(folder)
    with reporting("write", path), lock_for(path):
        if level > levels_reached(folder):
            # An editor may have left the last line open.
            data = read_if_present(path, SIZE_LIMIT) + f"\ncampaign {level}".encode()
            write_within(path, data, SIZE_LIMIT)
