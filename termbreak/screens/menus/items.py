"""The items of a start screen, and the key that each gets."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from termbreak.screens.screen import Move
from termbreak.session.prefs import Prefs

_KEPT_FREE = "csg"  # for Continue and the switches, which come and go


class MenuItem(NamedTuple):
    """One thing to choose on the start screen."""

    label: str
    blurb: str
    choose: Callable[[], Move]
    key: str = ""  # a character, or the action whose binding it shares
    letters: str = ""  # without a `key`, it gets the first of these that is free
    game: str = ""  # the mode that it plays, or "quest"


class Column(NamedTuple):
    """A group of menu items under a heading."""

    heading: str
    items: list[MenuItem]


def keys_of(items: Sequence[MenuItem], prefs: Prefs) -> dict[str, str]:
    """By label. A letter that the player has bound is not free: it may be held as a game ends."""
    keys = {it.label: prefs.key(it.key) if len(it.key) > 1 else it.key for it in items if it.key}
    # All first choices are served before any second one, so that one binding moves one key.
    for choices in (slice(1), slice(None)):
        for item in items:
            for letter in item.letters[choices]:
                taken = letter in _KEPT_FREE or letter in keys.values() or prefs.action(letter)
                if not taken:
                    keys.setdefault(item.label, letter)
    return keys
