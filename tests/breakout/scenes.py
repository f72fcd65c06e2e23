"""Set-ups and checks that the rule tests and the benchmarks share."""

from termbreak.breakout import Command, Game
from termbreak.breakout.collision import cells_near
from termbreak.breakout.field import (
    BALL_ON_PADDLE,
    BRICK_WIDTH,
    HEIGHT,
    MAX_BALLS,
    MAX_DX,
    RADIUS,
    WIDTH,
    ticks,
)
from termbreak.breakout.level import parse_levels
from termbreak.breakout.pieces import Ball
from termbreak.breakout.wall import STONE

SLACK = 1e-6


def flying(x, y, dx=0.0, up=True):
    ball = Ball(x, y, 0.0, 1.0)
    ball.head(dx, -1 if up else 1)
    return ball


def rising_under(column, y=12.0):
    return flying((column + 0.5) * BRICK_WIDTH, y)


def scene(text, *balls, effects="", difficulty="medium"):
    game = Game.on(parse_levels(text), "test", difficulty, 1)
    if balls:
        game.balls = list(balls)
    for mark in effects:
        game.grant(mark)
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
        for cell in cells_near(game.wall, ball.x, ball.y, RADIUS - SLACK):
            assert game.wall.bricks[cell] == STONE and game.aid.open_ticks
        if not game.won:
            assert ball.y < HEIGHT
            assert ball.y <= BALL_ON_PADDLE + SLACK or abs(ball.x - game.paddle_x) >= half + RADIUS
