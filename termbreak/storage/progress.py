"""How far into the campaign the player has come."""

import re
from pathlib import Path

from termbreak.storage.files import StorageError, read_text, reporting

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
    """Lines are only added, so two games at once cannot undo each other."""
    if level > levels_reached(folder):
        path = _path(folder)
        with reporting("write", path), path.open("a", encoding="utf-8") as file:
            file.write(f"\ncampaign {level}")  # an editor may have left the last line open
