"""The three perks that are offered before a serve. Each has a third of the floor."""

from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.field import WIDTH, ticks
from termbreak.rng import Rng

SIZE = 3
READING_TIME = ticks(20)
TOO_SOON = ticks(0.8)  # a serve that was meant for the tally does not choose


def draw_offer(luck: Rng, held: tuple[str, ...]) -> tuple[str, ...]:
    """One is of the family of the perk taken last, so that a build can be followed."""
    left = luck.shuffled([perk for perk in PERKS.values() if held.count(perk.name) < perk.most])
    if len(left) < SIZE:
        return ()
    family = PERKS[held[-1]].family if held else None
    kin = next((perk for perk in left if perk.family == family), left[0])
    left.remove(kin)
    return tuple(perk.name for perk in luck.shuffled([kin, *left[: SIZE - 1]]))


def lane_at(x: float) -> int:
    """The number of the perk that a paddle with its middle there would take."""
    return min(int(x * SIZE / WIDTH), SIZE - 1)


def middle_of(lane: int) -> float:
    return (lane + 0.5) * WIDTH / SIZE
