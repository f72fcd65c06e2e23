"""Elo ratings and head-to-head records, which follow from the file of matches."""

from collections import Counter

from termbreak.arcade.log import log
from termbreak.session.arcade.card_messages import Rivalry
from termbreak.session.play.games import today
from termbreak.storage.arcade.accounts import Account, Accounts
from termbreak.storage.arcade.match_file import Match, MatchFile
from termbreak.storage.files import StorageError

FIRST_RATING = 1000
MOST_CHANGE = 32


def stake(winner: int, loser: int) -> int:
    """The points that pass between two players of these ratings."""
    odds: float = 10 ** ((winner - loser) / 400)
    return round(MOST_CHANGE / (1 + odds))


class Ratings:
    """The matches between accounts, read once at the start, and what they add up to."""

    def __init__(self, accounts: Accounts) -> None:
        self._accounts = accounts
        self._file = MatchFile(accounts.arcade)
        self._matches, problems = self._file.read()
        self._unwritten: list[Match] = []
        self._ratings: dict[str, int] = {}  # by mark
        self._wins: Counter[tuple[str, str]] = Counter()  # by the winner's mark and the loser's
        for problem in problems:
            log("problem", problem)
        self._work_out()

    def of(self, account: Account) -> int | None:
        """None before its first match."""
        self._follow_links([account])
        return self._ratings.get(account.player)

    def by_mark(self) -> dict[str, int]:
        self._follow_links(self._accounts.stored())
        return self._ratings

    def rivalry(self, own: Account | None, rival: Account | None) -> Rivalry | None:
        """Only two different accounts have one."""
        if not (own and rival) or own.player == rival.player:
            return None
        rating, rivals = (FIRST_RATING if it is None else it for it in map(self.of, (own, rival)))
        pair = own.player, rival.player
        return Rivalry(rating, rivals, self._wins[pair], self._wins[pair[::-1]])

    def between(self, key: str, rivals_key: str) -> Rivalry | None:
        return self.rivalry(self._accounts.with_key(key), self._accounts.with_key(rivals_key))

    def count(self, winners_key: str, losers_key: str) -> int:
        """Returns the points won. A match with a guest, or with oneself, is passed over."""
        winner, loser = map(self._accounts.with_key, (winners_key, losers_key))
        if not (winner and loser and (before := self.rivalry(winner, loser))):
            return 0
        match = Match(today(), winner.player, loser.player)
        self._matches.append(match)
        self._unwritten.append(match)
        self._add(match.winner, match.loser)
        try:
            self._file.append(self._unwritten)
            self._unwritten.clear()
        except StorageError as error:
            log("problem", f"{error}; this match is kept for another try:", *match)
        return stake(before.rating, before.rival_rating)

    def _follow_links(self, accounts: list[Account]) -> None:
        """Start afresh if a rated account has joined one of these."""
        if any(mark in self._ratings for it in accounts if it.joined for mark in it.marks[1:]):
            self._work_out()

    def _work_out(self) -> None:
        linked = (account for account in self._accounts.stored() if account.joined)
        now_is = {mark: account.player for account in linked for mark in account.marks}
        self._ratings, self._wins = {}, Counter()
        for _, winner, loser in self._matches:
            self._add(now_is.get(winner, winner), now_is.get(loser, loser))

    def _add(self, winner: str, loser: str) -> None:
        if winner != loser:
            winners = self._ratings.get(winner, FIRST_RATING)
            losers = self._ratings.get(loser, FIRST_RATING)
            points = stake(winners, losers)
            self._ratings[winner], self._ratings[loser] = winners + points, losers - points
            self._wins[winner, loser] += 1
