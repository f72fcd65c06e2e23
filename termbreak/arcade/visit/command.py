"""What an entry in the table of `ssh HOST WORDS` commands says."""

from collections.abc import Callable
from enum import Enum, auto
from importlib import import_module
from typing import Any, NamedTuple

END_OF_INPUT = b"\x04"  # Ctrl-D, which stands for it on a pseudo-terminal


class Kind(Enum):
    """Where a command runs, and so what its function is called with."""

    # In a visit, on a terminal: (Request, ArcadeRoutes) -> the screen above the start screen.
    SCREEN = auto()
    # In a visit that plays by reading and printing lines: (TextVisit) -> None.
    DIALOGUE = auto()
    # In a visit that prints and ends: (TextVisit) -> None. It may raise `Failure`.
    REPORT = auto()
    # In the server, which must not be kept waiting: (ServerCall) -> text. It may raise `Refusal`,
    # or return a coroutine that gives the text later.
    SERVER = auto()


class Argument(NamedTuple):
    """A word that may follow a command."""

    label: str  # in the usage text
    accepts: Callable[[str], bool]
    required: bool = False
    secret: bool = False  # it keeps its letter case, and stays out of the log


class SshCommand(NamedTuple):
    """One thing that a client may ask for."""

    words: str
    kind: Kind
    runs: str  # "module:function" in `termbreak.arcade`; by name, as the server loads no screens
    about: str = ""  # ends its line of the usage text
    arguments: tuple[Argument, ...] = ()
    takes_json: bool = False
    needs_key: bool = False
    takes_code: bool = False  # with its code, it is open to a key that is not a member's

    @property
    def needs_terminal(self) -> bool:
        return self.kind is Kind.SCREEN

    @property
    def seated(self) -> bool:
        """Whether it holds a seat among the players, and is shown in the lobby."""
        return self.kind in (Kind.SCREEN, Kind.DIALOGUE)

    @property
    def function(self) -> Callable[..., Any]:
        module, name = self.runs.split(":")
        function: Callable[..., Any] = getattr(import_module(f"termbreak.arcade.{module}"), name)
        return function

    def accepts(self, given: list[str]) -> bool:
        least = sum(argument.required for argument in self.arguments)
        return least <= len(given) <= len(self.arguments) and all(
            argument.accepts(word) for argument, word in zip(self.arguments, given, strict=False)
        )
