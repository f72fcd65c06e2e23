"""The choice of whom to play a match against."""

from collections.abc import Callable
from functools import partial

from termbreak.screens.arcade.question import NameQuestion
from termbreak.screens.screen import Move, Pop, Replace, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.storage.arcade.accounts import NAME_RULE, is_name


def rival_choice(
    server: ServerConnection,
    waiting: Callable[[str], Screen],
    challenge: Callable[[str], Screen],
    bot: Callable[[], Move],
    races: list[Choice],
) -> Screen:
    """`waiting` is given a room, and `challenge` a person's name."""

    def enter(room: str) -> Move | str:
        return Replace(waiting(room)) if is_name(room) else NAME_RULE

    words = "Agree on a room's name with your friend. The first two in it play each other."
    room = NameQuestion("Room", words, "", enter, ("back", Pop()))
    anyone = "someone is waiting" if server.lobby.challengers else "the next who asks"
    choices = [
        Choice("Anyone", anyone, lambda: Replace(waiting(""))),
        Choice("Challenge", "someone who is here", lambda: Replace(_people(server, challenge))),
        Choice("A room", "agreed with a friend", lambda: Replace(room)),
        Choice("The bot", "not rated", lambda: Pop(bot)),
        *races,
    ]
    return ChoicePanel("Versus", choices)


def _people(server: ServerConnection, challenge: Callable[[str], Screen]) -> Screen:
    def choose(name: str) -> Move:
        return Replace(challenge(name))

    people = sorted(server.lobby.people, key=lambda it: it.name.lower())
    choices = [
        Choice(it.name, it.activity.description, partial(choose, it.name))
        for it in people
        if it.name != server.me.name and not it.opt_outs.challenges
    ]
    if not choices:
        return Notice("Challenge", "Nobody else here takes challenges just now.")
    return ChoicePanel("Challenge", choices)
