"""The help with last bricks and trapped balls."""

from copy import deepcopy
from unittest.mock import patch

import pytest

from termbreak.breakout import Command
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.endgame_help import (
    LIGHT_UP_WITH_FEW,
    LIGHT_UP_WITH_MANY,
    OPEN_WITH_FEW,
    OPEN_WITH_MANY,
    EndgameHelp,
)
from termbreak.breakout.events import BrickHit
from termbreak.breakout.measures import ticks
from termbreak.breakout.trial import STUCK_SECONDS, play_out
from tests.breakout.scenes import check_invariants, flying, rising_under, run, scene

MANY = "7 7 7 7 7 7 7 7\n"
SEALED = ". W W W\n. W 1 W\n. W W W"
CAGE = """
    1 . . . . . . . . . . . . .
    . . . . . W W W W
    . . . . . W . . W
    . . . . . W . . W
    . . . . . W W W W
"""


def ticks_until(game, condition):
    """The ball hangs in the open, so that it hits nothing."""
    for tick in range(1, ticks(60)):
        game.field.endgame_help.tick(game.field.wall, [flying(35, 30)])
        if condition(game.field.endgame_help):
            return tick
    return None


@pytest.mark.parametrize(("text", "wait"), [("1", LIGHT_UP_WITH_FEW), (MANY, LIGHT_UP_WITH_MANY)])
def test_a_beacon_is_lit_after_a_drought(text, wait):
    assert ticks_until(scene(text), lambda endgame_help: endgame_help.lit_brick is not None) == wait


@pytest.mark.parametrize(
    ("text", "wait"), [("1\n. W", OPEN_WITH_FEW), (MANY + "W", OPEN_WITH_MANY), (MANY, None)]
)
def test_stone_opens_after_a_drought(text, wait):
    assert ticks_until(scene(text), lambda endgame_help: endgame_help.open_ticks) == wait


def test_stone_is_solid_while_other_bricks_can_be_reached():
    game = scene(SEALED + " . . . . 1", rising_under(2))
    run(game, 0.5)
    assert game.bricks_left == 2
    assert game.balls[0].dy > 0


def test_stone_opens_as_soon_as_only_sealed_bricks_are_left():
    game = scene(SEALED + " . . . . 1", rising_under(8), rising_under(2, y=25))
    run(game, 1)
    assert game.won


def test_a_caged_ball_is_let_out_and_stone_closes_behind_it():
    game = scene(CAGE, flying(35, 6, dx=0.5))
    game.field.endgame_help.lit_brick = 0
    with patch("termbreak.breakout.endgame_help.OPEN_WITH_FEW", ticks(60)):
        run(game, 5)
        assert not game.field.endgame_help.open_ticks
        for _ in range(ticks(6)):
            game.step(Command())
            check_invariants(game)
            if game.field.serving or game.balls[0].y > 20:
                break
        assert game.balls[0].y > 20
        game.field.balls = [flying(60, 30)]
        assert ticks_until(game, lambda endgame_help: not endgame_help.open_ticks) <= ticks(2)


def test_stone_does_not_close_on_a_ball():
    game = scene(MANY + "W")
    game.field.endgame_help.open_ticks = 1
    game.field.endgame_help.tick(game.field.wall, [flying(2.5, 3)])
    assert game.field.endgame_help.open_ticks
    game.field.endgame_help.tick(game.field.wall, [flying(2.5, 9)])
    assert not game.field.endgame_help.open_ticks


def test_a_returned_ball_reaches_a_beacon_in_the_far_top_corner():
    ball = flying(50, 37, dx=0.4)
    ball.returned = True
    game = scene("1" + "\n." * 17, ball)
    game.field.endgame_help.lit_brick = 0
    assert BrickHit(0, "1", True, 250) in run(game, 2.5)


def test_a_ball_that_the_player_has_not_returned_gets_no_help():
    helped = scene("1", flying(50, 37, dx=0.4))
    alone = deepcopy(helped)
    helped.field.endgame_help.lit_brick = 0
    run(helped, 1)
    run(alone, 1)
    assert helped.balls == alone.balls


def test_help_does_not_save_a_falling_ball():
    ball = flying(60, 30, up=False)
    ball.returned = True
    game = scene(SEALED, ball)
    game.field.endgame_help.lit_brick = 16
    run(game, 1)
    assert (game.lives, game.bricks_left) == (3, 1)


@pytest.mark.parametrize(
    "text",
    [
        SEALED,
        "1 1 1\n" + "W " * 14,
        # Open by the map, but the passage is no taller than the ball.
        "W " * 14 + "\n1\n" + "W " * 13 + "\n." * 12,
    ],
)
def test_no_level_traps_the_player(text):
    game, pilot = scene(text), Autopilot(1)
    while not game.over and game.tick < ticks(90):
        pilot.play(game)
        check_invariants(game)
    assert game.won


def test_a_trial_gives_up_on_a_level_that_cannot_be_cleared():
    with patch.object(EndgameHelp, "_work_stone"), patch.object(EndgameHelp, "note_wall"):
        trial = play_out(scene(SEALED))
    assert (trial.cleared, trial.longest_without_hit) == (False, STUCK_SECONDS)
