"""A solid wall, and single things that a ball can be made to do before it."""

from termbreak.breakout import Command
from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.measures import COLUMNS, ticks
from tests.breakout.scenes import CHAINED, flying, rising_under, scene

ROWS = 6
LOWEST = (ROWS - 1) * COLUMNS + 6  # a brick in the middle of the bottom row


def served(perks, brick="7", **setup):
    """A solid wall, and a ball that has just left the paddle."""
    game = scene("\n".join([f"{brick} " * COLUMNS] * ROWS), mode=CHAINED, **setup)
    game.field.hold(*perks)
    game.step(Command(serve=True))
    game.field.warming = 0
    return game


def fly(game, ball, returned=True):
    """One tick with that ball alone."""
    ball.returned, game.field.balls = returned, [ball]
    return game.step(Command())


def return_ball(game, offset=3.0):
    return fly(game, flying(game.paddle_x + offset, 37.2, up=False))


def hit_wall(game, extra_force=0, bomb=False):
    ball = rising_under(LOWEST % COLUMNS, y=2 * ROWS + 0.7)
    ball.extra_force, ball.bomb = extra_force, bomb
    return fly(game, ball)


def lose_ball(game):
    fly(game, flying(0.5 if game.paddle_x > 35 else 69.5, 39.4, up=False))


def hover(game, seconds, returned=True):
    """Time passes, and the ball meets nothing."""
    return [it for _ in range(ticks(seconds)) for it in fly(game, flying(9, 30), returned)]


def count(kind, events):
    return sum(isinstance(event, kind) for event in events)


def damage(game):
    return sum(7 if brick == EMPTY else 7 - int(brick) for brick in game.field.wall.bricks)


def share(perks, happens, tries=600):
    """How often it does, with luck that runs on and a wall that is always whole."""
    game = served(perks)
    wall, times = game.field.wall, 0
    for _ in range(tries):
        game.field.wall = wall
        times += bool(happens(game))
    return times / tries
