"""`removed-levels.txt`: the hashes of the packs that a host has taken off an arcade's board."""

import re
from pathlib import Path

from termbreak.storage.notes import change_notes, read_notes

SIZE_LIMIT = 1_000_000


def removed_levels(arcade: Path) -> set[str]:
    lines = (line.partition("#")[0].lower() for line in read_notes(_path(arcade), SIZE_LIMIT))
    return {layout for line in lines for layout in re.findall(r"\b[0-9a-f]{8}\b", line)}


def note_removed_level(arcade: Path, layout: str) -> None:
    if layout not in removed_levels(arcade):
        change_notes(_path(arcade), SIZE_LIMIT, lambda lines: [*lines, layout])


def _path(arcade: Path) -> Path:
    return arcade / "removed-levels.txt"
