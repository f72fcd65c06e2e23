"""Notices a player who has gone. mosh, a far tmux and the curses driver hide a frozen link."""

from termbreak.breakout.events import LifeLost
from termbreak.breakout.frame import Frame
from termbreak.breakout.measures import ticks

LONG_SILENCE = ticks(5)


class AbsenceCheck:
    """Decides at each lost life whether the player is still there."""

    def __init__(self) -> None:
        self.absent = False  # the next ball must wait for a key
        self._silent_ticks = 0
        self._heard_since_serve = False
        self._serving = True

    def hear(self) -> None:
        """A key or the mouse has been used."""
        self.absent, self._silent_ticks = False, 0
        self._heard_since_serve = not self._serving

    def watch(self, frame: Frame, serving: bool) -> None:
        """Call after each step."""
        self._silent_ticks += 1
        if frame.events and any(isinstance(event, LifeLost) for event in frame.events):
            self.absent = not self._heard_since_serve or self._silent_ticks >= LONG_SILENCE
        self._serving = serving
        if serving:
            self._heard_since_serve = False
