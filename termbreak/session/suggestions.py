"""What the start screen suggests doing next: the first rule that has something to say."""

from datetime import date
from typing import NamedTuple

from termbreak.breakout.content.lands import LAND_LEVELS, LANDS
from termbreak.session.profile import Profile
from termbreak.storage.player.progress import Progress


class Suggestion(NamedTuple):
    """Something to do, and the start screen's item that leads there."""

    words: str
    label: str


class Standing(NamedTuple):
    """All that the rules may look at."""

    progress: Progress
    today: date


def _keep_the_streak(standing: Standing) -> Suggestion | None:
    streak = standing.progress.streak
    if not (streak and streak.last < standing.today and streak.days_on(standing.today)):
        return None
    return Suggestion(f"play today's Daily, for a streak of {streak.days + 1} days", "Daily")


def _reach_the_next_land(standing: Standing) -> Suggestion | None:
    reached = standing.progress.reached
    ahead = [*LANDS.values()][(reached - 1) // LAND_LEVELS + 1 :]
    if reached == 1 or not ahead:
        return None
    return Suggestion(f"reach the {ahead[0]} in the Campaign", "Campaign")


RULES = (_keep_the_streak, _reach_the_next_land)


def suggestion_for(profile: Profile, day: str) -> Suggestion | None:
    standing = Standing(profile.progress(), date.fromisoformat(day))
    return next(filter(None, (rule(standing) for rule in RULES)), None)
