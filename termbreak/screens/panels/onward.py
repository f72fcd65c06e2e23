"""A way on from a game's result."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.screens.screen import Move


class Onward(NamedTuple):
    """A key that leads to another game, such as a run from the land that this one reached."""

    key: str
    hint: str
    start: Callable[[], Move]
