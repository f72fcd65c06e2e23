"""A visit's stack of screens, which keeps the server and the next visit informed."""

from collections.abc import Callable, Sequence
from pathlib import Path
from time import monotonic

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption, Key, Mouse, Paste
from termbreak.display.theme import Look
from termbreak.loop import Stack
from termbreak.screens.arcade.broadcast import Broadcast
from termbreak.screens.arcade.challenge_line import ACCEPT, DECLINE, ChallengeLine
from termbreak.screens.arcade.idle_warning import draw_idle_warning
from termbreak.screens.arcade.routes import no_room_notice
from termbreak.screens.screen import Screen
from termbreak.session.activity import Doing
from termbreak.session.arcade.messages import FramesMissed, InputSeen
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.social_messages import Challenged, Decline
from termbreak.session.arcade.visitor import VisitorProfile
from termbreak.storage.arcade.allowance import NoRoom

INPUT_REPORT_SECONDS = 1  # between reports that the player is there
FRAME_REPORT_TICKS = 60
# These cannot go on beneath a match.
_WITH_OTHERS = (
    Doing.WATCHING,
    Doing.WANTS_MATCH,
    Doing.AWAITS_FRIEND,
    Doing.WANTS_REMATCH,
    Doing.IN_MATCH,
)


class ArcadeStack(Stack):
    """A screen stack that reports input and activity, and notes which save is in play."""

    def __init__(
        self,
        screens: Sequence[Screen],
        look: Callable[[], Look],
        server: ServerConnection,
        visitor: VisitorProfile,
        accept: Callable[[Challenged], Screen],
    ) -> None:
        super().__init__(screens, look, visitor.announcements)
        self._server = server
        self._visitor = visitor
        self._broadcast = Broadcast(server, visitor)
        self._accept = accept
        self._challenge_line = ChallengeLine()
        self._seen: list[Screen] = []
        self._save: Path | None = None
        self._next_input_report = 0.0
        self._frames_due = self._frames_missed = 0  # since the last report
        self._report()

    def handle_all(self, events: list[Event]) -> None:
        """Also tells the server of a key or the mouse, so that the visit is not taken for idle."""
        by_hand = any(isinstance(event, Key | Mouse | Paste) for event in events)
        now = monotonic()
        if by_hand and (now >= self._next_input_report or self._server.idle_seconds_left):
            self._next_input_report = now + INPUT_REPORT_SECONDS
            self._server.send(InputSeen())
        super().handle_all(events)
        self._report()

    def handle(self, event: Event) -> None:
        if (
            self._server.challenged.name
            and isinstance(event, Key)
            and event.name in (ACCEPT, DECLINE)
        ):
            self._answer_challenge(event.name == ACCEPT)
            return
        try:
            super().handle(event)
        except NoRoom as error:  # from any of the many ways to start a game
            self.screens.append(no_room_notice(error))

    def tick(self) -> None:
        super().tick()
        self._report()

    def ticks_a_frame(self) -> int:
        return self._server.lobby.ticks_a_frame

    def note_frame(self, missed: int) -> None:
        self._frames_due += 1 + missed
        self._frames_missed += missed
        if self._frames_due * self.ticks_a_frame() >= FRAME_REPORT_TICKS:
            self._server.send(FramesMissed(self._frames_missed / self._frames_due))
            self._frames_due = self._frames_missed = 0

    def draw(self, size: tuple[int, int], lean: bool = False) -> Canvas:
        canvas = super().draw(size, lean)
        top = self.screens[-1]
        if not self.announcements.shown:  # which would otherwise pass unseen
            self._challenge_line.draw(canvas, self._server.challenged, top.real_time and top.moving)
        if seconds_left := self._server.idle_seconds_left:
            draw_idle_warning(canvas, seconds_left)
        return canvas

    def close(self) -> None:
        """Close the screens, leaving the note of the save in play for the next login."""
        if self.screens and self._save and self._visitor.interrupted() != self._save.name:
            self._visitor.note_playing(self._save)  # another window has taken the note away
        super().close()

    def _answer_challenge(self, accepted: bool) -> None:
        """The match opens above what the player was doing, which is paused and saved."""
        challenged, self._server.challenged = self._server.challenged, Challenged()
        if not accepted:
            self._server.send(Decline())
            return
        while any(it.activity and it.activity.doing in _WITH_OTHERS for it in self.screens):
            self.screens.pop().close()
        super().handle(Interruption("focus"))
        if self.screens:
            self.screens.append(self._accept(challenged))

    def _report(self) -> None:
        moved = self.screens != self._seen
        if moved:
            self._seen = list(self.screens)
            save = next(filter(None, [screen.save_file() for screen in self.screens[::-1]]), None)
            if save != self._save:
                self._save = save
                self._visitor.note_playing(save)
        self._broadcast.follow(self._seen, moved)
