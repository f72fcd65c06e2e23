"""A match against a bot, from start to finish. It is recorded, but neither saved nor ranked."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from termbreak.breakout.command import Command
from termbreak.breakout.events import Mail
from termbreak.breakout.field import ticks
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import Game
from termbreak.breakout.setup import Setup
from termbreak.breakout.versus.bot import SKILLS, Bot
from termbreak.breakout.versus.messages import Message
from termbreak.breakout.versus.side import Side
from termbreak.session.profile import Profile
from termbreak.storage.background import Writer
from termbreak.storage.board import Board
from termbreak.storage.files import StorageError
from termbreak.storage.recorder import Recorder
from termbreak.storage.scores import ScoreEntry, Table

PACK_EVERY = ticks(10)


class Seat:
    """One side, with its recording and what it has yet to hear."""

    def __init__(self, setup: Setup, number: int) -> None:
        self.side = Side.seated(setup, number)
        self.inbox: list[Message] = []
        self.recorder = Recorder(setup._replace(levels=()) if number else setup)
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
        return [it.message for it in self.frame.events if isinstance(it, Mail) and it.sent]


class MatchSession:
    def __init__(self, setup: Setup, profile: Profile, board: Board) -> None:
        self._own, self.rival = Seat(setup, 0), Seat(setup, 1)
        self.game: Game = self._own.side
        self.frame = self._own.frame
        self.rival_name = f"{setup.difficulty.capitalize()} bot"
        self.warning = ""  # why there is no replay
        self._bot = Bot(SKILLS[setup.difficulty], setup.seed)
        self._profile = profile
        self._board = board
        self._writer = Writer()

    @property
    def over(self) -> bool:
        return self.game.over and self.rival.side.over

    def step(self, command: Command) -> None:
        sent, answer = self._own.step(command), self.rival.step(self._bot.command(self.rival.side))
        self.rival.inbox += sent
        self._own.inbox += answer
        self.frame = self._own.frame
        if self.over:
            self._record()
        elif self.frame.tick % PACK_EVERY == 0:
            self.save_soon()

    def note_assisted(self) -> None:
        self._own.recorder.assisted = True

    def save_soon(self) -> None:
        """This only packs the recordings, so that they take little memory."""
        self._writer.start(partial(self._pack, self.frame.tick, self.rival.frame.tick))

    def _pack(self, own_tick: int, rival_tick: int) -> None:
        self._own.recorder.tape(own_tick)
        self.rival.recorder.tape(rival_tick)

    def _record(self) -> None:
        self._writer.wait()
        entry = ScoreEntry.made_now(
            self.game.score, Table.of(self.game.setup), self._profile.name()
        )
        try:
            self._profile.replays.add(entry, self._write_replay)
        except (StorageError, ValueError) as error:
            self.warning = f"The replay was not saved: {error}"
        with suppress(StorageError):  # old replays can wait
            self._profile.replays.prune(self._board.read())

    def _write_replay(self, path: Path, entry: ScoreEntry) -> None:
        from termbreak.storage.formats.replay import RivalTape, write_replay

        side = self.rival.side
        rival = RivalTape(
            self.rival_name, side.seat, side.score, self.rival.recorder.tape(side.tick)
        )
        write_replay(path, entry, self.game.setup, self._own.recorder.tape(self.game.tick), rival)
