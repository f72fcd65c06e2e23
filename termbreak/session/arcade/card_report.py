"""A player's card as text and as JSON, and the words that its screen shares with them."""

import json
from datetime import date
from typing import NamedTuple

from termbreak.breakout.content.perks import counted
from termbreak.display.text import ordinal, to_ascii
from termbreak.session.arcade.card_messages import Card, Rivalry
from termbreak.session.feats import report
from termbreak.session.feats.record import PlayerRecord
from termbreak.storage.scores.rankings import TablePlace


class Figure(NamedTuple):
    """One of the main facts of a card."""

    heading: str
    value: str  # none if there is nothing to show yet
    detail: str


def figures(card: Card) -> list[Figure]:
    season = Figure("Season", "", "no points yet")
    if standing := card.season.standing:
        place = f"{ordinal(standing.place)} of {card.season.players:,}"
        season = Figure("Season", place, f"{standing.points:,} points")
    record = f"{card.wins} won, {card.losses} lost" if card.wins + card.losses else "no matches yet"
    shown = [season, Figure("Rating", "" if card.rating is None else str(card.rating), record)]
    if rivalry := card.rivalry:
        score = f"{rivalry.wins} - {rivalry.losses}" if rivalry.wins + rivalry.losses else ""
        shown.append(Figure("Head to head", score, _lead(rivalry)))
    return shown


def head_to_head(rivalry: Rivalry) -> str:
    if not rivalry.wins + rivalry.losses:
        return "your first match"
    return f"head to head {rivalry.wins} - {rivalry.losses}"


def titles(card: Card) -> str:
    if not (months := card.season.titles):
        return ""
    latest = date.fromisoformat(f"{months[0]}-01").strftime("%B %Y")
    earlier = f", and of {counted(len(months) - 1, 'earlier season')}" if months[1:] else ""
    return f"Champion of {latest}{earlier}"


def as_text(card: Card, record: PlayerRecord) -> str:
    facts = [f"{it.heading:14}{it.value}{', ' * bool(it.value)}{it.detail}" for it in figures(card)]
    blocks = [[card.name, *filter(None, [titles(card)]), *facts]]
    if card.places:
        blocks.append(["Best scores on the board", *map(_place_line, card.places)])
    return "\n\n".join([*(to_ascii("\n  ".join(it)) for it in blocks), report.as_text(record)])


def as_json(card: Card, record: PlayerRecord) -> str:
    standing, rivalry = card.season.standing, card.rivalry
    whole = {
        "name": card.name,
        "rating": card.rating,
        "wins": card.wins,
        "losses": card.losses,
        "head_to_head": rivalry and {"your_wins": rivalry.wins, "your_losses": rivalry.losses},
        "season": {
            "place": standing.place if standing else None,
            "points": standing.points if standing else 0,
            "players": card.season.players,
            "titles": card.season.titles,
        },
        "best": [*map(_place_facts, card.places)],
    }
    return json.dumps(whole | report.facts(record), indent=2)


def _lead(rivalry: Rivalry) -> str:
    if rivalry.wins == rivalry.losses:
        return "level" if rivalry.wins else "never played"
    return "you lead" if rivalry.wins > rivalry.losses else "you trail"


def _place_line(place: TablePlace) -> str:
    best = place.best
    return f"{best.table.caption:28}{best.score:>11,}  {ordinal(place.number)} of {place.of:,}"


def _place_facts(place: TablePlace) -> dict[str, object]:
    best = place.best
    game = {"mode": best.mode, "difficulty": best.difficulty, "score": best.score}
    return game | {"place": place.number, "of": place.of}
