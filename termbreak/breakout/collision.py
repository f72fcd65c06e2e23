"""Collision detection: how far a ball can fly before it touches something."""

from enum import Enum, auto
from math import inf
from typing import NamedTuple

from termbreak.breakout.content.bricks import EMPTY, UNBREAKABLE
from termbreak.breakout.measures import (
    BALL_ON_FLOOR,
    BALL_ON_PADDLE,
    BRICK_WIDTH,
    COLUMNS,
    PADDLE_TOP,
    RADIUS,
    WIDTH,
)
from termbreak.breakout.pieces import Ball
from termbreak.breakout.wall import Wall

# Rounding may leave a ball this far inside what it touches; that still counts as touching.
EPSILON = 1e-9


class Bound(Enum):
    """A border of the field, as an obstacle."""

    EDGE = auto()  # a side or the ceiling
    FLOOR = auto()


class PaddleAt(NamedTuple):
    """A paddle as an obstacle, by its centre."""

    x: float


class BrickAt(NamedTuple):
    """A brick as an obstacle, by its cell."""

    cell: int


class Contact(NamedTuple):
    """What a ball will touch, and after what distance."""

    ball: Ball
    obstacle: Bound | PaddleAt | BrickAt | Ball
    distance: float
    sideways: bool  # against an upright face


class BoxEntry(NamedTuple):
    """The distance at which a point enters a box, and whether through an upright face."""

    distance: float
    sideways: bool


def sweep(
    x: float, y: float, dx: float, dy: float, half_width: float, half_height: float
) -> BoxEntry | None:
    """Where a moving point enters a box around the origin.

    A point that is already inside passes out freely, so nothing can stick.
    """
    x_in, x_out = _span(x, dx, half_width)
    y_in, y_out = _span(y, dy, half_height)
    enters, leaves = max(x_in, y_in), min(x_out, y_out)
    if enters >= -EPSILON and leaves - enters > EPSILON:
        return BoxEntry(max(enters, 0.0), sideways=x_in > y_in + EPSILON)
    return None


def _span(start: float, speed: float, half: float) -> tuple[float, float]:
    """On one axis, the distances between which a point is within `half` of the origin."""
    if speed == 0:
        return (-inf, inf) if -half < start < half else (inf, -inf)
    near_face = half if speed < 0 else -half
    return (near_face - start) / speed, (-near_face - start) / speed


def in_the_open(ball: Ball, reach: float, wall_depth: int) -> bool:
    """Whether a ball is too far from all but other balls to need the searches below."""
    margin = reach + RADIUS + EPSILON
    return margin < ball.x < WIDTH - margin and wall_depth + margin < ball.y < PADDLE_TOP - margin


def cells_near(wall: Wall, x: float, y: float, margin: float) -> list[int]:
    """The occupied cells that come within `margin` of a point on both axes."""
    height, bricks = wall.brick_height, wall.bricks
    top = max(int((y - margin) // height), 0)
    bottom = min(int((y + margin) // height) + 1, wall.rows)
    cells = []
    for row in range(top, bottom):
        along = x - wall.shifts[row] if wall.shifts else x
        left = max(int((along - margin) // BRICK_WIDTH), 0)
        right = min(int((along + margin) // BRICK_WIDTH) + 1, COLUMNS)
        for cell in range(row * COLUMNS + left, row * COLUMNS + right):
            if bricks[cell] != EMPTY:
                cells.append(cell)
    return cells


def covers_a_ball(wall: Wall, balls: list[Ball], through_stone: bool) -> bool:
    """Whether a brick overlaps a ball. Merely touching does not count."""
    return any(
        not (through_stone and wall.bricks[cell] in UNBREAKABLE)
        for ball in balls
        for cell in cells_near(wall, ball.x, ball.y, RADIUS - EPSILON / 2)
    )


def first_brick(ball: Ball, reach: float, wall: Wall, through_stone: bool) -> Contact | None:
    """The first brick in a ball's way. At a seam, it is the one met most squarely."""
    first, least_overhang = None, inf
    for cell in cells_near(wall, ball.x, ball.y, reach + RADIUS + EPSILON):
        if through_stone and wall.bricks[cell] in UNBREAKABLE:
            continue
        # The ball is taken for a point, and the brick is grown to make up for it.
        half_width, half_height = BRICK_WIDTH / 2 + RADIUS, wall.brick_height / 2 + RADIUS
        centre_x, centre_y = wall.centre(cell)
        x, y = ball.x - centre_x, ball.y - centre_y
        entry = sweep(x, y, ball.dx, ball.dy, half_width, half_height)
        if entry is None or entry.distance > reach:
            continue
        # The further inside the end of the face it lands, the more negative this is.
        if entry.sideways:
            overhang = abs(y + ball.dy * entry.distance) - half_height
        else:
            overhang = abs(x + ball.dx * entry.distance) - half_width
        lead = inf if first is None else first.distance - entry.distance
        if lead > EPSILON or (lead > -EPSILON and overhang < least_overhang):
            first = Contact(ball, BrickAt(cell), entry.distance, entry.sideways)
            least_overhang = overhang
    return first


def first_bound(
    ball: Ball, reach: float, paddles: tuple[float, ...], paddle_width: float, floor: bool
) -> Contact | None:
    """The first of the sides, the ceiling, a paddle's top and the floor."""
    side = None
    if ball.dx:
        side_x = RADIUS if ball.dx < 0 else WIDTH - RADIUS
        to_side = (side_x - ball.x) / ball.dx
        if to_side <= reach:
            side, reach = Contact(ball, Bound.EDGE, max(to_side, 0.0), sideways=True), to_side
    if ball.dy < 0:
        to_ceiling = (RADIUS - ball.y) / ball.dy
        if to_ceiling <= reach:
            return Contact(ball, Bound.EDGE, max(to_ceiling, 0.0), sideways=False)
        return side
    to_paddle = (BALL_ON_PADDLE - ball.y) / ball.dy
    if -EPSILON <= to_paddle <= reach:
        landing = ball.x + ball.dx * to_paddle
        for x in paddles:
            if abs(landing - x) <= paddle_width / 2 + RADIUS:
                return Contact(ball, PaddleAt(x), max(to_paddle, 0.0), sideways=False)
    to_floor = (BALL_ON_FLOOR - ball.y) / ball.dy
    if floor and -EPSILON <= to_floor <= reach:
        return Contact(ball, Bound.FLOOR, max(to_floor, 0.0), sideways=False)
    return side


def first_meeting(balls: list[Ball], reach: float) -> Contact | None:
    """The first two balls to touch each other."""
    first = None
    near = 2 * (reach + RADIUS)
    for index, one in enumerate(balls):
        for other in balls[:index]:
            x, y = one.x - other.x, one.y - other.y
            if -near <= x <= near and -near <= y <= near:
                entry = sweep(x, y, one.dx - other.dx, one.dy - other.dy, 2 * RADIUS, 2 * RADIUS)
                if entry and entry.distance <= reach:
                    first = Contact(one, other, entry.distance, entry.sideways)
                    reach = entry.distance
    return first
