"""A visitor's sent runs: those that they can send, and those that wait for them."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.social_messages import (
    AskOwnPlaces,
    AskRecipient,
    OwnPlaces,
    Recipient,
    RunSent,
)
from termbreak.session.arcade.visitor import ArcadeScoreFile, VisitorProfile
from termbreak.session.play.race import Ghost, read_ghost
from termbreak.storage.arcade.sent_runs import SentRuns
from termbreak.storage.files import StorageError, move, newest_first, remove, reporting
from termbreak.storage.formats.replay import ReplaySummary, read_summary
from termbreak.storage.scores.tables import ScoreEntry


class RunToRace(NamedTuple):
    """A replay, and what its header says."""

    path: Path
    summary: ReplaySummary


class RunExchange:
    """Only a replay on the public board can be sent, so unpublished levels stay private."""

    def __init__(
        self, visitor: VisitorProfile, board: ArcadeScoreFile, server: ServerConnection
    ) -> None:
        self._visitor = visitor
        self._board = board
        self._server = server
        self._sent = SentRuns(board.replays.folder.parent)
        visitor.allowance.elsewhere = lambda: self._sent.bytes_from(visitor.player)

    def sendable(self) -> list[RunToRace]:
        """The visitor's ranked games, the latest first."""
        on_board = (self._board.replays.folder / it.name for it in self._visitor.replays.paths())
        return self._public([path for path in on_board if self._is_own(path)])

    def replay_of(self, entry: ScoreEntry) -> Path | None:
        path = self._board.replays.path_of(entry)
        return path if self._is_own(path) else None

    def recipient(self, name: str) -> Recipient | str:
        """The player with that name, or why they cannot be sent a run."""
        if not self._visitor.lasting:
            return "A guest cannot send a run"
        answer = self._server.ask(AskRecipient(name))
        return answer if isinstance(answer, Recipient | str) else "The arcade does not answer"

    def send(self, replay: Path, name: str) -> None:
        """Raises StorageError."""
        if isinstance(recipient := self.recipient(name), str):
            raise StorageError(recipient)
        if not (self._is_own(replay) and self._public([replay])):
            raise StorageError("only a replay of your own that is on the board can be sent")
        visitor = self._visitor
        self._sent.send(replay, visitor.player, recipient.player, visitor.allowance.check_room_for)
        self._server.send(RunSent(recipient.name))

    def waiting(self, own: OwnPlaces | None = None) -> list[RunToRace]:
        """`own` is the server's answer, if it is at hand."""
        if self._server.opt_outs.challenges or not self._visitor.lasting:
            return []
        answer = own or self._server.ask(AskOwnPlaces())
        marks = answer.marks if isinstance(answer, OwnPlaces) else ()
        return self._public([run.path for run in self._sent.waiting_for(marks)])

    def take(self, run: RunToRace) -> Ghost:
        """Move it among the visitor's files, for a saved race. Raises StorageError or NoRoom."""
        self._visitor.check_room_for_a_game()
        self._board.check_allowed(run.summary.table)
        folder = self._visitor.folder / "ghosts"
        raced = {path.name for path in self._visitor.saves.ghosts()}
        for old in newest_first(folder, ".tbr"):
            if old.name not in raced:
                remove(old)
        with reporting("write", folder):
            folder.mkdir(exist_ok=True)
        move(run.path, folder / run.path.name)
        return read_ghost(folder / run.path.name)

    def discard(self, run: RunToRace) -> None:
        remove(run.path)

    def _is_own(self, replay: Path) -> bool:
        on_board = replay.parent == self._board.replays.folder and replay.exists()
        return on_board and replay.stem.endswith(f"_{self._visitor.player}")

    def _public(self, paths: list[Path]) -> list[RunToRace]:
        """Those that can be read, and are not on a level that has been withdrawn."""
        runs, shelf = [], self._visitor.shelf
        for path in paths:
            with suppress(StorageError):
                runs.append(RunToRace(path, read_summary(path)))
        layouts = [run.summary.table.layout for run in runs if run.summary.table.layout]
        withdrawn = shelf.withdrawn(layouts) if shelf and layouts else ()
        return [run for run in runs if run.summary.table.layout not in withdrawn]
