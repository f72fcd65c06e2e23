"""The line that shows a challenge, and the keys that answer it."""

from time import monotonic

from termbreak.display.canvas import Canvas
from termbreak.screens.widgets.announcement import draw_announcement
from termbreak.session.arcade.social_messages import Challenged

# No action of a game can be bound to a chord.
ACCEPT, DECLINE = "ctrl-y", "ctrl-n"
SECONDS_IN_PLAY = 8  # after which a moving game gets its status row back


class ChallengeLine:
    """Shows a challenge for as long as it stands, but only for a moment under a moving game."""

    def __init__(self) -> None:
        self._challenged = Challenged()
        self._since = 0.0

    def draw(self, canvas: Canvas, challenged: Challenged, in_play: bool) -> None:
        if challenged is not self._challenged:
            self._challenged, self._since = challenged, monotonic()
        if challenged.name and not (in_play and monotonic() > self._since + SECONDS_IN_PLAY):
            keys = "Ctrl-Y accepts · Ctrl-N declines"
            draw_announcement(canvas, f"{challenged.name} challenges you · {keys}")
