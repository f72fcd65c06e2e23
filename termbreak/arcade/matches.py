"""Pairs those who want a match, carries their steps, and says who has won."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from termbreak.arcade.presence import Presence
from termbreak.session.arcade.messages import FORFEIT_SECONDS, Challenge, Ended, Paired, Steps


@dataclass(eq=False)
class Contender:
    who: Presence
    bout: int
    room: str
    rival: "Contender | None" = None
    connected_at: float = 0.0
    playing: bool = False  # the player has seen some of the match
    finished: bool = False  # its side has been played to the end
    won: bool | None = None


class Matches:
    def __init__(self, count: Callable[[Presence, bool], None]) -> None:
        """`count` is told of each win and loss."""
        self._count = count
        self._contenders: dict[Presence, Contender] = {}

    @property
    def challengers(self) -> int:
        return len(self._waiting_in(""))

    def challenge(self, who: Presence, challenge: Challenge, now: float) -> None:
        self.withdraw(who)
        waiting = self._waiting_in(challenge.room.lower())
        new = self._contenders[who] = Contender(who, challenge.bout, challenge.room.lower())
        if waiting:
            first, seed = waiting[0], secrets.randbits(32)
            for seat, (one, other) in enumerate([(first, new), (new, first)]):
                one.rival, one.connected_at = other, now
                one.who.door.mind_link(closely=True)
                one.who.tell(Paired(one.bout, seed, seat, other.who.person))

    def carry(self, who: Presence, steps: Steps, now: float) -> None:
        one = self._contenders.get(who)
        if one and one.rival and one.bout == steps.bout:
            if steps.connected:
                one.playing, one.connected_at = True, now
            one.rival.who.tell(steps._replace(bout=one.rival.bout))

    def finish(self, who: Presence, won: bool) -> None:
        """The rival may still need steps of this side, and may still lose its link."""
        if (one := self._contenders.get(who)) and one.rival:
            one.finished = True
            who.door.mind_link(closely=False)
            self._settle(one, one.rival, won)

    def withdraw(self, who: Presence) -> None:
        """A match that is still open is lost."""
        if (one := self._contenders.pop(who, None)) and (rival := one.rival):
            self._settle(one, rival, won=False)
            del self._contenders[rival.who]
            for each in (one, rival):
                each.who.door.mind_link(closely=False)
                each.who.tell(Ended(each.bout, bool(each.won)))

    def check_links(self, now: float) -> None:
        """If both are dead, the one that died first loses."""
        open_ones = [it for it in self._contenders.values() if it.rival and not it.finished]
        for one in sorted(open_ones, key=lambda it: it.connected_at):
            if now > one.connected_at + FORFEIT_SECONDS:
                self.withdraw(one.who)

    def call_off(self) -> None:
        """Nobody loses because the arcade closes."""
        self._contenders.clear()
        self._count = lambda who, won: None

    def _waiting_in(self, room: str) -> list[Contender]:
        return [it for it in self._contenders.values() if it.room == room and not it.rival]

    def _settle(self, one: Contender, rival: Contender, won: bool) -> None:
        if one.won is not None:
            return
        one.won, rival.won = won, not won
        against_oneself = one.who.key and one.who.key == rival.who.key
        if one.playing and rival.playing and not against_oneself:
            self._count(one.who, won)
            self._count(rival.who, not won)
