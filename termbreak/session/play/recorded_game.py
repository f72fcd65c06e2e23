"""A brick game in play: the one place where a command becomes a frame, a record and events."""

from collections.abc import Sequence
from pathlib import Path

from termbreak.breakout.command import Command
from termbreak.breakout.frame import Camera
from termbreak.breakout.game import Game
from termbreak.breakout.versus.messages import Message
from termbreak.session.events import Ended, EventStream, GameKind, InGame
from termbreak.storage.games.recorder import Recorder


class RecordedGame:
    """A game with its latest frame. As it stands it is never saved; subclasses add that."""

    def __init__(
        self,
        game: Game,
        kind: GameKind,
        stream: EventStream | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        """`recorder` is new for a game at its start, and otherwise holds the game so far."""
        self.game = game
        self.kind = kind
        self.recorder = recorder
        self._stream = stream
        self._camera = Camera(game)
        self.frame = self._camera.shoot()
        if recorder and recorder.empty:
            recorder.add(self.frame, Command())

    @property
    def over(self) -> bool:
        return self.game.over

    @property
    def save_file(self) -> Path | None:
        """Where it is saved, while it is unfinished."""
        return None

    def step(self, command: Command) -> None:
        self.advance(command)

    def advance(self, command: Command, heard: Sequence[Message] = ()) -> None:
        """Play one tick, with the messages that have come from a rival."""
        game = self.game
        frame = self.frame = self._camera.shoot(game.step(command, heard))
        if self.recorder:
            self.recorder.add(frame, command)
        if self._stream:
            for event in frame.events:
                self._stream.publish(InGame(event, self.kind, game, frame))
            if game.over:
                self._stream.publish(InGame(Ended(game.won), self.kind, game, frame))

    def note_assisted(self) -> None:
        """The steering has done some of the player's work."""
        if self.recorder:
            self.recorder.assisted = True

    def save_soon(self) -> None:
        """Save it in the background."""

    def wanted_elsewhere(self) -> bool:
        """Whether another window is taking it over."""
        return False

    def close(self) -> str | None:
        """The player is leaving it. Returns the message to print on exit, if any."""
        return None
