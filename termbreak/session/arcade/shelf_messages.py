"""What a visit asks its server about the shelf, and the answers."""

from typing import NamedTuple

from termbreak.storage.arcade.host_packs import HostPack


class AskShelf:
    """A request for `ShelfFacts`."""


class ShelfFacts(NamedTuple):
    """What only the server knows of the shelf."""

    host_packs: list[HostPack]
    plays: dict[str, int]  # the games in the score file, by layout


class AskAuthors(NamedTuple):
    """A request for the `Authors` who have these player marks."""

    players: list[str]


class Author(NamedTuple):
    """An account as it is now."""

    player: str
    name: str


class Authors(NamedTuple):
    """The accounts that were asked for, but for any that have been deleted."""

    by_mark: dict[str, Author]
