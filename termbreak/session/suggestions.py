"""What the start screen suggests doing next: the first rule that has something to say."""

from datetime import date
from typing import NamedTuple

from termbreak.breakout.content.kits import KITS, STANDARD
from termbreak.breakout.content.lands import LAND_LEVELS, LANDS
from termbreak.breakout.content.modes import CAMPAIGN, CLASSIC
from termbreak.session.feats.record import FeatStatus, PlayerRecord
from termbreak.session.profile import Profile
from termbreak.storage.player.progress import Progress


class Suggestion(NamedTuple):
    """Something to do, and the start screen's item that leads there."""

    words: str
    label: str


class Standing(NamedTuple):
    """All that the rules may look at."""

    record: PlayerRecord
    progress: Progress
    just_earned: list[FeatStatus]
    today: date

    @property
    def last_game(self) -> str:
        return self.record.last_played.game if self.record.last_played else ""


def has_tried_campaign(record: PlayerRecord, progress: Progress) -> bool:
    return progress.reached > 1 or record.games_in(CAMPAIGN.name) > 0


def _try_the_campaign(standing: Standing) -> Suggestion | None:
    if standing.last_game != CLASSIC.name or not standing.record.games_in(CLASSIC.name):
        return None
    if has_tried_campaign(standing.record, standing.progress):
        return None
    return Suggestion("try the Campaign, with a monster in each of four lands", "Campaign")


def _try_a_new_kit(standing: Standing) -> Suggestion | None:
    """A kit is new just after it is unlocked, and until a first Endless run has been played."""
    kits = [feat.unlocks for feat in standing.just_earned if feat.unlocks]
    if not (kits or standing.record.games_in("endless")):
        kits = [kit for kit in standing.record.kits if kit != STANDARD]
    if not kits:
        return None
    return Suggestion(f"try your new {KITS[kits[-1]].title} kit in Endless", "Endless")


def _keep_the_streak(standing: Standing) -> Suggestion | None:
    streak = standing.progress.streak
    if not (streak and streak.last < standing.today and streak.days_on(standing.today)):
        return None
    return Suggestion(f"play today's Daily, for a streak of {streak.days + 1} days", "Daily")


def _reach_the_next_land(standing: Standing) -> Suggestion | None:
    ahead = [*LANDS.values()][(standing.progress.reached - 1) // LAND_LEVELS + 1 :]
    if standing.last_game != CAMPAIGN.name or not ahead:
        return None
    return Suggestion(f"reach the {ahead[0]} in the Campaign", "Campaign")


def _earn_the_nearest_feat(standing: Standing) -> Suggestion | None:
    """A newcomer is spared it."""
    feat = standing.record.nearest_feat(standing.last_game)
    if not (feat and standing.record.games):
        return None
    progress = f", {feat.progress}" if feat.progress and feat.have else ""
    meaning = feat.meaning[0].lower() + feat.meaning[1:]
    return Suggestion(f"{meaning} ({feat.name}{progress})", "Record")


RULES = (
    _try_the_campaign,
    _try_a_new_kit,
    _keep_the_streak,
    _reach_the_next_land,
    _earn_the_nearest_feat,
)


def suggestion_for(profile: Profile, day: str) -> Suggestion | None:
    earned = profile.feats_just_earned
    standing = Standing(profile.record(), profile.progress(), earned, date.fromisoformat(day))
    return next(filter(None, (rule(standing) for rule in RULES)), None)
