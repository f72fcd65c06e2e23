"""The server's part of the shelf: it follows the host's `levels/`, and answers the visits."""

import asyncio
from collections.abc import Mapping
from pathlib import Path

from termbreak.arcade.log import log
from termbreak.arcade.process.forks import run_forked
from termbreak.session.arcade.shelf_messages import Author, Authors, ShelfFacts
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.arcade.host_packs import HostPack, ShelfReading, read_shelf, shelf_stamps
from termbreak.storage.files import Stamp

LOOK_SECONDS = 2


class ShelfCache:
    """The host's packs that can be played. What is wrong with a file is logged once."""

    def __init__(self) -> None:
        self._packs: list[HostPack] = []
        self._problems: list[str] = []

    async def follow(self, arcade: Path) -> None:
        seen: dict[Path, Stamp] = {}
        while True:
            stamps = await asyncio.to_thread(shelf_stamps, arcade)
            if stamps != seen and (reading := await run_forked(read_shelf, arcade)):
                seen = stamps
                self.adopt(reading)
            await asyncio.sleep(LOOK_SECONDS)

    def adopt(self, reading: ShelfReading) -> None:
        known = set(self._problems)
        self._packs, self._problems = reading
        for problem in self._problems:
            if problem not in known:
                log("problem", problem)

    def facts(self, plays: Mapping[str, int]) -> ShelfFacts:
        return ShelfFacts(self._packs, dict(plays))


def authors_of(marks: list[str], accounts: Accounts) -> Authors:
    found = ((mark, accounts.marked(mark)) for mark in marks)
    return Authors({mark: Author(it.player, it.name) for mark, it in found if it})
