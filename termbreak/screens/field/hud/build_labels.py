"""The names and colours by which a build is shown."""

from typing import NamedTuple

from termbreak.breakout.build import Build
from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS, STANDARD
from termbreak.breakout.content.perks import PERKS, copies_held
from termbreak.display.style import Colour
from termbreak.display.theme import Theme

_FAMILY_STRENGTHS = {"Marksman": 1, "Storm": 2, "Swarm": 4, "Fortune": 5, "Gunner": 6, "Powder": 7}


class Holding(NamedTuple):
    """One part of a build, as it is shown."""

    name: str
    colour: Colour
    meaning: str
    copies: int = 1

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.copies}" if self.copies > 1 else self.name


def perk_colour(name: str, theme: Theme) -> Colour:
    return theme.strengths[_FAMILY_STRENGTHS[PERKS[name].family] - 1]


def character_of(build: Build, theme: Theme) -> list[Holding]:
    """What a run began with: any kit but the standard one, and any rule of the day."""
    holdings = []
    if build.kit != STANDARD:
        kit = KITS[build.kit]
        holdings.append(Holding(kit.title, theme.bright, kit.meaning))
    if build.rule:
        holdings.append(Holding(build.rule, theme.accent, DAY_RULES[build.rule].meaning))
    return holdings


def gains_of(build: Build, theme: Theme, whole: bool = True) -> list[Holding]:
    """Its fusions and then its perks. Unless `whole`, a fusion stands for its two perks."""
    fusions = [FUSIONS[name] for name in build.fusions]
    fused = [] if whole else [perk for fusion in fusions for perk in fusion.perks]
    return [Holding(fusion.name, theme.gold, fusion.meaning) for fusion in fusions] + [
        Holding(name, perk_colour(name, theme), build.meaning_of(name), copies)
        for name, copies in copies_held(build.perks).items()
        if name not in fused
    ]
