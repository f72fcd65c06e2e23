"""A visit, as the rest of the arcade knows it."""

from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from typing import Protocol

from termbreak.session.activity import Activity
from termbreak.session.arcade.messages import Person, ToVisit, packed
from termbreak.storage.arcade.opt_outs import OptOuts

KEEPALIVE_SECONDS = 1  # of silence, after which a client is asked whether it is there
SILENT_SECONDS = 3  # after which its link counts as frozen


class VisitHandle(Protocol):
    """Sends messages to a visit, or ends it."""

    def send(self, data: bytes, droppable: bool = False) -> None:
        """Queue packed messages. `droppable` ones are dropped if the visit has fallen behind."""

    def dismiss(self, reason: str) -> None:
        """End it, with its game saved, and tell the visitor why."""

    @property
    def heard_at(self) -> float:
        """When the client last sent anything, if only the answer to a keepalive."""


@dataclass(eq=False)
class ConnectedVisit:
    """The server's record of one visit: who it is, what they do, and who watches."""

    handle: VisitHandle
    address: str
    key: str  # its fingerprint; a guest has none
    person: Person  # one without a name is not shown to others
    folder: Path
    leaves_at: float  # unless the player uses a key or the mouse
    seated: bool = True  # or else it only prints a report, and has no name
    warned: int = 0  # the seconds that it was last told it has left; 0 without a warning
    reported_at: float = 0.0  # when it last said what it is doing
    came_at: float = 0.0
    input_at: float | None = None  # when the player last used a key or the mouse
    doing_since: float = 0.0
    frames_missed: float = 0.0  # the share of them, as last reported
    frames_reported_at: float = -inf
    watching: str = ""  # a name, in lower case
    audience: list["ConnectedVisit"] = field(default_factory=list)
    opt_outs: OptOuts = field(default_factory=OptOuts)

    @property
    def activity(self) -> Activity:
        return self.person.activity

    @property
    def sender(self) -> str:
        """Who it is, for a limit on what one person sends. A guest can take any name."""
        return str(self.folder) if self.key else self.address

    @property
    def idle_since(self) -> float:
        return self.came_at if self.input_at is None else self.input_at

    def is_frozen(self, now: float) -> bool:
        return now > self.handle.heard_at + SILENT_SECONDS

    def tell(self, message: ToVisit) -> None:
        self.handle.send(packed(message))
