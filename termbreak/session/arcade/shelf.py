"""An arcade's shelf of levels, as one visit uses it. Nothing is read until it is needed."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.content.modes import PACK
from termbreak.breakout.setup import Setup, layout_hash, pack_setup
from termbreak.breakout.wall import Level
from termbreak.session.arcade import publishing
from termbreak.session.arcade.authors import fetch_authors
from termbreak.session.arcade.messages import AskScores
from termbreak.session.arcade.publishing import Unpublishable
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.shelf_messages import AskShelf, Author, ShelfFacts
from termbreak.storage.arcade.removed_levels import removed_levels
from termbreak.storage.arcade.shelf_file import Publication, Publications, ShelfFile
from termbreak.storage.files import Stamp, StorageError, stamp_of
from termbreak.storage.levels.packs import Pack, load_pack, own_folder
from termbreak.storage.scores.tables import Table
from termbreak.storage.scores.top_tens import Scores

THE_HOST, NOBODY = "the host", "a former player"
_TO_A_GUEST = (
    "A level on the shelf belongs to an account, and you came without an SSH key. "
    "Run ssh-keygen once to make one, and connect again. Ctrl-G gives a code to share meanwhile."
)


class Shelved(NamedTuple):
    """A player's level or a pack of the host's, as the shelf lists it."""

    name: str
    author: str
    layout: str
    plays: int
    source: Publication | Path
    own: bool = False

    def load(self) -> Pack:
        """Raises StorageError."""
        if isinstance(self.source, Publication):
            return Pack(self.name, [self.source.level()])
        try:
            return load_pack(self.source)
        except StorageError as error:  # whose words would show the host's folders
            raise StorageError("The host has just changed this pack.") from error


class Shelf:
    """Lists the shelf, publishes and withdraws, and says which games and tables are public."""

    def __init__(self, arcade: Path, player: str, guest: bool, server: ServerConnection) -> None:
        self._guest = guest
        self._arcade = arcade
        self._player = player
        self._server = server
        self._file = ShelfFile(arcade)
        self._read: tuple[Stamp | None, Publications] = None, {}

    def listed(self) -> list[Shelved]:
        """The host's packs, and then the players' levels from the newest. Raises StorageError."""
        (host_packs, plays), removed = self._facts(), removed_levels(self._arcade)
        folder = own_folder(self._arcade)
        listed = [
            Shelved(name, THE_HOST, layout, plays.get(layout, 0), folder / file)
            for file, name, layout in host_packs
        ]
        shown = [it for it in reversed(self._publications().values()) if it.on_shelf]
        authors = self._authors(shown)
        for it in shown:
            player, author = authors.get(it.player, ("", NOBODY))
            own = player == self._player
            listed.append(Shelved(it.name, author, it.layout, plays.get(it.layout, 0), it, own))
        return [it for it in listed if it.layout not in removed]

    def has_left(self, item: Shelved) -> bool:
        """Whether it has been withdrawn or removed since it was listed."""
        with suppress(StorageError):
            if isinstance(item.source, Publication):
                found = self._publications().get(item.layout)
                if not (found and found.on_shelf):
                    return True
            return item.layout in removed_levels(self._arcade)
        return True

    def check(self, level: Level) -> list[Publication]:
        """The player's levels that this one would replace. Raises Unpublishable or StorageError."""
        return publishing.replaced_by(self._offered(level), self._publications(), self._marks())

    def publish(self, level: Level) -> None:
        """Raises Unpublishable or StorageError."""
        new, marks = self._offered(level), self._marks()
        scores = self._server.ask(AskScores(Table.of(pack_setup("", [new.level()], "", 0))))
        has_table = isinstance(scores, Scores) and bool(scores.tables)
        self._file.change(lambda shelf: publishing.put_on(shelf, new, marks, has_table))

    def withdraw(self, layout: str) -> None:
        """Only the player's own level goes. Raises StorageError."""
        marks = self._marks()
        self._file.change(lambda shelf: publishing.take_off(shelf, layout, marks))

    def as_published(self, setup: Setup) -> Setup:
        """A game on a copy of a shelf level becomes one on that level, without the copy's names."""
        level = self._level_of(setup)
        if not (level and setup.levels[0]._replace(author="") == level):
            return setup
        return setup._replace(
            levels=(level,), variant=pack_setup(level.name, [level], "", 0).variant
        )

    def has_level_of(self, setup: Setup) -> bool:
        """Whether the game is on a player's level, just as it is on the shelf now."""
        level = self._level_of(setup)
        return level is not None and setup.levels == (level,)

    def was_published(self, layout: str) -> bool:
        """Whether it is on the shelf or withdrawn. Raises StorageError."""
        return layout in self._publications()

    def host_files(self, layout: str) -> list[Path]:
        folder = own_folder(self._arcade)
        return [folder / it.file for it in self._facts().host_packs if it.layout == layout]

    def withdrawn(self, layouts: Iterable[str]) -> set[str]:
        """Those of them whose tables nobody may see: all, while the file cannot be read."""
        hidden = set(filter(None, layouts))
        with suppress(StorageError):
            shelf = self._publications() if hidden else {}
            hidden = {it for it in hidden if it in shelf and not shelf[it].on_shelf}
        return hidden - {it.layout for it in self._facts().host_packs} if hidden else hidden

    def _offered(self, level: Level) -> Publication:
        if self._guest:
            raise Unpublishable(_TO_A_GUEST)
        if self._server.lobby.disk_full:
            raise Unpublishable("The arcade's disk is full.")
        new = publishing.publication_of(level, self._player)
        if new.layout in removed_levels(self._arcade):
            raise Unpublishable("The host has removed this level from the arcade.")
        if self.host_files(new.layout):
            raise Unpublishable(publishing.ALREADY_THERE)
        return new

    def _level_of(self, setup: Setup) -> Level | None:
        """The level on the shelf that has the hash of this game's."""
        if setup.mode is not PACK or setup.first_stage or len(setup.levels) != 1:
            return None
        with suppress(StorageError):
            found = self._publications().get(layout_hash(setup.levels))
            if found and found.on_shelf and found.layout not in removed_levels(self._arcade):
                return found.level()
        return None

    def _publications(self) -> Publications:
        if (stamp := stamp_of(self._file.path)) != self._read[0]:
            self._read = stamp, self._file.read()
        return self._read[1]

    def _facts(self) -> ShelfFacts:
        facts = self._server.ask(AskShelf())
        return facts if isinstance(facts, ShelfFacts) else ShelfFacts([], {})

    def _marks(self) -> set[str]:
        """The player's: an account that was linked from two has both."""
        authors = self._authors(self._publications().values())
        return {self._player, *(mark for mark, it in authors.items() if it.player == self._player)}

    def _authors(self, publications: Iterable[Publication]) -> dict[str, Author]:
        authors = fetch_authors(self._server, (it.player for it in publications))
        if authors is None:
            raise StorageError("the arcade does not answer")
        return authors
