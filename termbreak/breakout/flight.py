"""How a ball moves, and how it leaves what it has touched."""

from math import copysign, sqrt

from termbreak.breakout.measures import BALL_ON_PADDLE, MAX_DX, MIN_DX, RADIUS, clamp
from termbreak.breakout.pieces import Ball


def advance(balls: list[Ball], distance: float) -> None:
    for ball in balls:
        ball.x += ball.dx * distance
        ball.y += ball.dy * distance
        ball.idle_distance += distance


def bounce(ball: Ball, sideways: bool) -> None:
    if sideways:
        ball.dx = -ball.dx
    else:
        ball.dy = -ball.dy


def curve(ball: Ball, x: float, y: float, turn: float) -> None:
    """Turn a ball toward a point ahead of it, changing dx by `turn` at most."""
    across, down = x - ball.x, y - ball.y
    if down * ball.dy > 0:
        wanted = across / sqrt(across * across + down * down)
        ball.head(ball.dx + clamp(wanted - ball.dx, -turn, turn), ball.dy)


def leave_paddle(ball: Ball, paddle_x: float, paddle_width: float) -> None:
    """Bounce a ball off the paddle: the further from its middle, the flatter."""
    offset = (ball.x - paddle_x) / (paddle_width / 2 + RADIUS)
    flatness = MIN_DX + (MAX_DX - MIN_DX) * abs(offset)
    side = offset or ball.dx  # dead centre, it goes on the way that it came
    ball.head(copysign(flatness, side), -1)
    ball.y, ball.idle_distance, ball.returned = BALL_ON_PADDLE, 0.0, True


def rebound(one: Ball, other: Ball, sideways: bool) -> None:
    """Equal masses trade their motion along the line of contact; then both regain full speed."""
    if sideways:
        one.dx, other.dx = other.dx, one.dx
    else:
        one.dy, other.dy = other.dy, one.dy
    for ball in (one, other):
        speed = sqrt(ball.dx * ball.dx + ball.dy * ball.dy)
        ball.head(ball.dx / speed, ball.dy)
    # Regaining speed can leave two balls that fly the same way still closing.
    gap = one.x - other.x if sideways else one.y - other.y
    parting = one.dx - other.dx if sideways else one.dy - other.dy
    if gap * parting < 0:
        one.dx, other.dx = other.dx, one.dx
        one.dy, other.dy = other.dy, one.dy
