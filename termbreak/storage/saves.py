"""Unfinished brick games. Each has a file of its own, locked by the program that plays it."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

import msgspec

from termbreak.breakout.field import HEIGHT, MAX_BALLS, WIDTH
from termbreak.breakout.game import MAX_LIVES, Game
from termbreak.breakout.pieces import BONUSES, DIFFICULTIES
from termbreak.storage.files import (
    StorageError,
    fresh_path,
    lock_for,
    newest_first,
    reporting,
    set_aside,
    write_atomically,
)
from termbreak.storage.recording import (
    Damaged,
    Label,
    Recording,
    Setup,
    Ticks,
    check_wall,
    read_header,
    read_recording,
    require,
    unpacked,
)
from termbreak.storage.scores import now
from termbreak.storage.writer import Writer

LABEL = Label("termbreak save", 1)


class SaveHeader(Label):
    date: str
    process: int  # who wrote it, so that a player can end a game whose window is gone
    game: Game
    frames: Ticks
    setup: Setup


def saved_games(folder: Path) -> list[Path]:
    return newest_first(folder / "saves", "*.tbs")


def read_save_header(path: Path) -> SaveHeader:
    with unpacked(path, "save") as lines:
        return read_header(lines, path, LABEL, SaveHeader)


class SaveSlot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.problem: str | None = None  # why the last write failed
        self._held: ExitStack | None = None
        self._writer = Writer()
        self._lent: bytes | None = None

    @classmethod
    def new(cls, folder: Path) -> "SaveSlot":
        return cls(fresh_path(folder / "saves", ".tbs"))

    def load(self) -> tuple[Game, Recording]:
        """Take the game over. A damaged file is set aside."""
        self.claim()
        try:
            with unpacked(self.path, "save") as lines:
                header = read_header(lines, self.path, LABEL, SaveHeader)
                _check(header.game)
                require(header.frames == header.game.tick + 1, "its recording is of another game")
                return header.game, read_recording(lines, header.setup, header.frames)
        except StorageError as error:
            try:
                if isinstance(error, Damaged):
                    raise Damaged(f"{error}. It is kept as {set_aside(self.path).name}") from error
                raise
            finally:
                self.release()

    def claim(self) -> None:
        if self._held:
            return
        held = ExitStack()
        with reporting("lock", self.path):
            try:
                held.enter_context(lock_for(self.path).acquire(blocking=False))
            except TimeoutError:
                process = read_save_header(self.path).process
                raise StorageError(
                    f"the saved game is open in another termbreak. If its window is gone, "
                    f"end process {process} and try again"
                ) from None
        self._held = held

    def save_soon(self, game: Game, recording: Recording) -> None:
        if not self._writer.busy:
            self._writer.start(self._snapshot(game, recording))

    def save(self, game: Game, recording: Recording) -> None:
        self._writer.wait()
        self._snapshot(game, recording)()

    def lend(self) -> None:
        """Let another program continue the game as last written."""
        self._writer.wait()
        if not self.problem:
            with suppress(OSError):
                self._lent = self.path.read_bytes()
                self.release()

    def take_back(self) -> bool:
        """False if the game was lent and has been continued, so that this copy is stale."""
        if self._lent is not None:
            with suppress(OSError, StorageError):
                self.claim()
                if self.path.read_bytes() == self._lent:
                    self._lent = None
        if self._lent is not None:
            self.release()
        return self._lent is None

    def discard(self) -> None:
        self._writer.wait()
        with suppress(OSError):  # there is none if the folder could never be written
            self.path.unlink()
        self.release()

    def release(self) -> None:
        self._writer.wait()
        if self._held:
            self._held.close()
            self._held = None
            if not self.path.exists():
                with suppress(OSError, StorageError):
                    os.unlink(lock_for(self.path).lock_file)

    def _snapshot(self, game: Game, recording: Recording) -> Callable[[], None]:
        state, recording = msgspec.json.encode(game), recording.copy()

        def write() -> None:
            facts = now(), os.getpid(), msgspec.json.decode(state, type=Game), len(recording)
            header = SaveHeader(LABEL.format, LABEL.version, *facts, recording.setup)
            try:
                self.claim()
                write_atomically(self.path, recording.to_bytes(header))
                self.problem = None
            except StorageError as error:
                self.problem = str(error)

        return write


def _check(game: Game) -> None:
    for wall in (game.wall, game.level.wall, *(level.wall for level in game.upcoming)):
        check_wall(wall)
    cells = [game.aid.beacon or 0, *(cell for _, cell in game.fuses)]
    pieces = [(p.x, p.y) for group in (game.balls, game.pellets, game.shots) for p in group]
    require(
        game.difficulty in DIFFICULTIES
        and 0 < game.lives <= MAX_LIVES
        and 0 < len(game.balls) <= MAX_BALLS
        and 0 <= game.ramp <= 1
        and 0 <= game.stage < 10**6
        and all(0.1 < abs(ball.dy) <= 1 and abs(ball.dx) <= 1 for ball in game.balls)
        and all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for x, y in [(game.paddle_x, 0), *pieces])
        and all(0 <= cell < len(game.wall.bricks) for cell in cells)
        and all(pellet.mark in BONUSES for pellet in game.pellets)
        and all(mark in BONUSES and BONUSES[mark].seconds for mark in game.effects),
        "it is not a game that can be played",
    )
