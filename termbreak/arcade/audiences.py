"""Who watches whom."""

from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.session.activity import Doing
from termbreak.session.arcade.messages import QuietLine, WatcherCount


class Audiences:
    """Keeps each visit's audience to those who ask for it and are allowed."""

    def __init__(self, present: list[ConnectedVisit]) -> None:
        self._present = present

    def featured(self) -> dict[str, ConnectedVisit]:
        """Of one player's visits, the newest that can be watched, or else the newest."""
        featured: dict[str, ConnectedVisit] = {}
        for who in self._present:
            name = who.person.name.lower()
            shown = featured.get(name)
            if name and (not shown or who.activity.watchable >= shown.activity.watchable):
                featured[name] = who
        return featured

    def assign(self, new_watcher: ConnectedVisit | None = None) -> None:
        """Tell players whose watchers changed. `new_watcher`'s is always told, to send a frame."""
        featured = self.featured()
        audiences: dict[ConnectedVisit, list[ConnectedVisit]] = {who: [] for who in self._present}
        for watcher in self._present:
            player = featured.get(watcher.watching)
            if player and not self.is_closed(player):
                audiences[player].append(watcher)
            elif player and watcher in player.audience:
                watcher.tell(QuietLine(f"{player.person.name}'s game is now closed to watchers"))
        for player, audience in audiences.items():
            if audience != player.audience or new_watcher in audience:
                player.audience = audience
                player.tell(WatcherCount(len(audience)))

    def is_closed(self, who: ConnectedVisit) -> bool:
        """A match shows both sides, so either player's wish holds for it."""
        if who.activity.doing is Doing.IN_MATCH:
            rivals = (it for it in self._present if it.person.name == who.activity.subject)
            if any(rival.opt_outs.watchers for rival in rivals):
                return True
        return who.opt_outs.watchers
