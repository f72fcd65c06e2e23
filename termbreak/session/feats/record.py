"""A player's record at one moment, for whatever shows it."""

from typing import NamedTuple

from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS, STANDARD
from termbreak.breakout.content.modes import MODES, PACK, PRACTICE, VERSUS
from termbreak.breakout.setup import name_word
from termbreak.session.feats.feat import ANYWHERE, IN_RACES, QUEST, Feat, Group
from termbreak.session.feats.table import FEATS
from termbreak.storage.player.record_notes import MOST_SCORES, LastPlayed, RecordNotes, Series
from termbreak.storage.scores.tables import Table

SCORED = (*MODES, VERSUS.name, PACK.name, QUEST)  # the games whose scores are kept
COUNTED = (*SCORED, PRACTICE.name, IN_RACES.mode)  # the last is for races that enter no table


class FeatStatus(NamedTuple):
    """A feat, and how near a player has come to it."""

    name: str
    meaning: str
    have: int  # the best so far, up to `need`
    need: int
    group: Group
    unlocks: str  # a kit, if any

    @classmethod
    def of(cls, feat: Feat, have: int) -> "FeatStatus":
        have = min(have, feat.need)
        return cls(feat.name, feat.meaning, have, feat.need, feat.group, feat.unlocks)

    @property
    def done(self) -> bool:
        return self.have == self.need

    @property
    def progress(self) -> str:
        """Such as `7/12`. One that is earned at a stroke has none."""
        if self.need >= 1000:
            return f"{100 * self.have // self.need}%"
        return f"{self.have}/{self.need}" if self.need > 1 else ""


class PlaceAmongOwn(NamedTuple):
    """A game's place among the player's own."""

    place: int
    of: int

    @property
    def recent(self) -> bool:
        """Whether earlier games may have been forgotten, so that it is "of your last" so many."""
        return self.of >= MOST_SCORES


class PlayerRecord:
    """A player's feats, fusions, totals and recent scores."""

    def __init__(self, notes: RecordNotes) -> None:
        self.feats = [FeatStatus.of(feat, notes.feats.get(feat.key, 0)) for feat in FEATS]
        self.fusions = [name for name in FUSIONS if name_word(name) in notes.fusions]
        self.totals = {mode: notes.totals[mode] for mode in COUNTED if mode in notes.totals}
        self.games = sum(total.games for total in self.totals.values())  # that were finished
        self.seconds = sum(total.seconds for total in self.totals.values())
        # The latest are last, both of the series and within each.
        self.scores = {series: it for series, it in notes.scores.items() if series.mode in SCORED}
        self.last_played: LastPlayed | None = None
        if (last := notes.last) and last.game in SCORED:
            self.last_played = last if last.kit in self.kits else last._replace(kit=STANDARD)

    @property
    def kits(self) -> list[str]:
        """Those that are unlocked."""
        return [kit for kit in KITS if not self.kit_lock(kit)]

    def kit_lock(self, kit: str) -> FeatStatus | None:
        """The feat that must still be earned for a kit, if there is one."""
        return next((feat for feat in self.feats if feat.unlocks == kit and not feat.done), None)

    def games_in(self, mode: str) -> int:
        return self.totals[mode].games if mode in self.totals else 0

    @property
    def last_game(self) -> str:
        return self.last_played.game if self.last_played else ""

    def nearest_feat(self, mode: str = "") -> FeatStatus | None:
        """The one with least effort left, among those of a mode for as long as it has any."""
        left = [pair for pair in zip(FEATS, self.feats, strict=True) if not pair[1].done]
        in_mode = [pair for pair in left if _is_tried_in(pair[0], mode)]
        nearest = min(in_mode or left, key=lambda pair: _effort_left(*pair), default=None)
        return nearest[1] if nearest else None

    def place_among_own(self, table: Table, score: int) -> PlaceAmongOwn | None:
        """For a game that has been noted. There is none until it has another to compare with."""
        scores = self.scores.get(Series.of(table), [])
        games = len(scores) + (score not in scores)
        return (
            PlaceAmongOwn(1 + sum(other > score for other in scores), games) if games > 1 else None
        )


def _is_tried_in(feat: Feat, mode: str) -> bool:
    return feat.group.mode == mode or (feat.group is ANYWHERE and mode in feat.places)


def _effort_left(feat: Feat, status: FeatStatus) -> float:
    """The last steps are the hardest, so a hard feat never seems much nearer than it is."""
    return feat.effort - 1.5 * status.have / status.need
