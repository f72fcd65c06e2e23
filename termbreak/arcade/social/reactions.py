"""Passes on set reactions, at a limited rate."""

from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.arcade.matches import Matches
from termbreak.arcade.social.recent import Recent
from termbreak.session.arcade.messages import QuietLine
from termbreak.session.arcade.social_messages import REACTIONS

SENDER_SECONDS = 6  # between one person's reactions
PLAYER_SECONDS = 6  # between those that one player gets from watchers, however many they are


class Reactions:
    """Shows a reaction to its sender, to the player whom it is for, and to their watchers."""

    def __init__(self, present: list[ConnectedVisit], matches: Matches) -> None:
        self._present = present
        self._matches = matches
        self._senders: Recent[str] = Recent(SENDER_SECONDS)
        self._players: Recent[ConnectedVisit] = Recent(PLAYER_SECONDS)

    def pass_on(self, who: ConnectedVisit, number: int, now: float) -> None:
        rival = self._matches.rival_of(who)
        player = rival or next((it for it in self._present if who in it.audience), None)
        if not player or number not in range(len(REACTIONS)) or who.opt_outs.reactions:
            return
        if not self._senders.add(who.sender, now):
            return
        if player.opt_outs.reactions:
            who.tell(QuietLine(f"{player.person.name} has turned reactions off"))
        elif not rival and not self._players.add(player, now):
            who.tell(QuietLine("Someone else has just reacted. Try again in a moment"))
        else:
            line = QuietLine(f"{who.person.name}: {[*REACTIONS.values()][number]}")
            for each in {who, player, *player.audience}:
                if not each.opt_outs.reactions:
                    each.tell(line)
