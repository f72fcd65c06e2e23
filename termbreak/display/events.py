"""What a console reports to the screens."""

from typing import Literal, NamedTuple

# Where there is no kitty protocol to name the physical key, a Cyrillic layout still plays.
_LATIN = dict(zip("йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm", strict=True))
NAMED_KEYS = (
    *("left", "right", "up", "down", "home", "end", "pageup", "pagedown"),
    *("space", "enter", "escape", "tab", "backspace", "delete"),
)
CTRL = "ctrl-"  # starts the name of a chord, such as ctrl-s
LONGEST_PASTE = 4000  # characters; enough for any one level, as text or as a code


class Key(NamedTuple):
    """A key that was pressed."""

    name: str  # one of NAMED_KEYS, one lower-case character, or a chord
    text: str = ""  # what it types
    repeat: bool = False  # known to be an auto-repeat
    tracked: bool = False  # a Release will follow
    shift: bool = False  # Shift is down; only for keys that type nothing, such as the arrows


class Release(NamedTuple):
    """A key that was let go."""

    name: str


class Mouse(NamedTuple):
    """A move or a click of the mouse."""

    x: int
    y: int
    click: bool = False
    item: int | None = None  # the hotspot under the pointer, which the loop fills in
    drag: bool = False  # it moved with the left button down


class Paste(NamedTuple):
    """Text that was pasted or composed. It never acts as keys."""

    text: str  # printable but for "\n" and "\t", and cut to LONGEST_PASTE


class Interruption(NamedTuple):
    """Something that kept the player from playing.

    The window was resized, lost focus or was suspended, or a frozen link has just come back.
    """

    cause: Literal["resize", "focus", "suspend", "link"]


class Redraw:
    """A call to draw again, since the look has changed or there is news. Play goes on."""


Event = Key | Release | Mouse | Paste | Interruption | Redraw


def key_name(char: str) -> str:
    """The name of the key that types `char`, whatever the case or layout."""
    lower = char.lower()[:1]  # İ lowers to two
    return "space" if char == " " else _LATIN.get(lower, lower)
