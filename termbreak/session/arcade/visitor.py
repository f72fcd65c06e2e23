"""A visitor's own files, and the arcade's board as a visit uses it."""

from contextlib import suppress
from pathlib import Path

from termbreak.session.arcade.line import Line
from termbreak.session.arcade.messages import AskScores, Unwritten
from termbreak.session.profile import Profile
from termbreak.storage.board import Board, append_score
from termbreak.storage.files import StorageError, read_bytes, write_atomically
from termbreak.storage.formats.container import SIZE_LIMIT
from termbreak.storage.replays import ReplayShelf
from termbreak.storage.scores import ScoreEntry, Scores, Table


class Visitor(Profile):
    visiting = True

    def __init__(self, folder: Path, player: str, guest: bool, line: Line) -> None:
        super().__init__(folder)
        self.player = player
        self.lasting = not guest
        self._line = line
        self._bookmark = folder / "interrupted.txt"

    def name(self) -> str:
        return self._line.me.name

    def saved_note(self, what: str, command: str) -> str | None:
        return f"{what} saved. It is under Continue on the start screen." if self.lasting else None

    def note_playing(self, save: Path | None) -> None:
        """If the visit ends before this is told otherwise, the next goes on with that save."""
        with suppress(OSError):
            if save:
                self._bookmark.write_text(save.name, "utf-8")
            else:
                self._bookmark.unlink()

    def interrupted(self) -> str:
        """The name of the save that was being played when the last visit ended, or still is."""
        try:
            return self._bookmark.read_text("utf-8", "replace")
        except OSError:
            return ""


class ArcadeBoard(Board):
    """The server keeps the tables, so that no visit reads a long file.

    A score goes straight into the file, and so is not lost with the server.
    """

    def __init__(self, arcade: Path, own_replays: ReplayShelf, line: Line) -> None:
        super().__init__(Board.in_folder(arcade).path)
        self.replays = ReplayShelf(arcade)
        self._own_replays = own_replays
        self._line = line

    def read(self, source: str = "", near: Table | None = None) -> Scores:
        if isinstance(scores := self._line.ask(AskScores(near)), Scores):
            return scores
        return super().read(source)

    def add(self, entry: ScoreEntry) -> None:
        """The server removes the replay again once it is in no table."""
        with suppress(StorageError):  # a quest has none, and the score matters more
            replay = read_bytes(self._own_replays.path_of(entry), SIZE_LIMIT)
            write_atomically(self.replays.path_of(entry), [replay])
        try:
            append_score(self.path, entry)
        except StorageError as error:
            self._line.send(Unwritten(entry, str(error)))
            raise StorageError("the arcade cannot write it yet, and will try again") from error
