"""Nudges and taps through the real program. Where the paddle ends is read from the save."""

import pytest

from termbreak.screens.play.steering.controls import TAP_CELLS
from termbreak.storage.formats.save import read_save
from termbreak.storage.games.saves import Saves
from tests.e2e.harness import LEFT

GAME = "--difficulty", "extreme", "--seed", "1"
START = 35


def cells_moved(game, keys):
    """The first hit comes long after any press has had its effect."""
    game.wait_for("Ready")
    game.send(keys + " ")
    game.wait_until_gone("Score 0")
    game.send("q")
    game.wait_for_exit()
    (path,) = Saves(game.data_dir).games()
    return round(read_save(path)[0].paddle_x - START, 1)


@pytest.mark.parametrize(
    ("term", "keys"),
    [("xterm-256color", "\x1b[1;2D"), ("rxvt", "\x1b[d"), ("xterm-256color", ",")],
    ids=["xterm", "rxvt", "comma"],
)
def test_a_nudge_moves_one_cell(play, driver, term, keys):
    assert cells_moved(play(*GAME, "--driver", driver, env={"TERM": term}), keys) == -1


def test_a_nudge_moves_one_cell_with_releases(play):
    game = play(*GAME, kitty=True)
    game.wait_for(lambda: game.kitty_flags[-1])
    assert cells_moved(game, "\x1b[1;2C\x1b[1;2:3C") == 1


def test_tap_steering_is_a_flag(play):
    assert cells_moved(play(*GAME, "--steering", "tap"), LEFT) == -TAP_CELLS
