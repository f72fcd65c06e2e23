"""The three perks that are offered before a serve. Each has a third of the floor."""

from termbreak.breakout.build import Build
from termbreak.breakout.content.perks import PERKS, Perk, copies_held
from termbreak.breakout.measures import WIDTH, ticks
from termbreak.rng import Rng

SIZE = 3
READING_TIME = ticks(20)
TOO_SOON = ticks(0.8)  # a serve that was meant for the tally does not choose


def draw_offer(rng: Rng, build: Build, instant_bonuses: bool = False) -> tuple[str, ...]:
    """Draw three perks of different families, one of them of the family last taken.

    If a perk would complete a fusion, then every other offer or so has one that does.
    """
    held, left = build.perks, rng.shuffled(_usable(build, instant_bonuses))
    if len(left) < SIZE:
        return ()
    # The last of a family stands for it: one held least, since different perks combine best.
    by_need = sorted(left, key=lambda perk: -held.count(perk.name))
    one_of_each = {perk.family: perk for perk in by_need}
    first = [PERKS[held[-1]].family] if held else []
    fusing = [perk for perk in left if build.completed_by(perk.name)]
    if fusing and rng.below(2):
        one_of_each[fusing[0].family] = fusing[0]
        first.append(fusing[0].family)
    families = [family for family in first if family in one_of_each] + rng.shuffled([*one_of_each])
    # The rest make up the number late in a run, when few families have anything left.
    names = [one_of_each[family].name for family in families] + [perk.name for perk in left]
    return tuple(rng.shuffled([*dict.fromkeys(names)][:SIZE]))


def _usable(build: Build, instant_bonuses: bool) -> list[Perk]:
    """The perks of which another copy would do something in this run."""
    supplied = {"", *(hooks.supplies for hooks, _ in build.hooks())}
    if not instant_bonuses:
        supplied.add("pellets")
    copies = copies_held(build.perks)
    return [
        perk
        for perk in PERKS.values()
        if copies.get(perk.name, 0) < perk.most and perk.needs in supplied
    ]


def lane_at(x: float) -> int:
    """The index in the offer of the perk above `x`."""
    return min(int(x * SIZE / WIDTH), SIZE - 1)


def middle_of(lane: int) -> float:
    return (lane + 0.5) * WIDTH / SIZE
