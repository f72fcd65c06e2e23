"""A brick game that counts: it is saved, recorded, and entered on the board."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path

from termbreak.breakout.command import Command
from termbreak.breakout.events import LifeLost
from termbreak.breakout.game import Game
from termbreak.breakout.measures import TICKS_PER_SECOND, ticks
from termbreak.session.events import GameKind
from termbreak.session.play.bot_score import bot_score
from termbreak.session.play.race import Ghost
from termbreak.session.play.recorded_game import RecordedGame
from termbreak.session.play.result import Result
from termbreak.session.play.run_summary import RunSummary, share_line
from termbreak.session.profile import Profile
from termbreak.storage.background import Writer
from termbreak.storage.files import SpaceCheck, StorageError
from termbreak.storage.games.claim import TakenOver
from termbreak.storage.games.recorder import Recorder
from termbreak.storage.games.save_file import SaveFile
from termbreak.storage.scores.run_facts import RunFacts
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table

SAVE_EVERY = ticks(3)
SAVE_EVERY_IN_A_CROWD = ticks(10)  # as long as a chunk, so that little is packed twice
FIRST_SAVE = ticks(0.5)  # once the first frames are out
ELSEWHERE = "This game has been continued in another window."


class GameSession(RecordedGame):
    """A solo game or a race, with its save and its result."""

    recorder: Recorder

    def __init__(
        self, game: Game, recorder: Recorder, file: SaveFile, profile: Profile, board: ScoreFile
    ) -> None:
        super().__init__(game, GameKind.SOLO, profile.events, recorder)
        self.table = Table.of(game.setup)
        self.lasting = profile.lasting  # false for an arcade's guest, whose saves are not kept
        self._result: Result | None = None
        self._result_writer = Writer()
        self._file = file
        self._profile = profile
        self._public_board = board
        self._board = board = board.for_game(game.setup)
        self._left = False
        self.pack_file: Path | None = None  # kept so that the picker can offer it again
        self._place_noted = False
        self.ghost: Ghost | None = None
        self.high_score: int | None = None
        if game.setup.mode.ranked:
            self.high_score = 0
            with suppress(StorageError):  # the result will say so
                scores = board.read(near=self.table)
                self.high_score = scores.high_score(scores.table_for(self.table))

    @property
    def being_entered(self) -> bool:
        """The game is over, and its result is still being written in the background."""
        return self._result_writer.busy

    @property
    def result(self) -> Result | None:
        self._result_writer.wait()
        return self._result

    @property
    def save_file(self) -> Path | None:
        """The path of the save, or None once the game is over."""
        return None if self.over else self._file.path

    @property
    def unsaved(self) -> bool:
        return self._file.problem is not None

    def step(self, command: Command) -> None:
        self.advance(command)
        frame = self.frame
        if frame.events:
            if self.game.over:
                self._note_place()
                self._result_writer.start(self._finish)
            elif any(isinstance(event, LifeLost) for event in frame.events):
                self.save_soon()  # or killing the process would bring the life back
        every = SAVE_EVERY_IN_A_CROWD if self._profile.crowded() else SAVE_EVERY
        if frame.tick % every == FIRST_SAVE:
            self._note_place()
            self.save_soon()

    def race_against(self, ghost: Ghost) -> None:
        self.ghost, self.recorder.ghost = ghost, str(ghost.path)

    def save_soon(self) -> None:
        if not self.over:
            self._file.write_soon(partial(self._encoded, self.game.copy()), self.game.lives)

    def wanted_elsewhere(self) -> bool:
        return not self.over and self._file.wanted_elsewhere()

    def drop(self) -> Path:
        """Give the game up unrecorded. Returns the file from which it can be brought back."""
        self._save()
        self._profile.write_record()
        dropped = self._file.drop()
        self._file.release()
        self._left = True
        return dropped

    def reopen(self) -> None:
        """Go on with a game that was left while it could not be saved."""
        self._left = False

    def close(self) -> str | None:
        """Save it if it is unfinished. Returns the message to print on exit, if any."""
        if self.result or self._left:
            return self.result.exit_message() if self.result else None
        self._left = True
        self._profile.write_record()
        if not self.over:
            self._note_place()
            self._save()
        taken = self.over or self.wanted_elsewhere()
        self._file.release()
        if taken:
            return ELSEWHERE
        if self._file.problem:
            return f"The game was not saved: {self._file.problem}"
        return self._profile.saved_note("Game", "termbreak --continue")

    def _note_place(self) -> None:
        """Note, once, which level of a pack is being played. The profile notes later levels.

        It is not done at the start, where it would slow the first frames.
        """
        if not self._place_noted:
            self._place_noted = True
            stage = self.game.stage + bool(self.game.tally)
            self._profile.note_place(self.game.setup, stage, self.pack_file)

    def _save(self) -> None:
        self._file.write(partial(self._encoded, self.game), self.game.lives)

    def _encoded(self, game: Game) -> Iterable[bytes]:
        from termbreak.storage.formats.save import encode_save

        return encode_save(game, self.recorder.recording(game.tick))

    def _finish(self) -> None:
        """Record the result and then delete the save, unless another window has the game."""
        with suppress(TakenOver), self._file.ending():
            self._result = self._record()
        if result := self._result:  # the bot may take a second, so the score does not wait for it
            to_beat = self._bot_score()
            result.run = RunSummary.of(self.game, to_beat)
            result.share_line = share_line(self.game, to_beat)

    def _record(self) -> Result:
        game, replays = self.game, self._profile.replays
        self._board = self._public_board.for_game(game.setup)  # its level may have left the shelf
        entry = self._profile.entry(game.score, self._ranked_in())
        seconds = round(game.tick / TICKS_PER_SECOND, 2)
        entry = entry._replace(
            seconds=seconds, assisted=self.recorder.assisted, run_words=RunFacts.of(game).words()
        )
        result = Result(entry, game.won, self._profile, self._board)
        if self.ghost:
            result.won, result.race = self.ghost.verdict(game)
            if self.ghost.other_rules:
                result.race_notes.append(f"The ghost played under {self.ghost.other_rules}")
            if not game.setup.mode.ranked:
                result.race_notes.append("This race enters no table")
        try:
            result.entry = replays.add(entry, self._write_replay, self._board)
        except (StorageError, ValueError) as error:
            result.warning = f"The replay was not saved: {error}"
        if game.setup.mode.ranked:
            result.enter(counts=game.score > 0, write_replay=self._write_replay)
            result.private = game.score > 0 and self._board is not self._public_board
        self._profile.prune_replays()
        return result

    def _bot_score(self) -> int | None:
        """A daily run that an older release began has no rule, and is not the bot's game."""
        setup = self.game.setup
        if not (setup.mode.dated and setup.variant and setup.rule):
            return None
        return bot_score(setup.variant, setup.difficulty, self._public_board).finish()

    def _ranked_in(self) -> Table:
        """The table to enter. It is found last, as another game may have just made it."""
        if self.table.layout:
            with suppress(StorageError):  # the result will say so
                return self._board.read(near=self.table).table_for(self.table)
        return self.table

    def _write_replay(self, path: Path, entry: ScoreEntry, check_space: SpaceCheck) -> None:
        from termbreak.storage.formats.replay import write_replay

        write_replay(
            path,
            entry,
            self.game.setup,
            self.recorder.recording(self.game.tick),
            check_space=check_space,
        )
