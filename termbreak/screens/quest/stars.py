"""A rating as a row of stars."""

from termbreak.display.theme import Look
from termbreak.quest.rating import STARS, Rating


def stars(rating: Rating, look: Look) -> str:
    return ("★" if look.unicode else "*") * rating.stars + "·" * (len(STARS) - rating.stars)
