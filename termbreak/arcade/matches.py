"""Pairs those who want a match, carries their steps, and says who has won."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

from termbreak.arcade.connected_visit import KEEPALIVE_SECONDS, ConnectedVisit
from termbreak.arcade.log import surviving
from termbreak.arcade.ratings import Ratings
from termbreak.session.arcade.card_messages import Rated
from termbreak.session.arcade.messages import FORFEIT_SECONDS, AskMatch, MatchEnded, Paired, Steps


@dataclass(eq=False)
class MatchPlayer:
    """A visitor who is waiting for a match or playing one."""

    who: ConnectedVisit
    challenge_number: int
    room: str
    asked_at: float
    rival: "MatchPlayer | None" = None
    connected_at: float = 0.0
    playing: bool = False  # the player has seen some of the match
    finished: bool = False  # its side has been played to the end
    won: bool | None = None

    @property
    def alive_at(self) -> float:
        """When both the visit and SSH last showed a live link. The visit cannot always tell."""
        return min(self.connected_at, self.who.handle.heard_at + KEEPALIVE_SECONDS)


class Matches:
    """All live matches, and the visitors who wait for one."""

    def __init__(self, ratings: Ratings, count: Callable[[ConnectedVisit, bool], None]) -> None:
        """`count` is told of each win and loss."""
        self._ratings = ratings
        self.closed = False  # to new matches
        self._count = count
        self._called_off = False
        self._players: dict[ConnectedVisit, MatchPlayer] = {}

    def waiting_for_anyone(self, now: float) -> list[ConnectedVisit]:
        return [it.who for it in self._waiting(now) if not it.room]

    def has(self, who: ConnectedVisit) -> bool:
        """Whether they wait for a match, play one or look at its result."""
        return who in self._players

    def waits(self, who: ConnectedVisit, challenge_number: int) -> bool:
        one = self._players.get(who)
        return bool(one and not one.rival and one.challenge_number == challenge_number)

    def has_company(self, who: ConnectedVisit) -> bool:
        """Whether someone else waits in their room."""
        room = self._players[who].room
        others = (it for it in self._players.values() if it.who is not who)
        return any(it.room == room and not it.rival for it in others)

    def rival_of(self, who: ConnectedVisit) -> ConnectedVisit | None:
        one = self._players.get(who)
        return one.rival.who if one and one.rival else None

    def is_playing(self, who: ConnectedVisit) -> bool:
        one = self._players.get(who)
        return bool(one and one.rival and not one.finished)

    def challenge(self, who: ConnectedVisit, challenge: AskMatch, now: float) -> None:
        self.withdraw(who)
        self._players[who] = MatchPlayer(
            who, challenge.challenge_number, challenge.room.lower(), now
        )
        self._pair(now)

    def carry(self, who: ConnectedVisit, steps: Steps, now: float) -> None:
        one = self._players.get(who)
        if one and one.rival and one.challenge_number == steps.challenge_number:
            if steps.connected and not who.is_frozen(now):
                one.playing, one.connected_at = True, now
            one.rival.who.tell(steps._replace(challenge_number=one.rival.challenge_number))

    def finish(self, who: ConnectedVisit, won: bool) -> None:
        """Record the result. The match stays open, since the rival may still need its steps."""
        if (one := self._players.get(who)) and one.rival:
            one.finished = True
            self._settle(one, one.rival, won)

    def withdraw(self, who: ConnectedVisit) -> None:
        """Take a visitor out of the queue or their match. An undecided match is lost."""
        if (one := self._players.pop(who, None)) and (rival := one.rival):
            self._settle(one, rival, won=False)
            del self._players[rival.who]
            for each in (one, rival):
                each.who.tell(MatchEnded(each.challenge_number, bool(each.won)))

    def check_links(self, now: float) -> None:
        """Forfeit dead links and pair live ones. Of two dead links, the first to die loses."""
        open_ones = [it for it in self._players.values() if it.rival and not it.finished]
        for one in sorted(open_ones, key=lambda it: it.alive_at):
            if now > one.alive_at + FORFEIT_SECONDS:
                self.withdraw(one.who)
        self._pair(now)

    def call_off(self) -> None:
        """End all matches with no result, as when the arcade closes."""
        self._players.clear()
        self._called_off = True

    def _waiting(self, now: float) -> list[MatchPlayer]:
        """Those with a live link, in the order in which they asked."""
        return [it for it in self._players.values() if not (it.rival or it.who.is_frozen(now))]

    def _pair(self, now: float) -> None:
        """Pair waiting players, if both were heard since the later asked: a link may have died."""
        for first, second in combinations([] if self.closed else self._waiting(now), 2):
            if first.room != second.room or first.rival or second.rival:
                continue
            if min(first.who.handle.heard_at, second.who.handle.heard_at) >= second.asked_at:
                seed = secrets.randbits(32)
                for seat, (one, other) in enumerate([(first, second), (second, first)]):
                    one.rival, one.connected_at = other, now
                    rivalry = self._ratings.between(one.who.key, other.who.key)
                    one.who.tell(
                        Paired(one.challenge_number, seed, seat, other.who.person, rivalry)
                    )

    def _settle(self, one: MatchPlayer, rival: MatchPlayer, won: bool) -> None:
        if one.won is not None:
            return
        one.won, rival.won = won, not won
        against_oneself = one.who.folder == rival.who.folder
        if one.playing and rival.playing and not (against_oneself or self._called_off):
            for each in (one, rival):
                with surviving("counting a match"):
                    self._count(each.who, bool(each.won))
            with surviving("rating a match"):
                self._rate(*((one, rival) if won else (rival, one)))

    def _rate(self, winner: MatchPlayer, loser: MatchPlayer) -> None:
        points = self._ratings.count(winner.who.key, loser.who.key)
        for one, other, change in ((winner, loser, points), (loser, winner, -points)):
            if rivalry := self._ratings.between(one.who.key, other.who.key):
                one.who.tell(Rated(one.challenge_number, change, rivalry))
