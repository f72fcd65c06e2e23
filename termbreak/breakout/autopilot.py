"""The bot that plays the demo and tries levels, and the predictions that other bots share."""

from collections.abc import Sequence
from math import inf

from termbreak.breakout import offer
from termbreak.breakout.command import FULL_SPEED, Command
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import GameEvent, PaddleHit
from termbreak.breakout.fight import PARRY_SECONDS
from termbreak.breakout.game import Game
from termbreak.breakout.measures import (
    BALL_ON_PADDLE,
    PADDLE_TOP,
    PELLET_HEIGHT,
    PELLET_SPEED,
    PELLET_WIDTH,
    RADIUS,
    TICKS_PER_SECOND,
    WIDTH,
    clamp,
    ticks,
)
from termbreak.breakout.pieces import Ball, Pellet
from termbreak.rng import Rng

DODGE_SECONDS = 0.45
DODGE_ATTACK = ticks(0.6)  # before a missile lands; a fire is left as soon as it is warned of
THINKING_TIME = ticks(3)  # over an offer, so that someone who watches can read it


def landing(ball: Ball) -> tuple[float, float]:
    """A falling ball's distance to the paddle's line and its x there, ignoring bricks."""
    distance = max(BALL_ON_PADDLE - ball.y, 0) / ball.dy
    span = WIDTH - 2 * RADIUS
    folded = (ball.x - RADIUS + ball.dx * distance) % (2 * span)
    return distance, RADIUS + min(folded, 2 * span - folded)


def next_landing(game: Game) -> tuple[float, float] | None:
    """Seconds until the first falling ball reaches the paddle's line, and its x there."""
    falling = [landing(ball) for ball in game.balls if ball.dy > 0]
    if not falling:
        return None
    distance, x = min(falling)
    return distance / game.ball_speed, x


def seconds_to_paddle(pellet: Pellet) -> float:
    return (PADDLE_TOP - PELLET_HEIGHT / 2 - pellet.y) / PELLET_SPEED


def move_toward(game: Game, x: float) -> int:
    """The command's `move` that brings the paddle to `x` soonest without passing it."""
    share = (x - game.paddle_x) * TICKS_PER_SECOND / game.paddle_speed
    return round(clamp(share, -1, 1) * FULL_SPEED)


class Autopilot:
    """A bot that sends the same commands as a person. It returns the ball but does not aim."""

    def __init__(self, seed: int, collects: bool = True) -> None:
        """With `collects`, it also goes after good pellets."""
        self._seed, self._collects = seed, collects
        self._rng = Rng(seed ^ 0xA070)
        self.offset = self._rng.uniform(-0.8, 0.8)  # where it meets the ball, from -1 to 1

    def play(self, game: Game) -> tuple[Command, list[GameEvent]]:
        """Play one tick."""
        command = self.command(game)
        events = game.step(command)
        self.see(events)
        return command, events

    def choose(self, game: Game) -> int:
        """The index in the offer of the perk to take, chosen at random."""
        return Rng(self._seed + game.stage).below(offer.SIZE)

    def command(self, game: Game) -> Command:
        if game.field.offer:
            ready = game.balls[0].wait < offer.READING_TIME - THINKING_TIME
            return Command(move_toward(game, offer.middle_of(self.choose(game))), ready)
        serve = any(0 < ball.wait < TICKS_PER_SECOND * 3 // 2 for ball in game.balls)
        goal = clear_of_attacks(game, _dodge(game, self._goal(game)))
        return Command(move_toward(game, goal), serve)

    def see(self, events: Sequence[GameEvent]) -> None:
        """After each return, pick another spot on the paddle, so that play does not loop."""
        if events and PaddleHit() in events:
            self.offset = self._rng.uniform(-0.8, 0.8)

    def _goal(self, game: Game) -> float:
        if coming := next_landing(game):
            seconds, x = coming
            goal = x - self.offset * game.paddle_width / 2
        else:
            lowest = max(game.balls, key=lambda ball: ball.y)
            seconds = (PADDLE_TOP - lowest.y) / game.ball_speed + 0.5
            goal = game.paddle_x if lowest.wait else (lowest.x + WIDTH / 2) / 2
        for pellet in game.pellets if self._collects else ():
            due, detour = seconds_to_paddle(pellet), abs(pellet.x - goal) / game.paddle_speed
            if BONUSES[pellet.mark].nature == "good" and due + detour + 0.1 < seconds:
                return pellet.x
        return goal


def clear_of_attacks(game: Game, goal: float, lead: int = DODGE_ATTACK, gap: float = 0.3) -> float:
    """The place nearest to `goal` that is safe from a fire, and from missiles due within `lead`.

    A ball that comes down before a missile, or just after it, is met first.
    """
    fight, half = game.field.fight, game.paddle_width / 2
    if not (fight and fight.threats):
        return goal
    coming = next_landing(game)
    ball_due = game.tick + ticks(coming[0] - PARRY_SECONDS) if coming else inf
    unsafe = [
        (threat.left - half - gap, threat.right + half + gap)
        for threat in fight.threats
        if game.tick <= threat.ends
        and (threat.burns or threat.lands < min(game.tick + lead, ball_due))
    ]
    places = [clamp(goal, half, WIDTH - half), *(end for stretch in unsafe for end in stretch)]
    safe = [
        x
        for x in places
        if half <= x <= WIDTH - half and not any(left < x < right for left, right in unsafe)
    ]
    return min(safe, key=lambda x: abs(x - goal), default=goal)


def _dodge(game: Game, goal: float) -> float:
    half = game.paddle_width / 2
    berth = half + PELLET_WIDTH / 2 + 0.2
    for pellet in game.pellets:
        due = seconds_to_paddle(pellet)
        if BONUSES[pellet.mark].nature == "deadly" and due < DODGE_SECONDS:
            left, right = pellet.x - berth, pellet.x + berth
            side = goal if due > DODGE_SECONDS / 2 else game.paddle_x
            go_left = right > WIDTH - half or (side < pellet.x and left >= half)
            return min(goal, left) if go_left else max(goal, right)
    return goal
