"""How things stood at a player's last visit to an arcade, from which the news is worked out."""

from pathlib import Path

import msgspec

from termbreak.storage.files import StorageError, read_if_present, write_within

FILE = "last-visit.json"
_SIZE_LIMIT = 100_000


class OldPlace(msgspec.Struct):
    """The player's place in one table."""

    number: int
    ahead: list[str]  # the marks of those above, unless they were too many


class LastVisit(msgspec.Struct):
    """What the player already knows."""

    places: dict[str, OldPlace] = {}  # by the table's mode field and difficulty
    runs: list[str] = []  # the file names of the sent runs that they have been shown


def read_last_visit(folder: Path) -> LastVisit:
    """A damaged file costs only one visit's news."""
    try:
        return msgspec.json.decode(read_if_present(folder / FILE, _SIZE_LIMIT), type=LastVisit)
    except (StorageError, ValueError, RecursionError):
        return LastVisit()


def write_last_visit(folder: Path, last_visit: LastVisit) -> None:
    write_within(folder / FILE, msgspec.json.encode(last_visit) + b"\n", _SIZE_LIMIT)
