"""What blessed knows about the terminal: its capabilities, colours and keys."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import blessed
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences

from termbreak.display.events import NAMED_KEYS
from termbreak.terminal import environment
from termbreak.terminal.input.shifted_arrows import with_shifted_arrows
from termbreak.terminal.output import term_types

_RENAMED = {"pgup": "pageup", "pgdown": "pagedown"}
_TRUE_COLOUR = 1 << 24


class Description(blessed.Terminal):
    """A `blessed.Terminal` on no stream, so that it asks nothing: a question can take seconds."""

    def __init__(self, kind: str | None = None) -> None:
        name = kind or environment.term_name()
        entry = term_types.entry_for(name) if name and not term_types.is_known(name) else None
        ignored = ["NO_COLOR"]  # under which blessed would not even move the cursor
        if environment.is_basic() or environment.multiplexer() == "screen":
            ignored.append("COLORTERM")  # inherited from a terminal further out
        with _unset(ignored):
            super().__init__(
                term_types.stand_in(name) if entry else kind, io.StringIO(), force_styling=True
            )
        if not self.cup.startswith("\x1b[") or (entry and not entry.ansi):
            raise environment.NoTerminal(f"TERM={name} needs --driver curses")
        self._flags = entry.flags if entry else term_types.flags_of(self.kind)
        self._shifted_arrows = (entry and entry.shifted_arrows) or (str(self.kLFT), str(self.kRIT))
        if entry and not (entry.colours and self.number_of_colors == _TRUE_COLOUR):
            self.number_of_colors = _counted_by_blessed(entry.colours)
        self.color_distance_algorithm = "cie76"  # quicker than the default

    def detect_term_program(self, *_: object, **__: object) -> str:
        """Skip the detection. blessed needs it only to measure text, which it never does here."""
        return ""

    def _Terminal__init__capabilities(self) -> None:
        """Skip 20 ms of compiling patterns, which blessed also needs only to measure text."""

    def _Terminal__init__keyboard_state(self) -> None:
        """Skip the tables with which blessed reads keys, which it never does here."""

    def _Terminal__init__keycodes(self) -> None:
        """Skip the rest of those tables."""

    def has(self, flag: str) -> bool:
        """Whether the terminal has this one of `term_types.FLAGS`."""
        return flag in self._flags

    def key_names(self) -> dict[str, str]:
        """The game's name for each sequence that is one of its named keys."""
        named, sequences = _names_by_code(), get_keyboard_sequences(self)
        names = {sequence: named[code] for sequence, code in sequences.items() if code in named}
        return with_shifted_arrows(names, *self._shifted_arrows)


@cache
def _names_by_code() -> dict[int, str]:
    names = {code: it.removeprefix("KEY_").lower() for code, it in get_keyboard_codes().items()}
    names = {code: _RENAMED.get(name, name) for code, name in names.items()}
    return {code: name for code, name in names.items() if name in NAMED_KEYS}


def _counted_by_blessed(colours: int) -> int:
    return max(count for count in (0, 8, 16, 256, _TRUE_COLOUR) if count <= colours)


@contextmanager
def _unset(variables: list[str]) -> Iterator[None]:
    before = {name: os.environ.pop(name) for name in variables if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(before)
