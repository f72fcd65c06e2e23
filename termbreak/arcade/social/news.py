"""What the server knows for a player's news: their places, and who may be sent a run."""

from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.arcade.matches import Matches
from termbreak.arcade.score_cache import ScoreCache
from termbreak.arcade.social.recent import Recent
from termbreak.session.arcade.messages import QuietLine
from termbreak.session.arcade.social_messages import OwnPlace, OwnPlaces, Recipient
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.arcade.opt_outs import read_opt_outs

MOST_TABLES = 40  # those with the player's latest bests
MOST_AHEAD = 60  # below them, a player learns how far they have fallen but not behind whom
SENT_NEWS_SECONDS = 300  # between lines that tell one person of a sent run


class NewsSource:
    """Answers a visit's questions about places and sent runs."""

    def __init__(
        self,
        present: list[ConnectedVisit],
        matches: Matches,
        players: Accounts,
        score_cache: ScoreCache,
    ) -> None:
        self._present = present
        self._matches = matches
        self._players = players
        self._score_cache = score_cache
        self._told_lately: Recent[ConnectedVisit] = Recent(SENT_NEWS_SECONDS)

    def places(self, who: ConnectedVisit) -> OwnPlaces:
        if not (account := self._players.with_key(who.key)):
            return OwnPlaces((), [])
        self._score_cache.catch_up()
        places = self._score_cache.places_of(account.player)
        latest = sorted(places, key=lambda table: places[table].best.date, reverse=True)
        found = []
        for table in latest[:MOST_TABLES]:
            number, rows = places[table].number, self._score_cache.rankings.rows(table)
            ahead = rows[: number - 1] if number - 1 <= MOST_AHEAD else []
            found.append(OwnPlace(table, number, {row.owner: row.name for row in ahead}))
        return OwnPlaces(account.marks, found)

    def recipient(self, who: ConnectedVisit, name: str) -> Recipient | str:
        """The player to whom `who` may send a run, or why they may not."""
        if not (account := self._players.named(name)):
            return "No player here has that name"
        if who.key in account.keys:
            return "That is you"
        if read_opt_outs(self._players.folder_of(account.key)).challenges:
            return f"{account.name} takes no challenges"
        return Recipient(account.player, account.name)

    def tell_of_run(self, who: ConnectedVisit, name: str, now: float) -> None:
        for window in self._present:
            busy = self._matches.is_playing(window)
            if window.person.name == name and not busy and self._told_lately.add(window, now):
                window.tell(QuietLine(f"{who.person.name} sent you a run to race: see Versus"))
