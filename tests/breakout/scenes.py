"""Set-ups and checks that the rule tests and the benchmarks share."""

from termbreak.breakout import Command, Game
from termbreak.breakout.collision import cells_near
from termbreak.breakout.content.bricks import EMPTY, STONE
from termbreak.breakout.content.modes import CAMPAIGN, MODES, Mode
from termbreak.breakout.frame import Camera
from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.measures import (
    BALL_ON_PADDLE,
    BRICK_WIDTH,
    HEIGHT,
    MAX_BALLS,
    MAX_DX,
    RADIUS,
    WIDTH,
    ticks,
)
from termbreak.breakout.pieces import Ball
from termbreak.breakout.setup import Setup, mode_setup, practice_setup

SLACK = 1e-6
PLAIN, CHAINED = Mode("test", plain_score=True), Mode("test")


def flying(x, y, dx=0.0, up=True):
    ball = Ball(x, y, 0.0, 1.0)
    ball.head(dx, -1 if up else 1)
    return ball


def rising_under(column, y=12.0):
    return flying((column + 0.5) * BRICK_WIDTH, y)


def setup_of(text, difficulty="medium", mode=PLAIN, **more):
    return Setup(mode, difficulty, 1, tuple(parse_levels(text)), **more)


def game_on(level, seed, **more):
    return Game.begin(Setup(PLAIN, "medium", seed, (level,), **more))


def daily_game(difficulty, day):
    return Game.begin(mode_setup(MODES["daily"], difficulty, 0, day))


def practice_game(difficulty, seed, stage):
    return Game.begin(practice_setup(CAMPAIGN, stage, difficulty, seed))


def frame_of(game):
    return Camera(game).shoot()


def scene(text, *balls, effects="", **setup):
    game = Game.begin(setup_of(text, **setup))
    if balls:
        game.field.balls, game.field.warming = list(balls), 0
    for mark in effects:
        game.field.grant(mark)
    return game


def run(game, seconds, move=0):
    return [event for _ in range(ticks(seconds)) for event in game.step(Command(move))]


def check_invariants(game):
    half = game.paddle_width / 2
    assert half <= game.paddle_x <= WIDTH - half
    assert len(game.balls) <= MAX_BALLS
    assert game.balls or game.over
    for ball in game.balls:
        assert abs(ball.dx * ball.dx + ball.dy * ball.dy - 1) < SLACK
        assert abs(ball.dx) <= MAX_DX + SLACK
        assert RADIUS - SLACK <= ball.x <= WIDTH - RADIUS + SLACK
        assert ball.y >= RADIUS - SLACK
        for cell in cells_near(game.field.wall, ball.x, ball.y, RADIUS - SLACK):
            assert game.field.wall.bricks[cell] == STONE and game.field.endgame_help.open_ticks
        if not game.won:
            assert ball.y < HEIGHT
            assert ball.y <= BALL_ON_PADDLE + SLACK or abs(ball.x - game.paddle_x) >= half + RADIUS
    wall = game.field.wall
    for cell, brick in enumerate(wall.bricks if wall.shifts else ""):
        assert brick == EMPTY or BRICK_WIDTH / 2 <= wall.centre(cell)[0] <= WIDTH - BRICK_WIDTH / 2


def boss_game(name, difficulty="medium", enraged=False):
    """A boss fight whose ball hangs in a top corner, where it parries nothing."""
    game = Game.begin(setup_of(f"boss: {name}", difficulty, mode=CHAINED))
    game.field.serving, game.field.warming = False, 0
    game.field.balls = [flying(0.5, 0.5)]
    game.balls[0].wait = 10**6
    game.field.fight.enraged = enraged
    return game


def warned(game):
    game.field.fight.attack_wait = 0
    game.step(Command())
    return game.field.fight.threats
