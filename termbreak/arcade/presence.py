"""A visit, as the rest of the arcade knows it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from termbreak.session.arcade.messages import Doing, Person, ToVisit, packed


class Door(Protocol):
    """The way to a visit."""

    def send(self, data: bytes, droppable: bool = False) -> None:
        """What is `droppable` is not kept for a visit that has fallen behind."""

    def dismiss(self, reason: str) -> None:
        """End it, with its game saved, and tell the visitor why."""

    def mind_link(self, closely: bool) -> None:
        """In a match a dead link must be noticed soon."""


@dataclass(eq=False)
class Presence:
    door: Door
    address: str
    key: str  # its fingerprint; a guest has none
    person: Person  # one without a name is not shown to others
    folder: Path
    leaves_at: float  # unless the player stirs
    watching: str = ""  # a name, in lower case
    audience: list["Presence"] = field(default_factory=list)

    @property
    def doing(self) -> Doing:
        return self.person.doing

    def tell(self, message: ToVisit) -> None:
        self.door.send(packed(message))
