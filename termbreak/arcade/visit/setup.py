"""All that a visit's process starts from."""

from pathlib import Path
from typing import NamedTuple

from termbreak.arcade.key_advice import Advice
from termbreak.arcade.visit.commands import Request
from termbreak.session.arcade.messages import Lobby, Person


class VisitSetup(NamedTuple):
    """What the server passes to a new visit's process."""

    request: Request
    variables: dict[str, str]
    arcade: Path
    folder: Path  # the visitor's own
    allowance: int  # bytes
    player: str  # as on the board
    guest: bool
    me: Person  # without a name at a key's first visit
    offer: str  # the name to suggest to a new player
    lobby: Lobby
    advice: Advice
    has_terminal: bool = True
