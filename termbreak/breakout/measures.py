"""The field's sizes, speeds and limits.

At 80×24 a cell is one unit wide and two tall. y grows downward.
"""

TICKS_PER_SECOND = 60
COLUMNS = 14
BRICK_WIDTH = 5
WIDTH = COLUMNS * BRICK_WIDTH
HEIGHT = 40
PADDLE_TOP = 38
WALL_DEPTH = 24  # bricks end here, seven text rows above the paddle

RADIUS = 0.5  # the ball is a square, as it is drawn
BALL_ON_PADDLE = PADDLE_TOP - RADIUS
BALL_ON_FLOOR = HEIGHT - RADIUS
MAX_DX = 0.87  # about 30 degrees from level
MIN_DX = 0.17  # about 10 degrees from upright
MAX_BALLS = 12
MAX_SHOTS = 16
MAX_PELLETS = COLUMNS * WALL_DEPTH  # one for each cell of the tallest wall
FEW_BRICKS = 6  # with no more than these left, the game helps to end the level
OUTRIGHT = 99  # the force of a hit that no brick withstands
LIVES, MAX_LIVES = 4, 8
NARROWEST_PADDLE = 3

PELLET_WIDTH = 3
PELLET_HEIGHT = 2
PELLET_SPEED = 11
SHOT_SPEED = 60


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def clamp(value: float, low: float, high: float) -> float:
    return low if value < low else high if value > high else value
