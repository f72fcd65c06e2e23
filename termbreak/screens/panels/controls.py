"""What teaches the controls: a tip in a newcomer's first game, and the legend's page of keys."""

from termbreak.breakout.measures import ticks
from termbreak.screens.widgets.hints import key_label
from termbreak.session.prefs import Prefs
from termbreak.session.profile import Profile

# From a game's start. A terminal that does report releases has said so before the tip would appear.
APPEARS, COUNTS_AS_READ, GOES = ticks(0.7), ticks(3), ticks(12)
_MEANINGS = {
    "left": "move left",
    "right": "move right",
    "nudge-left": "nudge left, as does Shift with the arrow",
    "nudge-right": "nudge right",
    "stop": "stop the paddle",
    "serve": "serve, or skip a wait",
    "pause": "pause, for settings and a restart",
    "legend": "this legend",
    "scores": "high scores",
    "quit": "quit",
}


class ControlsTip:
    """Two lines on the field, shown once, where the terminal reports no key releases."""

    def __init__(self, prefs: Prefs, profile: Profile) -> None:
        self.lines: tuple[str, ...] = ()
        self._prefs = prefs
        self._profile = profile
        self._age = 0

    def tick(self) -> None:
        self._age += 1
        if self._age == APPEARS:
            needed = not (self._prefs.terminal.releases or self._profile.progress().knows_controls)
            self.lines = _lines(self._prefs) if needed else ()
        elif self._age == COUNTS_AS_READ and self.lines:
            self._profile.note_controls_taught()
        elif self._age == GOES:
            self.lines = ()


def what_a_key_does(prefs: Prefs) -> str:
    """In the steering scheme that is in force, on this terminal."""
    scheme = prefs.settings.steering
    if scheme == "glide":
        return f"A tap sets the paddle gliding, and {key_label(prefs.key('stop'))} stops it."
    if scheme == "hold" and prefs.terminal.releases:
        return "The paddle moves for as long as a key is down."
    distance = "a brick and a half" if scheme == "tap" else "one brick"
    return f"A tap moves the paddle {distance}. Hold the key to run."


def key_list(prefs: Prefs) -> list[tuple[str, str]]:
    """The keys as they are bound now, each with what it does."""

    def bound(action: str) -> str:
        return " ".join(map(key_label, prefs.settings.keys[action]))

    keys = [(bound(action), meaning) for action, meaning in _MEANINGS.items()]
    mouse = [("Mouse", "steer exactly; a click serves")] if prefs.look.mouse else []
    return [*mouse, *keys, ("Ctrl-L", "repaint the screen")]


def _lines(prefs: Prefs) -> tuple[str, ...]:
    left, right = (key_label(prefs.key(action)) for action in ("nudge-left", "nudge-right"))
    mouse = "The mouse is exact. " if prefs.look.mouse else ""
    return what_a_key_does(prefs), f"{mouse}The keys {left} and {right} nudge it a little."
