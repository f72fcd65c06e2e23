"""A player's place in words, with who is just ahead."""

from termbreak.display.text import clip, ordinal, width
from termbreak.display.theme import Look
from termbreak.screens.field.hud.captions import points
from termbreak.storage.scores.rankings import TablePlace
from termbreak.storage.scores.tables import ScoreEntry


def place_after_game(place: TablePlace, game: ScoreEntry, look: Look, cells: int) -> str:
    opening = "You are" if place.listed else "With an SSH key you would be"
    if (place.best.score, place.best.date) != (game.score, game.date):
        opening = f"Your best, {points(place.best.score, look)}, is"
    return place_line(opening, place, look, cells)


def place_line(opening: str, place: TablePlace, look: Look, cells: int) -> str:
    """As `You are 16th of 43 · 120 behind ann`, where `opening` is `You are`."""
    line = f"{opening} {ordinal(place.number)} of {place.of:,}"
    if not place.ahead:
        return line
    gap = place.ahead.score - place.best.score
    line += f" · {points(gap, look) if gap else 'just'} behind "
    return clip(line + clip(place.ahead.name, max(cells - width(line), 1)), cells)
