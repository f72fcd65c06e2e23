"""Sweeps: how far a ball can fly before it touches something."""

from math import inf
from typing import NamedTuple

from termbreak.breakout.field import (
    BALL_ON_FLOOR,
    BALL_ON_PADDLE,
    BRICK_WIDTH,
    COLUMNS,
    RADIUS,
    WIDTH,
)
from termbreak.breakout.pieces import Ball
from termbreak.breakout.wall import EMPTY, STONE, Wall

# Rounding may leave a ball this far inside what it touches; that still counts as touching.
EPSILON = 1e-9
EDGE, PADDLE, FLOOR_LINE = -1, -2, -3


class Contact(NamedTuple):
    distance: float
    sideways: bool  # against an upright face
    what: int  # a cell of the wall, or EDGE, PADDLE or FLOOR_LINE


def sweep(
    x: float, y: float, dx: float, dy: float, half_width: float, half_height: float
) -> tuple[float, bool] | None:
    """When a moving point enters a box around the origin, and whether by a side.

    A point that is already inside passes out freely, so nothing can stick.
    """
    x_in, x_out = _slab(x, dx, half_width)
    y_in, y_out = _slab(y, dy, half_height)
    entry = max(x_in, y_in)
    if entry < -EPSILON or not min(x_out, y_out) - entry > EPSILON:
        return None
    return max(entry, 0.0), x_in > y_in + EPSILON


def _slab(start: float, speed: float, half: float) -> tuple[float, float]:
    if speed == 0:
        return (-inf, inf) if -half < start < half else (inf, -inf)
    near = half if speed < 0 else -half
    return (near - start) / speed, (-near - start) / speed


def cells_near(wall: Wall, x: float, y: float, margin: float) -> list[int]:
    """The occupied cells that come within `margin` of a point on both axes."""
    height = wall.brick_height
    rows = range(
        max(int((y - margin) // height), 0), min(int((y + margin) // height) + 1, wall.rows)
    )
    if not rows:
        return []
    left = max(int((x - margin) // BRICK_WIDTH), 0)
    right = min(int((x + margin) // BRICK_WIDTH) + 1, COLUMNS)
    bricks = wall.bricks
    return [
        cell
        for row in rows
        for cell in range(row * COLUMNS + left, row * COLUMNS + right)
        if bricks[cell] != EMPTY
    ]


def first_brick(ball: Ball, reach: float, wall: Wall, through_stone: bool) -> Contact | None:
    """At a seam, the one brick that the ball meets most squarely."""
    first, first_miss = None, inf
    for cell in cells_near(wall, ball.x, ball.y, reach + RADIUS + EPSILON):
        if through_stone and wall.bricks[cell] == STONE:
            continue
        centre_x, centre_y = wall.centre(cell)
        x, y = ball.x - centre_x, ball.y - centre_y
        half_width, half_height = BRICK_WIDTH / 2 + RADIUS, wall.brick_height / 2 + RADIUS
        hit = sweep(x, y, ball.dx, ball.dy, half_width, half_height)
        if hit is None or hit[0] > reach:
            continue
        distance, sideways = hit
        miss = (
            abs(y + ball.dy * distance) - half_height
            if sideways
            else abs(x + ball.dx * distance) - half_width
        )
        sooner = inf if first is None else first.distance - distance
        if sooner > EPSILON or (sooner > -EPSILON and miss < first_miss):
            first, first_miss = Contact(distance, sideways, cell), miss
    return first


def first_bound(
    ball: Ball, reach: float, paddle_x: float, paddle_width: float, floor: bool
) -> Contact | None:
    """The first of the sides, the ceiling, the paddle's top and the floor."""
    first = None
    if ball.dx:
        distance = ((RADIUS if ball.dx < 0 else WIDTH - RADIUS) - ball.x) / ball.dx
        if distance <= reach:
            first, reach = Contact(max(distance, 0.0), True, EDGE), distance
    if ball.dy < 0:
        distance = (RADIUS - ball.y) / ball.dy
        return Contact(max(distance, 0.0), False, EDGE) if distance <= reach else first
    distance = (BALL_ON_PADDLE - ball.y) / ball.dy
    over_paddle = abs(ball.x + ball.dx * distance - paddle_x) <= paddle_width / 2 + RADIUS
    if over_paddle and -EPSILON <= distance <= reach:
        return Contact(max(distance, 0.0), False, PADDLE)
    distance = (BALL_ON_FLOOR - ball.y) / ball.dy
    if floor and -EPSILON <= distance <= reach:
        return Contact(max(distance, 0.0), False, FLOOR_LINE)
    return first


def first_meeting(balls: list[Ball], reach: float) -> tuple[float, bool, Ball, Ball] | None:
    """The first two balls to touch: the distance, whether side to side, and the two."""
    first = None
    near = 2 * (reach + RADIUS)
    for index, one in enumerate(balls):
        for other in balls[:index]:
            x, y = one.x - other.x, one.y - other.y
            if -near <= x <= near and -near <= y <= near:
                hit = sweep(x, y, one.dx - other.dx, one.dy - other.dy, 2 * RADIUS, 2 * RADIUS)
                if hit and hit[0] <= reach:
                    reach = hit[0]
                    first = (*hit, one, other)
    return first
