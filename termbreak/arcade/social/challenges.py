"""Tells people that someone wants a match, and tells the challenger what came of it."""

from dataclasses import dataclass

from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.arcade.matches import Matches
from termbreak.arcade.social.recent import Recent
from termbreak.session.activity import Doing, Standstill
from termbreak.session.arcade.messages import AskMatch, QuietLine
from termbreak.session.arcade.social_messages import CHALLENGE_SECONDS, Challenged, NoMatch

REPEAT_SECONDS = 300  # before a challenge that was not taken may be made again
MOST_UNTAKEN = 3  # that one person is shown in that time, from everyone together
RIVAL_NEWS_SECONDS = 120  # between lines that tell one person of a rival who waits for anyone


@dataclass(eq=False)
class _Invitation:
    """A challenge that has not yet been answered."""

    challenger: ConnectedVisit
    request: AskMatch
    until: float
    told: list[ConnectedVisit]  # each window of the challenged

    @property
    def name(self) -> str:
        return self.request.invited.lower()

    @property
    def by_room(self) -> bool:
        """Whether a room has the person's name. Anyone else may still come to it."""
        return self.request.room.lower() == self.name


class Challenges:
    """The challenges that stand, and the limits on them."""

    def __init__(self, present: list[ConnectedVisit], matches: Matches) -> None:
        self._present = present
        self._matches = matches
        self._standing: list[_Invitation] = []
        self._untaken: Recent[tuple[str, str]] = Recent(REPEAT_SECONDS)  # a sender and a name
        self._told_lately: Recent[ConnectedVisit] = Recent(RIVAL_NEWS_SECONDS)
        self._told_of_this_wait: set[ConnectedVisit] = set()

    def invite(self, who: ConnectedVisit, request: AskMatch, now: float) -> None:
        """Call once `who` has been put in the room."""
        self._follow_all(now)
        if not request.invited or not self._matches.waits(who, request.challenge_number):
            return
        invitation = _Invitation(who, request, now + CHALLENGE_SECONDS, [])
        if self._matches.has_company(who):  # it is itself an answer
            self._standing.append(invitation)
            return
        windows = [
            it for it in self._present if it.seated and it.person.name.lower() == invitation.name
        ]
        if invitation.by_room and (not windows or who in windows):
            return
        if why := self._why_not(invitation, windows) or self._why_not_now(invitation, now):
            self._refuse(invitation, why)
            return
        self._untaken.add((who.sender, invitation.name), now)
        invitation.told = windows
        self._standing.append(invitation)
        for window in windows:
            window.tell(Challenged(who.person.name, request.room))
        if invitation.by_room:
            who.tell(QuietLine(f"{windows[0].person.name} is here, and has been told"))

    def decline(self, who: ConnectedVisit) -> None:
        for invitation in [it for it in self._standing if who in it.told]:
            self._end(invitation)
            self._refuse(invitation, f"{who.person.name} says not now")

    def tick(self, now: float) -> None:
        self._follow_all(now)
        self._tell_of_rival(now)

    def _follow_all(self, now: float) -> None:
        for invitation in self._standing.copy():
            self._follow(invitation, now)

    def _follow(self, invitation: _Invitation, now: float) -> None:
        who = invitation.challenger
        windows = [it for it in invitation.told if it in self._present]
        if not self._matches.waits(who, invitation.request.challenge_number):
            if self._matches.rival_of(who) in windows:
                self._untaken.discard((who.sender, invitation.name))
            self._end(invitation)
            return
        why = self._why_not(invitation, windows) if invitation.told else ""
        if not why and now > invitation.until:
            why = f"{invitation.request.invited} did not answer"
        if why:
            self._end(invitation)
            self._refuse(invitation, why)

    def _why_not(self, invitation: _Invitation, windows: list[ConnectedVisit]) -> str:
        if not windows:
            return f"{invitation.request.invited} is not here"
        name = windows[0].person.name
        if invitation.challenger in windows:
            return "You cannot challenge yourself"
        if any(it.opt_outs.challenges for it in windows):
            return f"{name} takes no challenges"
        if any(self._matches.is_playing(it) for it in windows):
            return f"{name} is in a match"
        return ""

    def _why_not_now(self, invitation: _Invitation, now: float) -> str:
        name = invitation.request.invited
        senders = [sender for sender, to in self._untaken.at(now) if to == invitation.name]
        if invitation.challenger.sender in senders or len(senders) >= MOST_UNTAKEN:
            return f"{name} was asked lately. Try in a few minutes"
        if any(it.told and it.name == invitation.name for it in self._standing):
            return f"{name} has another challenge to answer"
        return ""

    def _end(self, invitation: _Invitation) -> None:
        self._standing.remove(invitation)
        for window in invitation.told:
            if window in self._present:
                window.tell(Challenged())

    def _refuse(self, invitation: _Invitation, why: str) -> None:
        who = invitation.challenger
        if invitation.by_room:
            who.tell(QuietLine(why))
        else:
            self._matches.withdraw(who)
            who.tell(NoMatch(invitation.request.challenge_number, why))

    def _tell_of_rival(self, now: float) -> None:
        if not (waiting := self._matches.waiting_for_anyone(now)):
            self._told_of_this_wait.clear()
            return
        name = waiting[0].person.name
        for who in self._present:
            if who in self._told_of_this_wait or who.person.name in ("", name):
                continue
            if self._is_in_a_menu(who) and self._told_lately.add(who, now):
                self._told_of_this_wait.add(who)
                who.tell(QuietLine(f"{name} waits for a rival: Versus, on the start screen"))

    def _is_in_a_menu(self, who: ConnectedVisit) -> bool:
        # Before its first report, a visit may be on its way straight to a game.
        if who.opt_outs.challenges or not who.reported_at or self._matches.has(who):
            return False
        at_a_panel = who.activity.standstill in (Standstill.PAUSED, Standstill.ENDED)
        return at_a_panel or who.activity.doing is Doing.CHOOSING
