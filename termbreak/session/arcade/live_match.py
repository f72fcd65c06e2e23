"""A match against another visitor.

Only commands cross the line. Each end plays the rival's side again from them, which gives its
picture, its attacks and its half of the replay.
"""

from collections import deque
from collections.abc import Callable

from termbreak.breakout.command import Command, pack_command, unpack_command
from termbreak.breakout.content.modes import VERSUS
from termbreak.breakout.setup import mode_setup
from termbreak.breakout.versus.messages import Message
from termbreak.session.arcade.messages import (
    FORFEIT_SECONDS,
    WANTS_REMATCH,
    Finished,
    Steps,
    Withdraw,
)
from termbreak.session.arcade.server_connection import Challenge, ServerConnection
from termbreak.session.play.match import MatchSession
from termbreak.session.profile import Profile
from termbreak.storage.scores.score_file import ScoreFile

DIFFICULTY = "medium"
BATCH = 4  # ticks that are sent together
SLACK = 3 * BATCH  # of the rival's ticks that may wait, so that its picture moves evenly
MOST_CATCH_UP = 8  # of the rival's ticks in one of ours


class LiveMatch(MatchSession):
    def __init__(
        self,
        bout: Challenge,
        line: ServerConnection,
        frozen: Callable[[], bool],
        profile: Profile,
        board: ScoreFile,
    ) -> None:
        """`frozen` says whether the player has stopped receiving frames."""
        assert bout.paired
        setup = mode_setup(VERSUS, DIFFICULTY, bout.paired.seed)
        super().__init__(setup, bout.paired.seat, bout.paired.rival.name, profile, board)
        self._bout = bout
        self._line = line
        self._frozen = frozen
        self._unsent: list[tuple[int, int]] = []
        self._said: deque[Message] = deque()  # what the rival has yet to hear

    @property
    def over(self) -> bool:
        return self.played_out or (self._bout.ended is not None and not self._bout.ticks)

    @property
    def won(self) -> bool:
        return self._bout.ended.won if self._bout.ended else self.game.won

    @property
    def note(self) -> str:
        if self.played_out:
            rival = self._line.lobby.named(self.rival_name)
            eager = rival and rival.doing.what == WANTS_REMATCH
            return f"{self.rival_name} wants a rematch" if eager else super().note
        if self.won or self.game.over:
            return f"{self.rival_name} has left the match"
        return f"Your link was dead for {FORFEIT_SECONDS} seconds"

    def close(self) -> str | None:
        self._line.send(Withdraw())
        super().close()
        return None if self.over else f"The match against {self.rival_name} was cut short."

    def _step_both(self, command: Command) -> None:
        if not self.game.over:
            self._step_own(command)
        waiting = self._bout.ticks
        for _ in range(min(max(len(waiting) - SLACK, 1), len(waiting), MOST_CATCH_UP)):
            code, heard = waiting.popleft()
            self.rival.inbox = [self._said.popleft() for _ in range(heard)]
            self.own.inbox += self.rival.step(unpack_command(code))

    def _step_own(self, command: Command) -> None:
        self._unsent.append((pack_command(command), len(self.own.inbox)))
        self._said += self.own.step(command)
        if len(self._unsent) == BATCH or self.game.over:
            self._line.send(Steps(self._bout.number, self._unsent, not self._frozen()))
            self._unsent = []
        if self.game.over:
            self._line.send(Finished(self.game.won))
