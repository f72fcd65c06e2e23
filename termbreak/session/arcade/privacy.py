"""Tells the levels that a player could have made from the rest, and private ones from public."""

from contextlib import suppress

from termbreak.breakout.content.modes import PACK, unranked
from termbreak.breakout.setup import Setup, name_word
from termbreak.session.profile import Profile
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import (
    BUILT_IN,
    ELSEWHERE,
    LBREAKOUT,
    PackSource,
    find_packs,
    pack_name,
)
from termbreak.storage.scores.tables import Table


def has_own_levels(setup: Setup, profile: Profile) -> bool:
    """Whether a game is on a pack that is neither built in, nor installed, nor an arcade's host's.

    The levels are compared, since an edited copy may have the name of the original.
    """
    if setup.mode.name not in (PACK.name, unranked(PACK).name):
        return False
    table = Table.of(setup)
    sources = [it for it in find_packs(profile.folder) if it.origin in (BUILT_IN, LBREAKOUT)]
    if profile.shelf:
        files = profile.shelf.host_files(table.layout)
        sources += [PackSource(pack_name(path), ELSEWHERE, path) for path in files]
    for source in sources:
        if name_word(source.name) == table.pack:
            with suppress(StorageError):
                levels = source.load().levels[setup.first_stage :]
                if tuple(levels[: len(setup.levels)]) == setup.levels:
                    return False
    return True


def is_public(setup: Setup, profile: Profile) -> bool:
    """Whether anyone in the arcade could play the game's levels."""
    shelved = profile.shelf and profile.shelf.has_level_of(setup)
    return shelved or not has_own_levels(setup, profile)
