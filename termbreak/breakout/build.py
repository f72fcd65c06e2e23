"""What a run holds: its kit, its rule of the day, its perks and their fusions."""

from typing import NamedTuple

from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.fusions import FUSIONS, Fusion
from termbreak.breakout.content.hooks import Hooks
from termbreak.breakout.content.kits import KITS, STANDARD
from termbreak.breakout.content.perks import BOLT, PERKS, copies_held, counted
from termbreak.breakout.pieces import Stats

MOST_FUSIONS = 3  # with no limit, a late wall lasts a second or two


class Build(NamedTuple):
    """All that lasts a whole run and changes how it plays, by name."""

    kit: str = STANDARD
    rule: str = ""  # of the day
    perks: tuple[str, ...] = ()  # in the order taken
    fusions: tuple[str, ...] = ()  # likewise

    def taking(self, *perks: str) -> "Build":
        """With these perks too, taken in turn, and the fusions that they complete."""
        build = self
        for perk in perks:
            if fusion := build.completed_by(perk):
                build = build._replace(fusions=(*build.fusions, fusion.name))
            build = build._replace(perks=(*build.perks, perk))
        return build

    def completed_by(self, perk: str) -> Fusion | None:
        """The fusion that taking this perk would make, if the run has room for another."""
        for fusion in FUSIONS.values() if len(self.fusions) < MOST_FUSIONS else ():
            if [name for name in fusion.perks if name not in self.perks] == [perk]:
                return fusion
        return None

    def hooks(self) -> list[tuple[Hooks, int]]:
        """Everything that acts, each with its number of copies."""
        hooks: list[tuple[Hooks, int]] = [] if self.kit == STANDARD else [(KITS[self.kit], 1)]
        if self.rule:
            hooks.append((DAY_RULES[self.rule], 1))
        hooks += [(PERKS[name], copies) for name, copies in copies_held(self.perks).items()]
        return hooks + [(FUSIONS[name], 1) for name in self.fusions]

    def adjusted(self, stats: Stats) -> Stats:
        for hooks, copies in self.hooks():
            if hooks.adjust:
                stats = hooks.adjust(stats, copies)
        percent = KITS[self.kit].points_percent  # last, so that it scales what the perks add too
        return stats._replace(
            points_percent=stats.points_percent * percent // 100,
            percent_per_ball=stats.percent_per_ball * percent // 100,
        )

    def meaning_of(self, perk: str) -> str:
        """What a perk that is held does, with the numbers that are true in this build."""
        struck = self.adjusted(Stats(0, 0)).arcs
        meaning = PERKS[perk].meaning(copies_held(self.perks)[perk])
        return meaning.replace(BOLT, counted(struck, "brick"))
