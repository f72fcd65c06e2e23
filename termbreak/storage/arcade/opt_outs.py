"""What a player of an arcade has turned off, and the file that keeps it."""

from pathlib import Path

import msgspec

from termbreak.storage.files import StorageError, read_if_present, write_atomically

FILE = "opt-outs.json"
_SIZE_LIMIT = 1000


class OptOuts(msgspec.Struct, frozen=True):
    """Each is true if the player wants none."""

    challenges: bool = False  # and runs sent to race
    reactions: bool = False
    watchers: bool = False


def read_opt_outs(folder: Path) -> OptOuts:
    """A damaged file turns everything off, since that exposes nobody."""
    try:
        data = read_if_present(folder / FILE, _SIZE_LIMIT)
        return msgspec.json.decode(data, type=OptOuts) if data else OptOuts()
    except (StorageError, ValueError, RecursionError):
        return OptOuts(challenges=True, reactions=True, watchers=True)


def write_opt_outs(folder: Path, opt_outs: OptOuts) -> None:
    write_atomically(folder / FILE, [msgspec.json.encode(opt_outs), b"\n"])
