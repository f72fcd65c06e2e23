"""The three perks that are offered before a serve. Each has a third of the floor."""

from termbreak.breakout.content.perks import PERKS, copies_held
from termbreak.breakout.measures import WIDTH, ticks
from termbreak.rng import Rng

SIZE = 3
READING_TIME = ticks(20)
TOO_SOON = ticks(0.8)  # a serve that was meant for the tally does not choose


def draw_offer(rng: Rng, held: tuple[str, ...]) -> tuple[str, ...]:
    """Draw three perks of different families, one of them of the family last taken."""
    copies = copies_held(held)
    left = rng.shuffled([perk for perk in PERKS.values() if copies.get(perk.name, 0) < perk.most])
    if len(left) < SIZE:
        return ()
    # The last of a family stands for it: one held least, since different perks combine best.
    by_need = sorted(left, key=lambda perk: -held.count(perk.name))
    one_of_each = {perk.family: perk for perk in by_need}
    last = PERKS[held[-1]].family if held else None
    same_family = [one_of_each.pop(last)] if last in one_of_each else []
    # The rest make up the number late in a run, when few families have anything left.
    offered = [*dict.fromkeys([*same_family, *rng.shuffled([*one_of_each.values()]), *left])]
    return tuple(perk.name for perk in rng.shuffled(offered[:SIZE]))


def lane_at(x: float) -> int:
    """The index in the offer of the perk above `x`."""
    return min(int(x * SIZE / WIDTH), SIZE - 1)


def middle_of(lane: int) -> float:
    return (lane + 0.5) * WIDTH / SIZE
