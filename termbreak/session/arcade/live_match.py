"""A match against another visitor.

Only commands are sent. Each end plays the rival's side again from them, which gives its
picture, its attacks and its half of the replay.
"""

from collections import deque
from collections.abc import Callable

from termbreak.breakout.command import Command, pack_command, unpack_command
from termbreak.breakout.content.modes import VERSUS
from termbreak.breakout.setup import mode_setup
from termbreak.breakout.versus.messages import Message
from termbreak.session.activity import Doing
from termbreak.session.arcade.card_report import head_to_head
from termbreak.session.arcade.messages import (
    FORFEIT_SECONDS,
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
    """A match whose rival's commands come from the server."""

    def __init__(
        self,
        challenge: Challenge,
        server: ServerConnection,
        frozen: Callable[[], bool],
        profile: Profile,
        board: ScoreFile,
    ) -> None:
        """`frozen` says whether the player has stopped receiving frames."""
        assert challenge.paired
        setup = mode_setup(VERSUS, DIFFICULTY, challenge.paired.seed)
        super().__init__(setup, challenge.paired.seat, challenge.paired.rival.name, profile, board)
        self._challenge = challenge
        self._server = server
        self._frozen = frozen
        self._unsent: list[tuple[int, int]] = []
        self._said: deque[Message] = deque()  # what the rival has yet to hear

    @property
    def over(self) -> bool:
        return self.played_out or (self._challenge.ended is not None and not self._challenge.ticks)

    @property
    def won(self) -> bool:
        return self._challenge.ended.won if self._challenge.ended else self.game.won

    @property
    def note(self) -> str:
        if self.played_out:
            rival = self._server.lobby.named(self.rival_name)
            eager = rival and rival.activity.doing is Doing.WANTS_REMATCH
            return f"{self.rival_name} wants a rematch" if eager else super().note
        if self.won or self.game.over:
            return f"{self.rival_name} has left the match"
        return f"Your link was dead for {FORFEIT_SECONDS} seconds"

    @property
    def rating_line(self) -> str:
        if not (rated := self._challenge.rated):
            return ""
        return f"Rating {rated.rivalry.rating} ({rated.change:+}) · {head_to_head(rated.rivalry)}"

    def close(self) -> str | None:
        self._server.send(Withdraw())
        super().close()
        return None if self.over else f"The match against {self.rival_name} was cut short."

    def _step_both(self, command: Command) -> None:
        if not self.game.over:
            self._step_and_send(command)
        waiting = self._challenge.ticks
        for _ in range(min(max(len(waiting) - SLACK, 1), len(waiting), MOST_CATCH_UP)):
            code, heard = waiting.popleft()
            self._step_rival(unpack_command(code), [self._said.popleft() for _ in range(heard)])

    def _step_and_send(self, command: Command) -> None:
        self._unsent.append((pack_command(command), len(self._inbox)))
        self._said += self._step_own(command)
        if len(self._unsent) == BATCH or self.game.over:
            self._server.send(Steps(self._challenge.number, self._unsent, not self._frozen()))
            self._unsent = []
        if self.game.over:
            self._server.send(Finished(self.game.won))
