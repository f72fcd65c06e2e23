"""The play options of a level that is tried from the editor. Every way out leads back there."""

from collections.abc import Callable

from termbreak.breakout.game import Game
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.display.text import clock
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.play.options import PlayOptions, QuitKey
from termbreak.screens.screen import Move, Pop

_CAPTION = Caption("Test play")


def playtest_options(game: Game, say: Callable[[str], None]) -> PlayOptions:
    """`say` shows a line in the editor."""

    def leave() -> Move:
        if game.tally:
            say(f"You cleared it in {clock(game.tally.play_ticks / TICKS_PER_SECOND)}.")
        return Pop()

    way_back = QuitKey("Back to the editor", leave, hint="back to the editor", by_escape=True)
    return PlayOptions(lambda: _CAPTION, lambda quiet_ticks: leave(), way_back, public=False)
