"""The arcade's people as a visit sees them: the list, and one player's card and record."""

import os
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.content.modes import PACK
from termbreak.session.arcade.card_messages import AskCard, AskPeople, Card, Roster
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.feats.keeper import read_record
from termbreak.session.feats.record import PlayerRecord
from termbreak.storage.arcade.accounts import PLAYER_DIGITS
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
        folders = self._folders()

        def order(row: tuple[str, str, int | None, int, int]) -> tuple[bool, int, int, str]:
            folder, name, rating, *_ = row
            played = recency.get(folder[:PLAYER_DIGITS], 0)
            return name not in here, -(rating or 0), -played, name.lower()

        return [Member(*row[1:]) for row in sorted(roster.rows, key=order) if row[0] in folders]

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
