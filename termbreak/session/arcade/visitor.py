"""A visitor's own files, and the arcade's board as a visit uses it."""

from contextlib import suppress
from pathlib import Path

from termbreak.breakout.setup import Setup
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
from termbreak.storage.scores.score_file import ReplayWriter, ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table
from termbreak.storage.scores.top_tens import Scores


class VisitorProfile(Profile):
    """The profile of an arcade's visitor, whose disk space is limited."""

    visiting = True

    def __init__(
        self, folder: Path, player: str, guest: bool, most_bytes: int, server: ServerConnection
    ) -> None:
        self._allowance = Allowance(folder, most_bytes, lambda: server.lobby.disk_full)
        super().__init__(folder, self._allowance.check_space, server.announcements)
        server.opt_outs = read_opt_outs(folder)
        self.player = player
        self.lasting = not guest
        self._server = server
        self._interrupted_file = folder / "interrupted.txt"

    def name(self) -> str:
        return self._server.me.name

    def saved_note(self, what: str, command: str) -> str | None:
        if self.lasting and command.endswith("--plain"):
            return f"{what} saved. Pick it up with: ssh HOST quest --plain"
        if self.lasting:
            return f"{what} saved. It is under Continue on the start screen."
        return f"Your unfinished {what.lower()} is not kept, nor is its score."

    def check_room_for_a_game(self) -> None:
        self._allowance.check_room_for_a_game(len(self.saves.games() + self.saves.quests()))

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
            visitor.shared_board = ScoreFile(self.path)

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
        scores = self._server.ask(AskScores(near))
        if not isinstance(scores, Scores):
            scores = super().read(self.path.name)
        if hidden := self._shelf.withdrawn(table.layout for table in scores.tables):
            scores.tables = {
                it: top for it, top in scores.tables.items() if it.layout not in hidden
            }
            scores.latest = {
                who: it for who, it in scores.latest.items() if it.layout not in hidden
            }
        return scores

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
