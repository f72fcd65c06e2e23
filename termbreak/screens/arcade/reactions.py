"""The keys that send a reaction."""

from termbreak.screens.widgets.hints import Hint
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.social_messages import REACTIONS, React


class ReactionKeys:
    """The number keys, for a watcher or a rival who has not turned reactions off."""

    def __init__(self, server: ServerConnection) -> None:
        self._server = server

    def hints(self) -> list[Hint]:
        if self._server.opt_outs.reactions:
            return []
        return [(str(key), label) for key, label in enumerate(REACTIONS, 1)]

    def press(self, name: str) -> None:
        for number, (key, _) in enumerate(self.hints()):
            if key == name:
                self._server.send(React(number))
