"""What blessed knows about the terminal. Every use of its private names is in this file."""

import os
from unittest.mock import patch

import blessed
from blessed._capabilities import TermcapResponse
from blessed.keyboard import get_keyboard_codes, get_keyboard_sequences

from termbreak.display.events import NAMED_KEYS
from termbreak.terminal import environment

_RENAMED = {"pgup": "pageup", "pgdown": "pagedown"}


class Description(blessed.Terminal):
    """A `blessed.Terminal` that asks the terminal nothing: each question can take seconds."""

    def __init__(self, kind: str | None = None) -> None:
        # Under NO_COLOR blessed would not even move the cursor.
        hidden = {"NO_COLOR": ""}
        if environment.is_basic() or environment.multiplexer() == "screen":
            hidden["COLORTERM"] = ""  # inherited from a terminal further out
        with patch.dict(os.environ, hidden):
            super().__init__(kind, force_styling=True, _xtgettcap_data=TermcapResponse(False))
        if environment.colour_refused():
            self.number_of_colors = 0
        self.color_distance_algorithm = "cie76"  # quicker than the default
        if not self.cup.startswith("\x1b["):
            raise environment.NoTerminal(f"TERM={self.kind} needs --driver curses")

    def detect_term_program(self, timeout: float = 0, force: bool = False) -> str:
        return ""

    def has(self, flag: str) -> bool:
        return bool(self._jinxed_term.tigetflag(flag) > 0)

    def key_names(self) -> dict[str, str]:
        """The game's name for each sequence that is one of its named keys."""
        codes = get_keyboard_codes()
        names = {
            sequence: codes.get(code, "").removeprefix("KEY_").lower()
            for sequence, code in get_keyboard_sequences(self).items()
        }
        names = {sequence: _RENAMED.get(name, name) for sequence, name in names.items()}
        return {sequence: name for sequence, name in names.items() if name in NAMED_KEYS}
