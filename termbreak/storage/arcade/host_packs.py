"""The packs in an arcade's own `levels/`, which are on its shelf."""

from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.setup import layout_hash
from termbreak.storage.arcade.shelf_file import ShelfFile
from termbreak.storage.files import Stamp, StorageError, stamp_of
from termbreak.storage.levels.packs import load_pack, own_folder, pack_files

MOST_PROBLEMS = 100  # of shelf.txt, that are described


class HostPack(NamedTuple):
    """A file of the host's that can be played."""

    file: str  # its name in `levels/`
    name: str
    layout: str


class ShelfReading(NamedTuple):
    """The host's packs, and what is wrong with those files or with `shelf.txt`."""

    packs: list[HostPack]
    problems: list[str]


def shelf_stamps(arcade: Path) -> dict[Path, Stamp]:
    """They change whenever `read_shelf` would find something else."""
    paths = ShelfFile(arcade).path, *pack_files(own_folder(arcade))
    return {path: stamp for path in paths if (stamp := stamp_of(path))}


def read_shelf(arcade: Path) -> ShelfReading:
    """It is slow, so a server runs it in another process."""
    packs, problems = [], ShelfFile(arcade).problems()[:MOST_PROBLEMS]
    for path in pack_files(own_folder(arcade)):
        try:
            pack = load_pack(path)
        except StorageError as error:
            problems.append(str(error).partition("\n")[0])
        else:
            packs.append(HostPack(path.name, pack.name, layout_hash(pack.levels)))
            problems += [pack.warning] * bool(pack.warning)
    return ShelfReading(packs, problems)
