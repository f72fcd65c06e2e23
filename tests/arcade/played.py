"""Games played to their end in an arcade, and its host's commands."""

from pathlib import Path

from termbreak.arcade.score_cache import read_whole
from termbreak.breakout import Command
from termbreak.breakout.content.modes import MODES
from termbreak.cli import main
from termbreak.screens.panels.result import ResultPanel
from tests.storage.recorded_games import drive

RELEASED = Path(__file__).parents[1] / "samples" / "arcade-1-played"


def finish(arcade, visit, setup=None, points=0):
    """Play a game to its result panel. Without a setup it is lost, with about these points."""
    screen = visit.open(
        visit.routes.play(setup) if setup else visit.routes.play_mode(MODES["classic"], "extreme")
    )
    if setup:
        drive(screen.session)
    screen.game.score += points
    while not screen.session.over:
        screen.session.step(Command(-32, serve=True))
    arcade.run_until(lambda: isinstance(visit.top, ResultPanel))
    arcade.run(1.5)
    return screen.session.result


def host(arcade, *words):
    status = main(["serve", *words, "--data-dir", str(arcade.folder)])
    arcade.score_cache.adopt(read_whole(arcade.folder))
    return status
