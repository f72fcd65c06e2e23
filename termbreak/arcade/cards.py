"""The server's answers about people: the list of them, and each one's card."""

import msgspec

from termbreak.arcade.ratings import Ratings
from termbreak.arcade.score_cache import ScoreCache
from termbreak.session.arcade.card_messages import Card, Roster
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.scores.rankings import TablePlace


class Cards:
    """Puts together what the accounts, the ratings and the board say of each player."""

    def __init__(self, accounts: Accounts, ratings: Ratings, score_cache: ScoreCache) -> None:
        self._accounts = accounts
        self._ratings = ratings
        self._score_cache = score_cache

    def roster(self) -> Roster:
        """The visit sorts it, and leaves out the deleted, so that no other visit waits for that."""
        accounts = msgspec.msgpack.encode(self._accounts.stored())
        return Roster(accounts, self._ratings.by_mark(), [*self._score_cache.scores.latest])

    def card(self, name: str, viewers_key: str) -> Card | None:
        if not (account := self._accounts.named(name)):
            return None
        self._score_cache.catch_up()
        return Card(
            account.name,
            account.player,
            account.id,
            self._ratings.of(account),
            account.wins,
            account.losses,
            self._ratings.rivalry(self._accounts.with_key(viewers_key), account),
            self._score_cache.season_of(account.player),
            self._best_places(account.player),
        )

    def _best_places(self, player: str) -> list[TablePlace]:
        """The highest score in each mode and then in each pack."""
        places = self._score_cache.places_of(player)
        best: dict[tuple[str, str], TablePlace] = {}
        for table in sorted(places, key=lambda it: places[it].best.score):
            best[table.pack, table.mode] = places[table]
        return [best[game] for game in sorted(best)]
