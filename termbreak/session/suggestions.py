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


class Situation(NamedTuple):
    """All that the rules may look at."""

    record: PlayerRecord
    progress: Progress
    just_earned: list[FeatStatus]
    today: date


def has_tried_campaign(record: PlayerRecord, progress: Progress) -> bool:
    return progress.reached > 1 or record.games_in(CAMPAIGN.name) > 0


def _try_the_campaign(situation: Situation) -> Suggestion | None:
    if situation.record.last_game != CLASSIC.name or not situation.record.games_in(CLASSIC.name):
        return None
    if has_tried_campaign(situation.record, situation.progress):
        return None
    return Suggestion("try the Campaign, with a monster in each of four lands", "Campaign")


def _try_a_new_kit(situation: Situation) -> Suggestion | None:
    """A kit is new just after it is unlocked, and until a first Endless run has been played."""
    kits = [feat.unlocks for feat in situation.just_earned if feat.unlocks]
    if not (kits or situation.record.games_in("endless")):
        kits = [kit for kit in situation.record.kits if kit != STANDARD]
    if not kits:
        return None
    return Suggestion(f"try your new {KITS[kits[-1]].title} kit in Endless", "Endless")


def _keep_the_streak(situation: Situation) -> Suggestion | None:
    streak = situation.progress.streak
    if not (streak and streak.last < situation.today and streak.days_on(situation.today)):
        return None
    return Suggestion(f"play today's Daily, for a streak of {streak.days + 1} days", "Daily")


def _reach_the_next_land(situation: Situation) -> Suggestion | None:
    ahead = [*LANDS.values()][(situation.progress.reached - 1) // LAND_LEVELS + 1 :]
    if situation.record.last_game != CAMPAIGN.name or not ahead:
        return None
    return Suggestion(f"reach the {ahead[0]} in the Campaign", "Campaign")


def _earn_the_nearest_feat(situation: Situation) -> Suggestion | None:
    """A newcomer is spared it."""
    feat = situation.record.nearest_feat(situation.record.last_game)
    if not (feat and situation.record.games):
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
    situation = Situation(profile.record(), profile.progress(), earned, date.fromisoformat(day))
    return next(filter(None, (rule(situation) for rule in RULES)), None)
