"""The upgrades that a hero chooses among after a win."""

from enum import Enum

MAX_STACK = 3


class Boon(Enum):
    """An upgrade: its name, the amount that one copy adds, and its description."""

    WHETSTONE = "Whetstone", 8, "+{}% damage"
    OAKHEART = "Oakheart", 14, "+{} HP"
    WELLSPRING = "Wellspring", 20, "+{} mana"
    HAWKEYE = "Hawkeye", 10, "+{}% chance of a critical hit"
    BRAMBLE = "Bramble", 30, "Defend throws {}% of the strike back"
    MOONLEAF = "Moonleaf", 25, "Heal restores {}% more"
    TAILWIND = "Tailwind", 2, "Light Attack gains {} more mana"
    LEECH = "Leech", 15, "Heavy Attack heals {}% of its damage"
    MASTERY = "Mastery", 3, "Special costs {} less mana"

    def __init__(self, label: str, amount: int, text: str) -> None:
        self.label = label
        self.amount = amount
        self.text = text.format(amount)
