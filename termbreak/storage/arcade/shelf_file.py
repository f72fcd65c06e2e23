"""`shelf.txt`: the levels that an arcade's players have published, one a line, oldest first."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.levels.code import CodeError, level_of
from termbreak.breakout.setup import layout_hash
from termbreak.breakout.wall import Level
from termbreak.display.text import TEXT_LIMIT, printable
from termbreak.storage.files import StorageError
from termbreak.storage.notes import change_notes, read_notes

SIZE_LIMIT = 12_000_000
PUBLISHED, WITHDRAWN = "published", "withdrawn"
ADOPTED = "adopted"  # published when its table was on the board already, so that the table stays
NO_CODE = "-"
_HEADING = "# termbreak shelf, one level a line: hash  player  state  code  name"
_GAP = r"""["']?[\s,;|]+["']?"""
_LINE = re.compile(
    rf"""["']?([0-9a-f]{{8}}){_GAP}([0-9a-f]{{1,64}}){_GAP}({PUBLISHED}|{WITHDRAWN}|{ADOPTED})"""
    rf"{_GAP}([\w-]+){_GAP}(.+)",
    re.IGNORECASE | re.ASCII,
)


class Publication(NamedTuple):
    """One line of the file."""

    layout: str
    player: str
    state: str
    code: str
    name: str  # as in the code, so that a list need unpack none

    @property
    def on_shelf(self) -> bool:
        return self.state != WITHDRAWN

    def level(self) -> Level:
        """Raises StorageError."""
        try:
            level = level_of(self.code)
        except CodeError as error:
            raise StorageError(printable(str(error))) from error
        if layout_hash([level]) != self.layout:
            raise StorageError("this level's code is not the one that was published")
        return level

    def line(self) -> str:
        return "  ".join(self)


Publications = dict[str, Publication]  # by layout


class ShelfFile:
    """An arcade's `shelf.txt`. Lines that cannot be read are kept as they are."""

    def __init__(self, arcade: Path) -> None:
        self.path = arcade / "shelf.txt"

    def read(self) -> Publications:
        return _publications(read_notes(self.path, SIZE_LIMIT))

    def problems(self) -> list[str]:
        try:
            lines = read_notes(self.path, SIZE_LIMIT)
        except StorageError as error:
            return [str(error)]
        return [
            f"{self.path}:{number}: not a hash, a player, a state, a code and a name (line kept)"
            for number, line in enumerate(lines, 1)
            if line.partition("#")[0].strip(",; \t") and not _publication(line)
        ]

    def change(self, edit: Callable[[Publications], object]) -> None:
        """`edit` changes the publications in place, under the lock. It may raise to call it off."""

        def rewrite(lines: list[str]) -> list[str]:
            publications = _publications(lines)
            edit(publications)
            others = [line for line in lines if not _publication(line)] or [_HEADING]
            return [*others, *(it.line() for it in publications.values())]

        change_notes(self.path, SIZE_LIMIT, rewrite)


def _publications(lines: list[str]) -> Publications:
    return {it.layout: it for it in map(_publication, lines) if it}


def _publication(line: str) -> Publication | None:
    if not (found := _LINE.fullmatch(line.strip())):
        return None
    layout, player, state, code, name = found.groups()
    name = printable(name[:TEXT_LIMIT])
    return Publication(layout.lower(), player.lower(), state.lower(), code, name)
