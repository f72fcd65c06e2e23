"""What is on the field at one tick: all that drawing needs, in play and in a replay.

Replays store these values in this order, whatever rules made them.
"""

from typing import NamedTuple

from termbreak.breakout.field import TICKS_PER_SECOND, ticks
from termbreak.breakout.game import Game
from termbreak.breakout.pieces import BONUSES
from termbreak.breakout.wall import Wall

GRAIN = 8  # positions are whole eighths of a unit


class Scene(NamedTuple):
    """The part of a frame that seldom changes."""

    wall: Wall
    name: str
    author: str
    stage: int
    stages: int  # 0 when they never end
    score: int
    lives: int
    paddle_width: int
    balls: int
    pellets: str  # their marks
    shots: int
    effects: tuple[tuple[str, int, int], ...]  # mark, last tick, ticks in all
    floor: bool
    countdown: int  # seconds until the serve
    beacon: int | None
    stone_open: bool


class Frame(NamedTuple):
    tick: int
    scene: Scene
    motion: list[int]  # the paddle's x, then x and y of each ball, pellet and shot


def frame_of(game: Game) -> Frame:
    motion = [round(game.paddle_x * GRAIN)]
    for group in (game.balls, game.pellets, game.shots):
        for piece in group:
            motion += (round(piece.x * GRAIN), round(piece.y * GRAIN))
    scene = Scene(
        game.wall,
        game.level.name,
        game.level.author,
        game.stage,
        0 if game.endless else game.stage + 1 + len(game.upcoming),
        game.score,
        game.lives,
        game.paddle_width,
        len(game.balls),
        "".join([pellet.mark for pellet in game.pellets]),
        len(game.shots),
        tuple([(mark, end, ticks(BONUSES[mark].seconds)) for mark, end in game.effects.items()]),
        game.floor,
        -(-game.balls[0].wait // TICKS_PER_SECOND)
        if game.serving and game.balls and not game.won
        else 0,
        game.aid.beacon,
        game.aid.open_ticks > 0,
    )
    return Frame(game.tick, scene, motion)
