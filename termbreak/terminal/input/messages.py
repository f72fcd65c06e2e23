"""What a port reports to its console: the screens' events, and some for the console itself."""

from enum import Enum, auto
from typing import NamedTuple

from termbreak.display.events import CTRL, Event, Key


class Control(Enum):
    """A signal, control key or reply that the console handles itself."""

    INTERRUPT = auto()
    QUIT = auto()
    SUSPEND = auto()  # Ctrl-Z, which stops the whole job
    STOP = auto()  # SIGTSTP, which was sent to this process
    CONTINUED = auto()
    REPAINT = auto()
    RESIZED = auto()
    HUNG_UP = auto()
    IDENTIFIED = auto()  # the reply to a request for device attributes
    HAS_KITTY_KEYS = auto()


class Position(NamedTuple):
    """Where the cursor is, counted from zero. As a message, the reply to a probe."""

    x: int
    y: int


class Identity(NamedTuple):
    """What the terminal says that it is."""

    name: str


class CellSize(NamedTuple):
    """The size of a cell in pixels, as the terminal reports it."""

    width: int
    height: int


TerminalMessage = Event | Control | Position | Identity | CellSize
# What Ctrl does with each of these keys.
CONTROL_KEYS: dict[str, TerminalMessage] = {
    # Not A or B, which screen and tmux take, nor H, I, J or M, which are Backspace, Tab and Enter.
    **{letter: Key(CTRL + letter) for letter in "defgknopqrstuvwxy"},
    "c": Control.INTERRUPT,
    "\\": Control.QUIT,
    "z": Control.SUSPEND,
    "l": Control.REPAINT,
}


def control_for(char: str) -> list[TerminalMessage]:
    """What a control character, such as the one that Ctrl-C types, stands for."""
    key = chr(ord(char) + ord("@")).lower() if len(char) == 1 and char < " " else ""
    return [CONTROL_KEYS[key]] if key in CONTROL_KEYS else []
