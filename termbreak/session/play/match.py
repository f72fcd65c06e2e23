"""A match, from start to finish. It is recorded, but neither saved nor ranked."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from termbreak.breakout.command import Command
from termbreak.breakout.events import MatchMessage
from termbreak.breakout.measures import ticks
from termbreak.breakout.setup import Setup
from termbreak.breakout.versus.bot import SKILLS, Bot
from termbreak.breakout.versus.messages import Message
from termbreak.breakout.versus.side import Side
from termbreak.session.events import GameKind
from termbreak.session.feats.record import FeatStatus
from termbreak.session.play.match_figures import MatchFigures
from termbreak.session.play.recorded_game import RecordedGame
from termbreak.session.profile import Profile
from termbreak.storage.background import Writer
from termbreak.storage.files import SpaceCheck, StorageError
from termbreak.storage.formats.replay import RivalRecording, write_replay
from termbreak.storage.games.recorder import Recorder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table

PACK_EVERY = ticks(10)


class MatchSession(RecordedGame):
    """The player's side of a match, with the rival's. A subclass supplies the rival's commands."""

    recorder: Recorder

    def __init__(
        self, setup: Setup, seat: int, rival_name: str, profile: Profile, board: ScoreFile
    ) -> None:
        super().__init__(Side.seated(setup, seat), GameKind.MATCH, profile.events, Recorder(setup))
        self.rival_name = rival_name
        self.rival_seat = 1 - seat
        # The replay holds the levels once, with the player's side.
        self._rival_recorder = Recorder(setup._replace(levels=()))
        side = Side.seated(setup, self.rival_seat)
        self.rival = RecordedGame(side, GameKind.MATCH, recorder=self._rival_recorder)
        self.figures, self.rival_figures = MatchFigures(), MatchFigures()
        self.warning = ""  # why there is no replay
        self._inbox: list[Message] = []  # what the player's side has yet to hear
        self._profile = profile
        self._board = board
        self._writer = Writer()

    @property
    def played_out(self) -> bool:
        return self.game.over and self.rival.game.over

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
    def feats_earned(self) -> list[FeatStatus]:
        return self._profile.feats_just_earned

    @property
    def note(self) -> str:
        """What the result says beneath the rounds."""
        if self._profile.visiting:
            return "Watch it again under Replays"
        return "Watch it again with: termbreak replay last"

    @property
    def rating_line(self) -> str:
        """What the result says of a rating; only an arcade has any."""
        return ""

    def step(self, command: Command) -> None:
        self._step_both(command)
        if self.played_out:
            self._writer.start(self._record)
        elif self.frame.tick % PACK_EVERY == 0 and not self.game.over:
            self.save_soon()

    def close(self) -> str | None:
        """Returns the message to print on exit, if any."""
        self._writer.wait()
        return None if self.over else "The match was given up: a match is not saved."

    def save_soon(self) -> None:
        """This only packs the recordings, so that they take little memory."""
        self._writer.start(partial(self._pack, self.frame.tick, self.rival.frame.tick))

    def _step_both(self, command: Command) -> None:
        raise NotImplementedError

    def _step_own(self, command: Command) -> list[Message]:
        """Returns what the player's side has to tell the rival."""
        heard, self._inbox = self._inbox, []
        return _step_side(self, self.figures, command, heard)

    def _step_rival(self, command: Command, heard: Sequence[Message]) -> None:
        self._inbox += _step_side(self.rival, self.rival_figures, command, heard)

    def _pack(self, own_tick: int, rival_tick: int) -> None:
        self.recorder.recording(own_tick)
        self._rival_recorder.recording(rival_tick)

    def _record(self) -> None:
        entry = self._profile.entry(self.game.score, Table.of(self.game.setup))
        try:
            self._profile.replays.add(entry, self._write_replay, self._board)
        except (StorageError, ValueError) as error:
            self.warning = f"The replay was not saved: {error}"
        self._profile.prune_replays()

    def _write_replay(self, path: Path, entry: ScoreEntry, check_space: SpaceCheck) -> None:
        theirs = self._rival_recorder.recording(self.rival.game.tick)
        rival = RivalRecording(self.rival_name, self.rival_seat, self.rival.game.score, theirs)
        write_replay(
            path,
            entry,
            self.game.setup,
            self.recorder.recording(self.game.tick),
            rival,
            check_space=check_space,
        )


class BotMatch(MatchSession):
    """A match against the bot of its difficulty."""

    def __init__(self, setup: Setup, profile: Profile, board: ScoreFile) -> None:
        super().__init__(setup, 0, f"{setup.difficulty.capitalize()} bot", profile, board)
        self._bot = Bot(SKILLS[setup.difficulty], setup.seed)
        self._sent: list[Message] = []  # the bot hears them a tick later

    def _step_both(self, command: Command) -> None:
        heard, self._sent = self._sent, self._step_own(command)
        self._step_rival(self._bot.command(self.rival.game), heard)


def _step_side(
    side: RecordedGame, figures: MatchFigures, command: Command, heard: Sequence[Message]
) -> list[Message]:
    if side.game.over:
        return []
    side.advance(command, heard)
    figures.count(side.game, side.frame.events)
    return [it.message for it in side.frame.events if isinstance(it, MatchMessage) and it.sent]
