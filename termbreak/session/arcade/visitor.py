"""A visitor's own files, and the arcade's board as a visit uses it."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from termbreak.breakout.setup import Setup
from termbreak.session.arcade.board_messages import (
    AskPage,
    AskPlace,
    AskPlayed,
    AskRows,
    AskTables,
    AskTops,
    BoardQuestion,
    TableList,
)
from termbreak.session.arcade.messages import AskDailyRuns, AskScores, UnwrittenScore
from termbreak.session.arcade.privacy import is_public
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.shelf import Shelf
from termbreak.session.profile import Profile
from termbreak.storage.arcade.allowance import Allowance
from termbreak.storage.arcade.opt_outs import read_opt_outs
from termbreak.storage.arcade.removed_levels import removed_levels
from termbreak.storage.files import StorageError, remove, write_atomically
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.pages import Page, Pages
from termbreak.storage.scores.rankings import TablePlace
from termbreak.storage.scores.score_file import ReplayWriter, ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table
from termbreak.storage.scores.top_tens import Scores

_TABLES_AT_ONCE = 50  # in one question, so that no answer keeps the server long

Reply = TypeVar("Reply")


class VisitorProfile(Profile):
    """The profile of an arcade's visitor, whose disk space is limited."""

    visiting = True

    def __init__(
        self, folder: Path, player: str, guest: bool, most_bytes: int, server: ServerConnection
    ) -> None:
        self.allowance = Allowance(folder, most_bytes, lambda: server.lobby.disk_full)
        super().__init__(folder, self.allowance.check_space, server.announcements)
        server.opt_outs = read_opt_outs(folder)
        self.player = player
        self.lasting = not guest
        self._server = server
        self._interrupted_file = folder / "interrupted.txt"

    def name(self) -> str:
        return self._server.me.name

    def crowded(self) -> bool:
        return self._server.lobby.ticks_a_frame > 1

    def saved_note(self, what: str, command: str) -> str | None:
        if self.lasting and command.endswith("--plain"):
            return f"{what} saved. Pick it up with: ssh HOST quest --plain"
        if self.lasting:
            return f"{what} saved. It is under Continue on the start screen."
        return f"Your unfinished {what.lower()} is not kept, nor is its score."

    def check_room_for_a_game(self) -> None:
        self.allowance.check_room_for_a_game(len(self.saves.games() + self.saves.quests()))

    def note_playing(self, save: Path | None) -> None:
        """Note the save that is being played, so that the next visit can go on with it."""
        with suppress(StorageError):
            if save:
                write_atomically(self._interrupted_file, [save.name.encode()])
            else:
                remove(self._interrupted_file)

    def interrupted(self) -> str:
        """The name of the save that was being played when the last visit ended, or still is."""
        try:
            return self._interrupted_file.read_text("utf-8", "replace")
        except OSError:
            return ""


class ArcadeScoreFile(ScoreFile):
    """The arcade's score file, as one visit uses it.

    The server keeps the tables, so that no visit reads a long file. A score goes straight into the
    file, and so is not lost with the server. Games on unpublished levels go to the visitor's own.
    """

    def __init__(self, arcade: Path, visitor: VisitorProfile, server: ServerConnection) -> None:
        super().__init__(ScoreFile.in_folder(arcade).path)
        self.replays = ReplayFolder(arcade, visitor.check_space)
        self._arcade = arcade
        self._visitor = visitor
        self._private = ScoreFile.in_folder(visitor.folder)
        self._server = server
        self._shelf = visitor.shelf = Shelf(arcade, visitor.player, not visitor.lasting, server)
        if visitor.lasting:  # guests who share an address share an id
            visitor.shared_board = self

    def for_game(self, setup: Setup) -> ScoreFile:
        """A table from before there was a shelf is still entered, though its levels are on none."""
        if is_public(setup, self._visitor):
            return self
        table = Table.of(setup)
        with suppress(StorageError):
            on_board = any(it.layout == table.layout for it in self.read_public(table).tables)
            if on_board and not self._shelf.was_published(table.layout):
                return self
        return self._private

    def read(self, source: str = "", near: Table | None = None) -> Scores:
        """Without `near`, the visitor's private tables are among them."""
        scores = self.read_public(near)
        if not near:
            for table, top in self._private.read(source).tables.items():
                scores.tables.setdefault(table, top)
        return scores

    def read_public(self, near: Table | None = None) -> Scores:
        """Without the tables of levels that have been withdrawn from the shelf."""
        scores = self._server.ask(AskScores(near)) if near else self._top_tens()
        if not isinstance(scores, Scores):
            scores = super().read(self.path.name)
        scores.tables = {it: scores.tables[it] for it in self._not_withdrawn(scores.tables)}
        return scores

    def public_tables(self) -> list[Table]:
        return self._table_list("")[0]

    def every_row(self, table: Table) -> list[ScoreEntry]:
        return [*map(ScoreEntry._make, self._answer(AskRows(table), list))]

    def pages(self, source: str, player: str, name: str) -> Pages:
        """The visitor's private tables are among them."""
        tables, latest = self._table_list(player)
        public = set(tables)
        private = Pages.of(self._private.read(source), player)

        def page(table: Table) -> Page:
            found = table in public and self._server.ask(AskPage(table, player, name))
            return found if isinstance(found, Page) else private.page(table)

        return Pages([*{*public, *private.tables}], latest if latest in public else None, page)

    def place_with(self, entry: ScoreEntry) -> TablePlace | None:
        place = self._server.ask(AskPlace(entry))
        return place if isinstance(place, TablePlace) else None

    def may_have_games_by(self, player: str, name: str) -> bool:
        return self._server.ask(AskPlayed(player, name)) is not False

    def daily_runs(self, day: str) -> list[ScoreEntry]:
        runs = self._server.ask(AskDailyRuns(day, self._visitor.player))
        return runs if isinstance(runs, list) else []

    def check_allowed(self, table: Table) -> None:
        if table.layout and table.layout in removed_levels(self._arcade):
            raise StorageError("the host has taken these levels off the board")

    def keep_replay(self, entry: ScoreEntry, write: ReplayWriter) -> None:
        with suppress(StorageError, ValueError):  # the score matters more
            self.replays.write(entry, write)

    def add(self, entry: ScoreEntry) -> None:
        try:
            super().add(entry)
        except StorageError as error:
            self._server.send(UnwrittenScore(entry, str(error)))
            raise StorageError("the arcade cannot write it yet, and will try again") from error

    def _table_list(self, owner: str) -> tuple[list[Table], Table | None]:
        tables, latest = self._answer(AskTables(owner), TableList)
        shown = self._not_withdrawn([*map(Table._make, tables)])
        return shown, latest if latest in shown else None

    def _not_withdrawn(self, tables: Collection[Table]) -> list[Table]:
        hidden = self._shelf.withdrawn(table.layout for table in tables)
        return [table for table in tables if table.layout not in hidden]

    def _top_tens(self) -> Scores:
        scores, tables = Scores(one_per_name=True), self.public_tables()
        for start in range(0, len(tables), _TABLES_AT_ONCE):
            some = tables[start : start + _TABLES_AT_ONCE]
            tops = zip(some, self._answer(AskTops(some), list), strict=True)
            scores.tables.update((table, top) for table, top in tops if top)
        return scores

    def _answer(self, question: BoardQuestion, kind: type[Reply]) -> Reply:
        if isinstance(answer := self._server.ask(question), kind):
            return answer
        raise StorageError("the arcade does not answer")
