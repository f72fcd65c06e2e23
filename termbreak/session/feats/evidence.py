"""What a player's stored scores, medals and progress show."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.lands import LAND_LEVELS, LANDS
from termbreak.breakout.content.modes import CLASSIC
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.levels.text import built_in
from termbreak.breakout.measures import LIVES
from termbreak.breakout.scoring import LIFE_POINTS, Medal, worth
from termbreak.breakout.setup import name_word
from termbreak.storage.player.progress import Progress
from termbreak.storage.player.record_notes import RecordNotes

CAMPAIGN_LEVELS = len(LANDS) * LAND_LEVELS


class Evidence(NamedTuple):
    """A player's progress and record, as feats ask about them."""

    progress: Progress
    notes: RecordNotes

    def best(self, mode: str, difficulties: Collection[str] = ()) -> int:
        """On any difficulty, unless some are named."""
        bests = [
            max(scores)
            for series, scores in self.notes.scores.items()
            if series.mode == mode and (not difficulties or series.difficulty in difficulties)
        ]
        return max(bests, default=0)

    def cleared_classic(self, easiest: str = "easy", lives_lost: int = LIVES - 1) -> bool:
        """Every win there is worth the same but for the lives lost, and more than any loss."""
        names = [*DIFFICULTIES]
        best = self.best(CLASSIC.name, names[names.index(easiest) :])
        return best > 0 and best >= _classic_points() + lives_lost * LIFE_POINTS

    @property
    def golds(self) -> set[int | str]:
        """The campaign's levels with a gold medal. A wall where a boss now stands is left out."""
        walls = (number for number in range(1, CAMPAIGN_LEVELS) if number % LAND_LEVELS)
        won = {level for (level, _), it in self.progress.bests.items() if it.medal is Medal.GOLD}
        return won & {*walls, *MONSTERS}

    @property
    def bosses(self) -> set[str]:
        """Those of the campaign that have a medal."""
        return {level for level, _ in self.progress.bests if isinstance(level, str)} & {*MONSTERS}

    @property
    def streak(self) -> int:
        """The latest, even if it has since ended."""
        return self.progress.streak.days if self.progress.streak else 0

    @property
    def fusions(self) -> list[str]:
        return [name for name in FUSIONS if name_word(name) in self.notes.fusions]


@cache
def _classic_points() -> int:
    wall = built_in(CLASSIC.name)[0].wall
    return sum(worth(wall.bricks[cell]) for cell in wall.targets())
