"""The time between the order to stop and the end, for the games that cannot be saved."""

from termbreak.arcade.admission import CLOSING, Admission
from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.arcade.hub import Hub
from termbreak.arcade.log import log
from termbreak.session.activity import Doing, Standstill
from termbreak.session.arcade.messages import QuietLine

NOTICE_SECONDS = 4  # to read the warning
RESULT_SECONDS = 8  # to see how a game has ended
REMINDERS = (60, 30, 10)  # seconds before the end
_GAMES = (Doing.PLAYING, Doing.OWN_LEVEL, Doing.QUEST, Doing.AGAINST_BOT)


class Stopping:
    """Matches and guests' games may finish. Everyone else is warned, saved and sent off."""

    def __init__(self, hub: Hub, admission: Admission) -> None:
        self.deadline: float | None = None
        self._hub = hub
        self._admission = admission
        self._finishing: set[ConnectedVisit] = set()
        self._leave_at: dict[ConnectedVisit, float] = {}  # of the others
        self._reminders: list[int] = []

    def begin(self, now: float, seconds: int) -> int:
        """Returns how many may finish a game. A later call can only bring the end nearer."""
        if self.deadline is None:
            self._admission.closing = self._hub.matches.closed = True
            self._finishing = {who for who in self._hub.present if self._would_lose_a_game(who)}
            others = (who for who in self._hub.present if who not in self._finishing)
            self._leave_at = dict.fromkeys(others, now + NOTICE_SECONDS)
            for who in self._leave_at:
                who.tell(QuietLine(CLOSING + " Any game of yours will be saved." * bool(who.key)))
        if self.deadline is None or now + seconds < self.deadline:
            self.deadline = now + seconds
            self._reminders = [it for it in REMINDERS if it < seconds]
            self._warn(seconds)
            log("stopping", f"within {seconds} s, with {len(self._finishing)} still to finish")
        return len(self._finishing)

    def is_over(self, now: float) -> bool:
        return self.deadline is not None and (now >= self.deadline or not self._hub.present)

    def tick(self, now: float) -> None:
        if self.deadline is None:
            return
        for who in self._hub.present:
            if who not in self._finishing:
                if now >= self._leave_at[who] or self._would_lose_a_game(who):  # a new one
                    who.handle.dismiss(CLOSING)
            elif not self._would_lose_a_game(who):
                self._finishing.remove(who)
                self._leave_at[who] = now + RESULT_SECONDS
        self._finishing.intersection_update(self._hub.present)
        if self._reminders and self.deadline - now <= self._reminders[0]:
            self._warn(self._reminders.pop(0))

    def _would_lose_a_game(self, who: ConnectedVisit) -> bool:
        playing = who.activity.doing in _GAMES and who.activity.standstill is not Standstill.ENDED
        unsaved = not who.key or who.activity.doing is Doing.AGAINST_BOT
        return self._hub.matches.is_playing(who) or (playing and unsaved)

    def _warn(self, seconds: int) -> None:
        left = f"{seconds // 60} minutes" if seconds >= 120 else f"{seconds} seconds"
        for who in self._finishing:
            who.tell(QuietLine(f"The arcade is closing. You have {left} to finish this game."))
