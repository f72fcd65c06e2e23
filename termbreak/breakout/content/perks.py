"""Every perk. In Endless and the daily run, one is taken after each wall and lasts the run.

Each behaviour is given how many of its perk are held.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from termbreak.breakout.content.bricks import BRICKS, EXPLOSIVE
from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.content.pellets import BONUSES, DOUBLE, FIRE, GROW, LASER
from termbreak.breakout.measures import (
    BRICK_WIDTH,
    MAX_DX,
    OUTRIGHT,
    PADDLE_TOP,
    RADIUS,
    TICKS_PER_SECOND,
    WALL_DEPTH,
    WIDTH,
    clamp,
    ticks,
)
from termbreak.breakout.pieces import Ball, Stats
from termbreak.breakout.scoring import CHAIN_STEPS

Family = Literal["Storm", "Powder", "Swarm", "Gunner", "Marksman", "Fortune"]
OnTime = Callable[[FieldActions, int], None]
OnBall = Callable[[FieldActions, int, Ball], None]
OnBrick = Callable[[FieldActions, int, int], None]  # is given the brick's cell last

SET = 4  # different perks of one family
SWERVE = 4  # units that a seeking shot may move aside at a time


class Perk(NamedTuple):
    name: str  # saves and replays hold it, so it may never change
    family: Family  # those of one family work together, and are offered together
    meaning: str
    most: int = 3  # that can be held
    adjust: Callable[[Stats, int], Stats] | None = None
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


def _in_a_rally(arena: FieldActions) -> bool:
    """What runs by itself waits for a return, or it would win for an absent player."""
    return any(ball.returned for ball in arena.balls)


def _is_time(arena: FieldActions, seconds: float, held: int) -> bool:
    return _is_turn(arena.play_ticks, ticks(seconds), held) and _in_a_rally(arena)


def _is_lucky(arena: FieldActions, one_in: int, held: int) -> bool:
    return arena.luck.below(one_in) < held


def _spread(middle: float, width: float, count: int) -> list[float]:
    """So many places, evenly over a width."""
    return [middle + width * ((number + 0.5) / count - 0.5) for number in range(count)]


# Storm. Lightning strikes one brick for each different perk of this family that is held.


def _conduct(it: Stats, held: int) -> Stats:
    return it._replace(arcs=it.arcs + 1)


def _overcharged(it: Stats, held: int) -> Stats:
    return it._replace(arcs=it.arcs + 1 + held)


def _bolt(arena: FieldActions, x: float, y: float) -> None:
    arena.zap(x, y, jumps=0)  # all its jumps are in the figures


def _chain_lightning(arena: FieldActions, held: int, cell: int) -> None:
    if _is_lucky(arena, 3, held):
        _bolt(arena, *arena.wall.centre(cell))


def _thunder(arena: FieldActions, held: int, ball: Ball) -> None:
    if _is_lucky(arena, 2, held):
        _bolt(arena, ball.x, ball.y)


def _static(arena: FieldActions, held: int) -> None:
    if _is_time(arena, 1.5, held):
        _bolt(arena, arena.paddle_x, PADDLE_TOP)


def _overcharge(arena: FieldActions, held: int, ball: Ball) -> None:
    if arena.returns % 3 == 0:
        _bolt(arena, ball.x, ball.y)


# Powder.


def _plain_bricks(arena: FieldActions) -> list[int]:
    return [cell for cell in arena.targets() if BRICKS[arena.wall.bricks[cell]].strength]


def _make_explosive(arena: FieldActions, cell: int) -> None:
    arena.wall = arena.wall.with_cell(cell, EXPLOSIVE, arena.wall.marks[cell])


def _lay_charges(count: int) -> OnTime:
    def lay(arena: FieldActions, held: int) -> None:
        for cell in arena.luck.shuffled(_plain_bricks(arena))[: count * held]:
            _make_explosive(arena, cell)

    return lay


def _wildfire(arena: FieldActions, held: int, cell: int) -> None:
    """It is never certain, or one blast would take the whole wall."""
    plain = _plain_bricks(arena)
    if plain and _in_a_rally(arena) and _is_lucky(arena, held + 1, held):
        kindled = arena.luck.choice(plain)
        _make_explosive(arena, kindled)
        arena.strike(kindled)


def _bomb_ball(arena: FieldActions, held: int, ball: Ball) -> None:
    ball.bomb = ball.bomb or _is_turn(arena.returns, 6, held)


def _aftershock(arena: FieldActions, held: int, cell: int) -> None:
    for neighbour in arena.wall.around(cell, across=0):
        arena.strike(neighbour, held)


# Swarm.


def _volley(arena: FieldActions, held: int, ball: Ball) -> None:
    for dx in _spread(0, 2 * MAX_DX, 4 * held):
        arena.split(ball)
        arena.balls[-1].head(dx, -1)


def _split(arena: FieldActions, held: int, ball: Ball) -> None:
    if _is_turn(arena.returns, 5, held):
        arena.split(ball)


def _hatch(arena: FieldActions, held: int, cell: int) -> None:
    if _is_turn(arena.broken, 10, held):
        arena.split(Ball(*arena.wall.centre(cell), dx=arena.luck.choice((-0.6, 0.6)), dy=-0.8))


def _split_on_mirror(arena: FieldActions, held: int, ball: Ball) -> None:
    mirror_x = WIDTH - arena.paddle_x
    if abs(ball.x - mirror_x) <= arena.stats.paddle_width / 2 + RADIUS:
        arena.split(ball)


def _net(arena: FieldActions, held: int) -> None:
    if _is_time(arena, 10, held):
        arena.floor = True


# Gunner.


def _fire(arena: FieldActions, shots: int) -> None:
    for x in _spread(arena.paddle_x, arena.stats.paddle_width, shots):
        arena.shoot(x, PADDLE_TOP)


def _cannon(arena: FieldActions, held: int, ball: Ball) -> None:
    _fire(arena, 2 * held)


def _seekers(arena: FieldActions, held: int) -> None:
    if _is_time(arena, 1.5, held):
        _fire(arena, 1)
    if not arena.shots or arena.play_ticks % 3:  # the search is too dear for every tick
        return
    places = [arena.wall.centre(cell) for cell in arena.targets()]
    for shot in arena.shots:
        gaps = [x - shot.x for x, y in places if y < shot.y]
        shot.x += clamp(min(gaps, key=abs, default=0), -SWERVE, SWERVE)


def _shell(arena: FieldActions, held: int) -> None:
    if _is_time(arena, 1.5, 1):
        _fire(arena, 1)


def _shrapnel(arena: FieldActions, held: int, cell: int) -> None:
    middle, y = arena.wall.centre(cell)
    for x in _spread(middle, BRICK_WIDTH, held):
        arena.shoot(x, y)


def _reload(arena: FieldActions, held: int, cell: int) -> None:
    if arena.broken % 2 == 0 and _in_a_rally(arena):
        _fire(arena, 3 * held)


# Marksman.


def _hammer(arena: FieldActions, held: int, ball: Ball) -> None:
    ball.might = max(ball.might, 3 * held)


def _sweet_spot(arena: FieldActions, held: int, ball: Ball) -> None:
    if abs(ball.x - arena.paddle_x) <= held + RADIUS:
        ball.might = OUTRIGHT
        arena.chain = max(arena.chain, CHAIN_STEPS[2])


def _cleave(arena: FieldActions, held: int, cell: int) -> None:
    if _is_lucky(arena, 2, held):
        for neighbour in arena.wall.around(cell, down=0):
            arena.strike(neighbour)


def _boomerang(arena: FieldActions, held: int) -> None:
    """Each ball has one chance, in the tick in which it falls clear of the deepest wall."""
    reach = arena.stats.ball_speed / TICKS_PER_SECOND
    for ball in arena.balls:
        just_clear = 0 <= ball.y - (WALL_DEPTH + RADIUS) < ball.dy * reach
        if just_clear and ball.returned and _is_lucky(arena, 3, held):
            ball.dy = -ball.dy


# Fortune.


def _magnet(arena: FieldActions, held: int) -> None:
    for pellet in arena.pellets:
        if BONUSES[pellet.mark].nature == "good":
            pellet.x += clamp(arena.paddle_x - pellet.x, -0.5, 0.5)


def _windfall(arena: FieldActions, held: int, cell: int) -> None:
    if _is_turn(arena.broken, 5, held):
        arena.drop(cell, arena.luck.choice((GROW, FIRE, DOUBLE, LASER)))


def _daredevil(it: Stats, held: int) -> Stats:
    return it._replace(paddle_width=it.paddle_width - 2 * held, bounty=it.bounty + 60 * held)


def _overdrive(it: Stats, held: int) -> Stats:
    return it._replace(ball_speed=it.ball_speed * (1 + 0.1 * held), bounty=it.bounty + 40 * held)


# fmt: off
PERKS = {perk.name: perk for perk in (
    Perk("Chain Lightning", "Storm", "One hit in three arcs to the nearest brick",
         adjust=_conduct, on_hit=_chain_lightning),
    Perk("Thunder", "Storm", "One edge bounce in two throws lightning", most=2,
         adjust=_conduct, on_edge=_thunder),
    Perk("Static", "Storm", "The paddle throws lightning every 1.5 s",
         adjust=_conduct, each_tick=_static),
    Perk("Overcharge", "Storm", "Lightning hits one more; some returns throw it",
         adjust=_overcharged, on_return=_overcharge),

    Perk("Sapper", "Powder", "Four bricks of each wall turn explosive",
         on_wall=_lay_charges(4)),
    Perk("Big Blasts", "Powder", "Bigger blasts, and one more explosive a wall", most=2,
         adjust=lambda it, held: it._replace(blast=held), on_wall=_lay_charges(1)),
    Perk("Bomb Ball", "Powder", "Every 6th return carries a bomb",
         on_return=_bomb_ball),
    Perk("Wildfire", "Powder", "One blast in two blows up another brick",
         on_blast=_wildfire),
    Perk("Aftershock", "Powder", "A broken brick cracks those above and below",
         on_break=_aftershock),

    Perk("Volley", "Swarm", "Serve four more balls, in a fan", most=2,
         on_serve=_volley),
    Perk("Split", "Swarm", "Every 5th return splits the ball",
         on_return=_split),
    Perk("Hatchery", "Swarm", "Every 10th brick hatches a new ball",
         on_break=_hatch),
    Perk("Second Paddle", "Swarm", "It mirrors yours, and splits the balls it hits", most=1,
         adjust=lambda it, held: it._replace(mirrored=True), on_return=_split_on_mirror),
    Perk("Safety Net", "Swarm", "Every 10 s, a floor that saves one ball",
         each_tick=_net),
    Perk("Crowd", "Swarm", "Hits pay once for each ball in play, up to 5", most=1,
         adjust=lambda it, held: it._replace(crowd_bounty=100)),

    Perk("Cannon", "Gunner", "Each return fires two shots",
         on_return=_cannon),
    Perk("Seekers", "Gunner", "All shots seek bricks; one fires every 1.5 s",
         each_tick=_seekers),
    Perk("Shells", "Gunner", "Shots do triple damage; one fires every 1.5 s",
         adjust=lambda it, held: it._replace(shot_force=1 + 2 * held), each_tick=_shell),
    Perk("Shrapnel", "Gunner", "A broken brick fires a shot upward",
         on_break=_shrapnel),
    Perk("Reload", "Gunner", "Break two bricks and the paddle fires thrice",
         on_break=_reload),

    Perk("Pierce", "Marksman", "The ball flies on through what it breaks", most=1,
         adjust=lambda it, held: it._replace(piercing=True)),
    Perk("Hammer", "Marksman", "The first hit after a return counts as four", most=2,
         on_return=_hammer),
    Perk("Sweet Spot", "Marksman", "A centre return smashes a brick, at ×4 points",
         on_return=_sweet_spot),
    Perk("Cleave", "Marksman", "One hit in two cuts the bricks on either side", most=2,
         on_hit=_cleave),
    Perk("Boomerang", "Marksman", "One falling ball in three turns back up", most=2,
         each_tick=_boomerang),
    Perk("Momentum", "Marksman", "A return keeps three hits of your chain",
         adjust=lambda it, held: it._replace(kept_chain=3 * held)),

    Perk("Magnet", "Fortune", "Good pellets fly to the paddle", most=1,
         each_tick=_magnet),
    Perk("Windfall", "Fortune", "Every 5th brick drops a good pellet",
         on_break=_windfall),
    Perk("Daredevil", "Fortune", "A narrower paddle, for +60% points", most=2,
         adjust=_daredevil),
    Perk("Overdrive", "Fortune", "A 10% faster ball, for +40% points",
         adjust=_overdrive),
    Perk("All In", "Fortune", "A miss costs two lives, for +70% points", most=1,
         adjust=lambda it, held: it._replace(stake=2, bounty=it.bounty + 70)),
)}
# fmt: on


def kin_of(name: str, taken: Iterable[str]) -> int:
    """How many different perks of its family have been taken."""
    return len({other for other in taken if PERKS[other].family == PERKS[name].family})


def copies_held(taken: tuple[str, ...]) -> dict[str, int]:
    """Each perk of a set counts once more, up to its most."""
    return {
        name: min(taken.count(name) + (kin_of(name, taken) >= SET), PERKS[name].most)
        for name in taken
    }
