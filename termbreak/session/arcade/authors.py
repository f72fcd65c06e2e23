"""Asks the server who stands behind player marks."""

from collections.abc import Iterable

from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.shelf_messages import AskAuthors, Author, Authors

_AT_ONCE = 100  # so that no answer holds up other people's frames


def fetch_authors(server: ServerConnection, players: Iterable[str]) -> dict[str, Author] | None:
    """By mark, without deleted accounts. None if the server does not answer."""
    marks = list(set(players))
    authors: dict[str, Author] = {}
    for start in range(0, len(marks), _AT_ONCE):
        answer = server.ask(AskAuthors(marks[start : start + _AT_ONCE]))
        if not isinstance(answer, Authors):
            return None
        authors |= answer.by_mark
    return authors
