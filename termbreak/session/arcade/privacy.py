"""Tells a visitor's own levels from those that anyone in the arcade can play."""

from contextlib import suppress
from pathlib import Path

from termbreak.breakout.content.modes import PACK, unranked
from termbreak.breakout.setup import Setup, name_word
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import BUILT_IN, LBREAKOUT, find_packs
from termbreak.storage.scores.tables import Table


def has_own_levels(setup: Setup, folder: Path) -> bool:
    """Whether a game is on a pack that is neither built in nor installed.

    The levels are compared, since an edited copy may have the name of the original.
    """
    if setup.mode.name not in (PACK.name, unranked(PACK).name):
        return False
    name = Table.of(setup).pack
    for source in find_packs(folder):
        if source.origin in (BUILT_IN, LBREAKOUT) and name_word(source.name) == name:
            with suppress(StorageError):
                levels = source.load().levels[setup.first_stage :]
                if tuple(levels[: len(setup.levels)]) == setup.levels:
                    return False
    return True
