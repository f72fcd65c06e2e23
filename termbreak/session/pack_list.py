"""The packs that a player can choose from, and how far they are in each."""

from collections import Counter

from termbreak.breakout.setup import Setup, layout_hash, name_word
from termbreak.session.profile import Profile
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import (
    BUILT_IN,
    LBREAKOUT,
    Pack,
    PackSource,
    find_packs,
    own_folder,
)
from termbreak.storage.player.pack_progress import PackStatus
from termbreak.storage.scores.tables import Table

# Of LBreakout's sets: its author's own, then three whose walls are small and have little stone.
GOOD_STARTS = ("LBreakoutHD", "LBreakout2", "LBreakout1", "Arcade", "Arkanoid", "Hieroglyphs")
_INSTALL = "on Debian and Ubuntu, the package lbreakouthd-data"
_TO_PUBLISH = ["Draw a level in the Editor, and press Ctrl-Y there", "to publish it for everyone."]
_TO_A_GUEST = [
    "Draw a level in the Editor. With an SSH key,",
    "Ctrl-Y there publishes it for everyone.",
]


def is_good_start(source: PackSource) -> bool:
    return source.origin == LBREAKOUT and source.name in GOOD_STARTS


def _rank(source: PackSource) -> int:
    """The player's own come first, and the bulk of LBreakout's last."""
    if is_good_start(source):
        return GOOD_STARTS.index(source.name)
    return len(GOOD_STARTS) if source.origin == LBREAKOUT else -1


class PackList:
    """The packs on offer, with the player's progress. Each is read only when asked for."""

    def __init__(self, profile: Profile) -> None:
        self.advice = f"Add packs to {own_folder(profile.folder)}"
        self.where_from = ["Draw one in the Editor, or install LBreakoutHD's levels:", _INSTALL]
        if profile.visiting:
            self.advice, self.where_from = "", _TO_PUBLISH if profile.lasting else _TO_A_GUEST
        self._profile = profile
        self._read: dict[PackSource, Pack | StorageError] = {}
        self.refresh()

    def refresh(self) -> None:
        """A game may have been played meanwhile."""
        self._progress = self._profile.pack_progress()
        self._standings: dict[PackSource, PackStatus] = {}
        found = find_packs(self._profile.folder, self._progress.files)
        # Classic and the campaign have their own places on the start screen.
        found = sorted((source for source in found if source.origin != BUILT_IN), key=_rank)
        self.recent = self._recent(found)
        self.sources = self.recent + [source for source in found if source not in self.recent]

    def pack(self, source: PackSource, afresh: bool = False) -> Pack | StorageError:
        if afresh or source not in self._read:
            self._standings.pop(source, None)
            try:
                self._read[source] = source.load()
            except StorageError as error:
                self._read[source] = error
        return self._read[source]

    def status(self, source: PackSource) -> PackStatus | None:
        """None if it cannot be read."""
        pack = self.pack(source)
        if isinstance(pack, Pack) and source not in self._standings:
            self._standings[source] = self.status_of(pack)
        return self._standings.get(source)

    def status_of(self, pack: Pack) -> PackStatus:
        return self._progress.status(pack.name, pack.levels)

    def pack_of(self, setup: Setup) -> Pack | None:
        """The pack that a saved game is from, if it is still to be had."""
        table = Table.of(setup)
        read = [self.pack(it) for it in self.sources if name_word(it.name) == table.pack]
        named = [pack for pack in read if isinstance(pack, Pack)]
        same = [pack for pack in named if layout_hash(pack.levels) == table.layout]
        edited = [pack for pack in named if self.status_of(pack).bookmark]
        carried = [] if setup.first_stage else [Pack(table.short_title, [*setup.levels])]
        return next(iter(same or edited or carried), None)

    def _recent(self, sources: list[PackSource]) -> list[PackSource]:
        """Those that have been played, the latest first."""
        bookmarks = self._progress.bookmarks
        latest = {bookmark.name: place for place, bookmark in enumerate(bookmarks)}
        namesakes = Counter(name_word(source.name) for source in sources)
        places = {}
        for source in sources:
            name = name_word(source.name)
            if name not in latest:
                continue
            if namesakes[name] == 1:
                places[source] = latest[name]
            elif (status := self.status(source)) and status.bookmark:
                places[source] = bookmarks.index(status.bookmark)  # only their bricks can tell
        return sorted(places, key=lambda source: -places[source])
