"""Who leaves a full arcade so that a newcomer can have a place."""

from collections.abc import Collection, Iterator

from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.session.activity import Doing

IDLE_SECONDS = 30  # without a key, after which a watcher counts as idle
REPLACED = "There was room for only one, so your newer window has the place."
GAVE_WAY = "The arcade is full, so your place as a watcher went to someone who wants to play."


def who_could_leave(
    seated: Collection[ConnectedVisit], keys: Collection[str], to_watch: bool, now: float
) -> Iterator[tuple[ConnectedVisit, str]]:
    """With what to tell each: the newcomer's own visits, then watchers, the longest idle first."""
    yield from ((who, REPLACED) for who in seated if who.key in keys)
    if not to_watch:
        idle = [who for who in seated if _is_idle_watcher(who, now)]
        yield from ((who, GAVE_WAY) for who in sorted(idle, key=lambda who: who.idle_since))


def _is_idle_watcher(who: ConnectedVisit, now: float) -> bool:
    """One who has never pressed a key is idle from the start."""
    idle = who.input_at is None or now >= who.input_at + IDLE_SECONDS
    return idle and who.activity.doing is Doing.WATCHING
