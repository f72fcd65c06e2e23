"""The three perks that are offered before a serve. Each has a third of the floor."""

from termbreak.breakout.content.perks import PERKS, copies_held
from termbreak.breakout.measures import WIDTH, ticks
from termbreak.rng import Rng

SIZE = 3
READING_TIME = ticks(20)
TOO_SOON = ticks(0.8)  # a serve that was meant for the tally does not choose


def draw_offer(luck: Rng, held: tuple[str, ...]) -> tuple[str, ...]:
    """Three families, so that a build can be begun; one as taken last, so that it can go on."""
    copies = copies_held(held)
    left = luck.shuffled([perk for perk in PERKS.values() if copies.get(perk.name, 0) < perk.most])
    if len(left) < SIZE:
        return ()
    # The last of a family stands for it: one held least, since different perks combine best.
    by_need = sorted(left, key=lambda perk: -held.count(perk.name))
    one_of_each = {perk.family: perk for perk in by_need}
    last = PERKS[held[-1]].family if held else None
    kin = [one_of_each.pop(last)] if last in one_of_each else []
    # The rest make up the number late in a run, when few families have anything left.
    offered = [*dict.fromkeys([*kin, *luck.shuffled([*one_of_each.values()]), *left])]
    return tuple(perk.name for perk in luck.shuffled(offered[:SIZE]))


def lane_at(x: float) -> int:
    """The number of the perk that a paddle with its middle there would take."""
    return min(int(x * SIZE / WIDTH), SIZE - 1)


def middle_of(lane: int) -> float:
    return (lane + 0.5) * WIDTH / SIZE
