"""A match, from start to finish. It is recorded, but neither saved nor ranked."""

from functools import partial
from pathlib import Path

from termbreak.breakout.command import Command
from termbreak.breakout.events import MatchMessage
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import Game
from termbreak.breakout.measures import ticks
from termbreak.breakout.setup import Setup
from termbreak.breakout.versus.bot import SKILLS, Bot
from termbreak.breakout.versus.messages import Message
from termbreak.breakout.versus.side import Side
from termbreak.session.profile import Profile
from termbreak.storage.background import Writer
from termbreak.storage.files import StorageError
from termbreak.storage.games.recorder import Recorder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table

PACK_EVERY = ticks(10)


class Seat:
    """One side, with its recording and what it has yet to hear."""

    def __init__(self, setup: Setup, number: int, own: bool) -> None:
        """The player's `own` comes first in the replay, and so its recording holds the levels."""
        self.side = Side.seated(setup, number)
        self.inbox: list[Message] = []
        self.recorder = Recorder(setup if own else setup._replace(levels=()))
        self._camera = Camera(self.side)
        self.frame = self._camera.shoot()
        self.recorder.add(self.frame, Command())

    def step(self, command: Command) -> list[Message]:
        """Returns what it has to tell the other."""
        if self.side.over:
            return []
        heard, self.inbox = self.inbox, []
        self.frame = self._camera.shoot(self.side.step(command, heard))
        self.recorder.add(self.frame, command)
        return [it.message for it in self.frame.events if isinstance(it, MatchMessage) and it.sent]


class MatchSession:
    """A subclass says where the rival's commands come from."""

    def __init__(
        self, setup: Setup, seat: int, rival_name: str, profile: Profile, board: ScoreFile
    ) -> None:
        self.own, self.rival = Seat(setup, seat, own=True), Seat(setup, 1 - seat, own=False)
        self.game: Game = self.own.side
        self.frame = self.own.frame
        self.rival_name = rival_name
        self.warning = ""  # why there is no replay
        self._profile = profile
        self._board = board
        self._writer = Writer()

    @property
    def played_out(self) -> bool:
        return self.game.over and self.rival.side.over

    @property
    def over(self) -> bool:
        return self.played_out

    @property
    def won(self) -> bool:
        return self.game.won

    @property
    def being_recorded(self) -> bool:
        return self._writer.busy

    @property
    def note(self) -> str:
        """What the result says beneath the rounds."""
        if self._profile.visiting:
            return "Watch it again under Replays"
        return "Watch it again with: termbreak replay last"

    def step(self, command: Command) -> None:
        self._step_both(command)
        self.frame = self.own.frame
        if self.played_out:
            self._writer.start(self._record)
        elif self.frame.tick % PACK_EVERY == 0 and not self.game.over:
            self.save_soon()

    def close(self) -> str | None:
        """Returns what should be left in the shell."""
        self._writer.wait()
        return None if self.over else "The match was given up: a match is not saved."

    def note_assisted(self) -> None:
        self.own.recorder.assisted = True

    def save_soon(self) -> None:
        """This only packs the recordings, so that they take little memory."""
        self._writer.start(partial(self._pack, self.frame.tick, self.rival.frame.tick))

    def _step_both(self, command: Command) -> None:
        raise NotImplementedError

    def _pack(self, own_tick: int, rival_tick: int) -> None:
        self.own.recorder.recording(own_tick)
        self.rival.recorder.recording(rival_tick)

    def _record(self) -> None:
        entry = self._profile.entry(self.game.score, Table.of(self.game.setup))
        try:
            self._profile.replays.add(entry, self._write_replay, self._board)
        except (StorageError, ValueError) as error:
            self.warning = f"The replay was not saved: {error}"
        self._profile.prune_replays()

    def _write_replay(self, path: Path, entry: ScoreEntry) -> None:
        from termbreak.storage.formats.replay import RivalRecording, write_replay

        side = self.rival.side
        rival = RivalRecording(
            self.rival_name, side.seat, side.score, self.rival.recorder.recording(side.tick)
        )
        write_replay(
            path, entry, self.game.setup, self.own.recorder.recording(self.game.tick), rival
        )


class BotMatch(MatchSession):
    def __init__(self, setup: Setup, profile: Profile, board: ScoreFile) -> None:
        super().__init__(setup, 0, f"{setup.difficulty.capitalize()} bot", profile, board)
        self._bot = Bot(SKILLS[setup.difficulty], setup.seed)

    def _step_both(self, command: Command) -> None:
        sent, answer = self.own.step(command), self.rival.step(self._bot.command(self.rival.side))
        self.rival.inbox += sent
        self.own.inbox += answer
