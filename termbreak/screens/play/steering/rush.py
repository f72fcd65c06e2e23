"""How far `hold` steering may carry the paddle for the player. No other steering sees the field."""

from termbreak.breakout.autopilot import next_landing, seconds_to_paddle
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.game import Game
from termbreak.breakout.measures import PADDLE_TOP, PELLET_WIDTH, RADIUS

STOP_SHORT = 0.5  # units left between the paddle and a ball, or the path of a harmful pellet
NEAR_PADDLE_Y = PADDLE_TOP - 8  # a ball below this is near the paddle
SIDE_REACH = 3  # units beyond each end of the paddle


def ball_at_hand(game: Game) -> bool:
    """Whether a ball is near the paddle. A key press then aims, and never starts a rush."""
    reach = game.paddle_width / 2 + SIDE_REACH
    return any(
        ball.y > NEAR_PADDLE_Y and abs(ball.x - game.paddle_x) < reach for ball in game.balls
    )


def room_to_rush(game: Game, direction: int) -> float:
    """The units that the paddle may go that way: short of its goal, and of all harm."""
    goal = _goal(game, direction)
    if goal is None:
        return 0.0
    berth = game.paddle_width / 2 + STOP_SHORT
    room = _ahead(game, goal, direction) - berth - RADIUS
    for pellet in game.pellets:
        distance = _ahead(game, pellet.x, direction)
        if distance >= 0 and BONUSES[pellet.mark].nature != "good":
            room = min(room, distance - berth - PELLET_WIDTH / 2)
    for threat in game.field.fight.threats if game.field.fight else ():
        edges = _ahead(game, threat.left, direction), _ahead(game, threat.right, direction)
        if min(edges) >= 0:
            room = min(room, min(edges) - berth)
    return room


def _goal(game: Game, direction: int) -> float | None:
    """What a player who presses this way is most likely after, if a ball is falling."""
    coming = next_landing(game)
    if not coming or game.tally:  # the balls of a cleared level hang where they were
        return None
    seconds, x = coming
    if _ahead(game, x, direction) > 0:
        return x
    for pellet in game.pellets:
        wanted = BONUSES[pellet.mark].nature == "good" and seconds_to_paddle(pellet) < seconds
        if wanted and _ahead(game, pellet.x, direction) > 0:
            return pellet.x
    return None


def _ahead(game: Game, x: float, direction: int) -> float:
    return (x - game.paddle_x) * direction
