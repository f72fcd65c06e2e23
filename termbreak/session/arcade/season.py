"""Fetches the season from the server."""

from termbreak.session.arcade.authors import fetch_authors
from termbreak.session.arcade.board_messages import AskSeason, Season
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.storage.scores.season import Standing


def fetch_season(server: ServerConnection, player: str, most: int | None) -> Season | None:
    """With everyone's present name. None if the server does not answer."""
    season = server.ask(AskSeason(player, most))
    if not isinstance(season, Season):
        return None
    shown = [*season.standings, season.own, season.ahead, *(it for _, it in season.champions)]
    authors = fetch_authors(server, (it.player for it in shown if it)) or {}

    def named(standing: Standing) -> Standing:
        author = authors.get(standing.player)
        return standing._replace(name=author.name) if author else standing

    return season._replace(
        standings=[*map(named, season.standings)],
        own=season.own and named(season.own),
        ahead=season.ahead and named(season.ahead),
        champions=[(month, named(champion)) for month, champion in season.champions],
    )
