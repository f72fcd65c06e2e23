"""Bricks that move sideways.

They move before the balls do, by less than a ball's width, and wait rather than cover one. The
balls are then swept against them where they stand, so none is passed through, pushed or crushed.
"""

from termbreak.breakout.collision import covers_a_ball
from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.measures import BRICK_WIDTH, COLUMNS, TICKS_PER_SECOND
from termbreak.breakout.pieces import Ball
from termbreak.breakout.wall import LEFT, RIGHT, Wall

STEP = 3.75 / TICKS_PER_SECOND  # a sixteenth of a unit, so that steps add up exactly


def shifted(wall: Wall, shifts: tuple[float, ...], balls: list[Ball], stone_open: bool) -> Wall:
    """The wall with these shifts, or unchanged if a ball is in the way."""
    moved = Wall(wall.bricks, wall.marks, wall.tints, wall.slides, shifts)
    return wall if covers_a_ball(moved, balls, stone_open) else moved


def slide_rows(wall: Wall, balls: list[Ball], stone_open: bool) -> Wall:
    """Move the sliding rows one step. Each turns back when a brick of it meets a side."""
    for row, way in enumerate(wall.slides):
        if way == EMPTY:
            continue
        least, most = shift_limits(wall.row(row))
        shift = wall.shifts[row] + (STEP if way == RIGHT else -STEP)
        if least <= shift <= most:
            shifts = (*wall.shifts[:row], shift, *wall.shifts[row + 1 :])
            wall = shifted(wall, shifts, balls, stone_open)
        elif least < most:
            back = LEFT if way == RIGHT else RIGHT
            wall = wall._replace(slides=wall.slides[:row] + back + wall.slides[row + 1 :])
    return wall


def shift_limits(bricks: str) -> tuple[int, int]:
    """The least and greatest shifts that keep a row on the field. An empty row stays put."""
    if not bricks.strip(EMPTY):
        return 0, 0
    free_left = COLUMNS - len(bricks.lstrip(EMPTY))
    free_right = COLUMNS - len(bricks.rstrip(EMPTY))
    return -free_left * BRICK_WIDTH, free_right * BRICK_WIDTH
