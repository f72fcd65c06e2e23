"""Fetches the season from the server."""

from termbreak.session.arcade.board_messages import AskSeason, Season
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.shelf_messages import AskAuthors, Authors
from termbreak.storage.scores.season import Standing

_NAMES_AT_ONCE = 200  # in one question, so that no answer keeps the server long


def fetch_season(server: ServerConnection, player: str, most: int | None) -> Season | None:
    """With everyone's present name. None if the server does not answer."""
    season = server.ask(AskSeason(player, most))
    if not isinstance(season, Season):
        return None
    shown = [*season.standings, season.own, season.ahead, *(it for _, it in season.champions)]
    names = _present_names(server, [*{it.player for it in shown if it}])

    def named(standing: Standing) -> Standing:
        return standing._replace(name=names.get(standing.player, standing.name))

    return season._replace(
        standings=[*map(named, season.standings)],
        own=season.own and named(season.own),
        ahead=season.ahead and named(season.ahead),
        champions=[(month, named(champion)) for month, champion in season.champions],
    )


def _present_names(server: ServerConnection, marks: list[str]) -> dict[str, str]:
    names: dict[str, str] = {}
    for start in range(0, len(marks), _NAMES_AT_ONCE):
        accounts = server.ask(AskAuthors(marks[start : start + _NAMES_AT_ONCE]))
        if not isinstance(accounts, Authors):
            break
        names |= {mark: account.name for mark, account in accounts.by_mark.items()}
    return names
