"""Every perk. In Endless and the daily run, one is taken after each wall and lasts the run.

Each behaviour is given how many of its perk are held.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from termbreak.breakout.content.arena import Arena
from termbreak.breakout.content.bricks import BRICKS, EXPLOSIVE
from termbreak.breakout.content.pellets import BONUSES, DOUBLE, FIRE, GROW, LASER
from termbreak.breakout.field import PADDLE_TOP, RADIUS, clamp, ticks
from termbreak.breakout.flight import curve
from termbreak.breakout.pieces import Ball, Figures

Family = Literal["Storm", "Powder", "Swarm", "Gunner", "Marksman", "Fortune"]
OnTime = Callable[[Arena, int], None]
OnBall = Callable[[Arena, int, Ball], None]
OnBrick = Callable[[Arena, int, int], None]  # is given the brick's cell last


class Perk(NamedTuple):
    name: str  # saves and replays hold it, so it may never change
    family: Family  # those of one family work together, and are offered together
    meaning: str
    most: int = 3  # that can be held
    adjust: Callable[[Figures, int], Figures] | None = None
    on_wall: OnTime | None = None  # as a level's first ball is served
    each_tick: OnTime | None = None  # of play
    on_serve: OnBall | None = None
    on_return: OnBall | None = None
    on_edge: OnBall | None = None  # a side or the ceiling
    on_hit: OnBrick | None = None  # by a ball or a shot
    on_break: OnBrick | None = None  # by anything
    on_blast: OnBrick | None = None  # after an explosive has gone off


def _is_turn(count: int, every: int, held: int) -> bool:
    """As `count` goes up by one, this is true `held` times in `every`."""
    return count * held // every > (count - 1) * held // every


# Storm.


def _chain_lightning(arena: Arena, held: int, cell: int) -> None:
    if arena.chain % 2 == 1:
        arena.zap(*arena.wall.centre(cell), jumps=held)


def _thunder(arena: Arena, held: int, ball: Ball) -> None:
    if arena.luck.chance(25 * (1 + held)):
        arena.zap(ball.x, ball.y)


def _static(arena: Arena, held: int) -> None:
    if _is_turn(arena.flown, ticks(4), held):
        arena.zap(arena.paddle_x, PADDLE_TOP)


def _overcharge(arena: Arena, held: int, ball: Ball) -> None:
    if arena.returns % 4 == 0:
        arena.zap(ball.x, ball.y)


# Powder.


def _lay_charges(count: int) -> OnTime:
    def lay(arena: Arena, held: int) -> None:
        plain = [cell for cell in arena.targets() if BRICKS[arena.wall.bricks[cell]].strength]
        for cell in arena.luck.shuffled(plain)[: count * held]:
            arena.wall = arena.wall.with_cell(cell, EXPLOSIVE, arena.wall.marks[cell])

    return lay


def _bomb_ball(arena: Arena, held: int, ball: Ball) -> None:
    ball.bomb = ball.bomb or _is_turn(arena.returns, 12, held)


def _aftershock(arena: Arena, held: int, cell: int) -> None:
    if _is_turn(arena.broken, 3, held):
        for neighbour in arena.wall.around(cell, across=0):
            arena.strike(neighbour)


# Swarm.


def _twins(arena: Arena, held: int, ball: Ball) -> None:
    for _ in range(held):
        arena.split(arena.balls[-1])
        twin = arena.balls[-1]
        twin.head(0.8 * twin.dx, twin.dy)  # or every second one would fly as the first does


def _split(arena: Arena, held: int, ball: Ball) -> None:
    if _is_turn(arena.returns, 9, held):
        arena.split(ball)


def _hatch(arena: Arena, held: int, cell: int) -> None:
    if _is_turn(arena.broken, 14, held):
        arena.drop(cell, DOUBLE)


def _net(arena: Arena, held: int) -> None:
    if _is_turn(arena.flown, ticks(25), held):
        arena.floor = True


# Gunner.


def _cannon(arena: Arena, held: int, ball: Ball) -> None:
    half = arena.figures.paddle_width / 2
    for barrel in range(1, held + 1):
        arena.shoot(arena.paddle_x - half + 2 * half * barrel / (held + 1), PADDLE_TOP)


def _turret(seconds: float) -> OnTime:
    def fire(arena: Arena, held: int) -> None:
        if _is_turn(arena.flown, ticks(seconds), held):
            arena.shoot(arena.paddle_x, PADDLE_TOP)

    return fire


def _shrapnel(arena: Arena, held: int, cell: int) -> None:
    if _is_turn(arena.broken, 2, held):
        arena.shoot(*arena.wall.centre(cell))


def _armoury(arena: Arena, held: int, cell: int) -> None:
    if _is_turn(arena.broken, 25, held):
        arena.drop(cell, LASER)


# Marksman.


def _hammer(arena: Arena, held: int, ball: Ball) -> None:
    ball.might = max(ball.might, held)


def _sweet_spot(arena: Arena, held: int, ball: Ball) -> None:
    if abs(ball.x - arena.paddle_x) <= held + RADIUS:
        ball.might += 6


def _cleave(arena: Arena, held: int, cell: int) -> None:
    if arena.chain % 3 == 1:
        for neighbour in arena.wall.around(cell, across=held, down=0):
            arena.strike(neighbour)


def _home(arena: Arena, held: int) -> None:
    if arena.flown % 6:  # the search is too dear for every tick
        return
    wall, targets = arena.wall, arena.targets()
    for ball in arena.balls:
        rising = ball.returned and ball.dy < 0 and not ball.wait
        if rising and (cell := wall.nearest(targets, ball.x, ball.y)) is not None:
            curve(ball, *wall.centre(cell), turn=0.08 * held)


# Fortune.


def _magnet(arena: Arena, held: int) -> None:
    for pellet in arena.pellets:
        if BONUSES[pellet.mark].nature == "good":
            pellet.x += clamp(arena.paddle_x - pellet.x, -0.5, 0.5)


def _windfall(arena: Arena, held: int, cell: int) -> None:
    if _is_turn(arena.broken, 15, held):
        arena.drop(cell, arena.luck.choice((GROW, FIRE, DOUBLE, LASER)))


def _daredevil(it: Figures, held: int) -> Figures:
    return it._replace(paddle_width=it.paddle_width - 2 * held, bounty=it.bounty + 60 * held)


def _overdrive(it: Figures, held: int) -> Figures:
    return it._replace(ball_speed=it.ball_speed * (1 + 0.1 * held), bounty=it.bounty + 35 * held)


# fmt: off
PERKS = {perk.name: perk for perk in (
    Perk("Chain Lightning", "Storm", "Every other hit arcs to the next brick",
         on_hit=_chain_lightning),
    Perk("Thunder", "Storm", "Lightning leaps from where a ball bounces",
         on_edge=_thunder),
    Perk("Static", "Storm", "The paddle throws lightning every 4 s",
         each_tick=_static),
    Perk("Overcharge", "Storm", "Bolts jump further, and returns throw some",
         adjust=lambda it, held: it._replace(arcs=held), on_return=_overcharge),

    Perk("Sapper", "Powder", "Two bricks of each wall turn explosive",
         on_wall=_lay_charges(2)),
    Perk("Big Blasts", "Powder", "Bigger explosions, and one more a wall", most=2,
         adjust=lambda it, held: it._replace(blast=held), on_wall=_lay_charges(1)),
    Perk("Bomb Ball", "Powder", "Every 12th return carries a bomb",
         on_return=_bomb_ball),
    Perk("Aftershock", "Powder", "Breaking bricks cracks those above and below",
         on_break=_aftershock),

    Perk("Twins", "Swarm", "Serve one more ball",
         on_serve=_twins),
    Perk("Split", "Swarm", "Every 9th return splits the ball",
         on_return=_split),
    Perk("Hatchery", "Swarm", "Every 14th brick drops Double Ball",
         on_break=_hatch),
    Perk("Second Paddle", "Swarm", "It mirrors yours", most=1,
         adjust=lambda it, held: it._replace(mirrored=True)),
    Perk("Safety Net", "Swarm", "A new floor every 25 s",
         each_tick=_net),
    Perk("Crowd", "Swarm", "+30% points for each extra ball in play",
         adjust=lambda it, held: it._replace(crowd_bounty=30 * held)),

    Perk("Cannon", "Gunner", "Each return fires a shot",
         on_return=_cannon),
    Perk("Turret", "Gunner", "The paddle fires every 2 s",
         each_tick=_turret(2)),
    Perk("Shells", "Gunner", "Shots hit harder, and one fires every 5 s",
         adjust=lambda it, held: it._replace(shot_force=1 + held), each_tick=_turret(5)),
    Perk("Shrapnel", "Gunner", "Broken bricks fire shots upward", most=2,
         on_break=_shrapnel),
    Perk("Armoury", "Gunner", "Every 25th brick drops a Laser",
         on_break=_armoury),

    Perk("Pierce", "Marksman", "The ball flies on through what it breaks", most=1,
         adjust=lambda it, held: it._replace(piercing=True)),
    Perk("Hammer", "Marksman", "The first hit after a return is harder",
         on_return=_hammer),
    Perk("Sweet Spot", "Marksman", "Return it dead centre to smash any brick",
         on_return=_sweet_spot),
    Perk("Cleave", "Marksman", "Every third hit cuts the bricks beside it",
         on_hit=_cleave),
    Perk("Homing", "Marksman", "A rising ball curves toward a brick", most=2,
         each_tick=_home),
    Perk("Momentum", "Marksman", "A return keeps four hits of the chain",
         adjust=lambda it, held: it._replace(kept_chain=4 * held)),

    Perk("Magnet", "Fortune", "Good pellets fly to the paddle", most=1,
         each_tick=_magnet),
    Perk("Windfall", "Fortune", "Every 15th brick drops a good pellet",
         on_break=_windfall),
    Perk("Daredevil", "Fortune", "A narrower paddle, for +60% points", most=2,
         adjust=_daredevil),
    Perk("Overdrive", "Fortune", "A faster ball, for +35% points",
         adjust=_overdrive),
    Perk("All In", "Fortune", "A miss costs two lives, for +80% points", most=1,
         adjust=lambda it, held: it._replace(stake=2, bounty=it.bounty + 80)),
)}
# fmt: on
