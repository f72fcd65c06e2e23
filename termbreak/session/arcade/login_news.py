"""What has happened since a player's last visit: runs sent to them, and who has passed them."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from termbreak.session.arcade.run_exchange import RunExchange, RunToRace
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.social_messages import AskOwnPlaces, OwnPlace, OwnPlaces
from termbreak.storage.arcade.last_visit import (
    LastVisit,
    OldPlace,
    read_last_visit,
    write_last_visit,
)
from termbreak.storage.background import Writer, finish_writes
from termbreak.storage.files import StorageError
from termbreak.storage.scores.tables import Table


class Passed(NamedTuple):
    """A table in which the player has fallen."""

    table: Table
    number: int  # their place now
    names: list[str]  # of those who passed them; none, far down a table
    places_lost: int


class News(NamedTuple):
    """What the panel at login shows."""

    runs: list[RunToRace]
    passed: list[Passed]


class LoginNews:
    """Compares the board with the player's note of their last visit, and renews that."""

    def __init__(self, folder: Path, server: ServerConnection, runs: RunExchange) -> None:
        self._folder = folder
        self._server = server
        self._runs = runs
        self._taken = False
        self._writer = Writer()

    def take(self) -> News | None:
        """None if nothing is new. What it returns counts as seen."""
        if not isinstance(own := self._server.ask(AskOwnPlaces()), OwnPlaces):
            return None
        self._taken, last, runs = True, read_last_visit(self._folder), self._runs.waiting(own)
        passed = [it for place in own.places if (it := _passed(place, last))]
        if not passed and all(run.path.name in last.runs for run in runs):
            return None
        seen = LastVisit(_noted(own.places), [run.path.name for run in runs])
        self._writer.start(lambda: self._write(seen))
        return News(runs, passed)

    def note_places(self) -> None:
        """Call as the visit ends. News that it did not show is left for the next."""
        finish_writes()  # a score may be on its way to the board
        if not isinstance(own := self._server.ask(AskOwnPlaces()), OwnPlaces):
            return
        last, places = read_last_visit(self._folder), _noted(own.places)
        for place in own.places:
            if not self._taken and _passed(place, last):
                places[_key(place.table)] = last.places[_key(place.table)]
        if places != last.places:
            self._write(LastVisit(places, last.runs))

    def _write(self, last_visit: LastVisit) -> None:
        if self._folder.is_dir():  # the host may have removed the player
            with suppress(StorageError):  # the same news is then shown again
                write_last_visit(self._folder, last_visit)


def _key(table: Table) -> str:
    return f"{table.word} {table.difficulty}"


def _noted(places: list[OwnPlace]) -> dict[str, OldPlace]:
    return {_key(it.table): OldPlace(it.number, [*it.ahead]) for it in places}


def _passed(place: OwnPlace, last: LastVisit) -> Passed | None:
    old = last.places.get(_key(place.table))
    if not old or place.number <= old.number:
        return None
    names = [name for mark, name in place.ahead.items() if mark not in old.ahead]
    return Passed(place.table, place.number, names, place.number - old.number)
