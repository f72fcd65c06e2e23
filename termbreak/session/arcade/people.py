"""The arcade's people as a visit sees them: the list, and one player's card and record."""

import os
from pathlib import Path
from typing import NamedTuple

import msgspec

from termbreak.breakout.content.modes import PACK
from termbreak.session.arcade.card_messages import AskCard, AskPeople, Card, Roster
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.feats.keeper import read_record
from termbreak.session.feats.record import PlayerRecord
from termbreak.storage.arcade.accounts import Account
from termbreak.storage.player.own_scores import SharedScores
from termbreak.storage.scores.score_file import ScoreFile


class Member(NamedTuple):
    """One row of the list."""

    name: str
    rating: int | None
    wins: int
    losses: int


class People:
    """Asks the server about people, and reads their records from the arcade's folder."""

    def __init__(self, server: ServerConnection, arcade: Path) -> None:
        self._server = server
        self._arcade = arcade

    def members(self) -> list[Member]:
        """Those who are here come first; then it goes by rating, the latest score, and name."""
        roster = self._server.ask(AskPeople())
        if not isinstance(roster, Roster):
            return []
        here = {person.name for person in self._server.lobby.people}
        recency = {mark: number for number, mark in enumerate(roster.latest, 1)}
        folders, ratings = self._folders(), roster.ratings

        def order(account: Account) -> tuple[bool, int, int, str]:
            name, mark = account.name, account.player
            return name not in here, -ratings.get(mark, 0), -recency.get(mark, 0), name.lower()

        stored = msgspec.msgpack.decode(roster.accounts, type=list[Account])
        accounts = sorted((it for it in stored if it.names and it.id in folders), key=order)
        return [Member(it.name, ratings.get(it.player), it.wins, it.losses) for it in accounts]

    def card(self, name: str) -> Card | None:
        card = self._server.ask(AskCard(name))
        return card if isinstance(card, Card) else None

    def record(self, card: Card) -> PlayerRecord:
        """Without the recent scores in packs, some of which may be unpublished."""
        shared = SharedScores(ScoreFile.in_folder(self._arcade), card.name, card.player)
        record = read_record(self._arcade / "players" / card.folder, shared)
        record.scores = {it: scores for it, scores in record.scores.items() if it.mode != PACK.name}
        return record

    def _folders(self) -> set[str]:
        try:
            return set(os.listdir(self._arcade / "players"))
        except OSError:
            return set()
