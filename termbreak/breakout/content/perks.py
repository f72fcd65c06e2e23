"""Every perk. In Endless and the daily run, one is taken after each wall and lasts the run.

Each hook is passed `held`, the number of copies of its perk that the player has.
"""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from termbreak.breakout.content.bricks import BRICKS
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
    """One perk: its card, and the hooks through which it acts."""

    name: str  # saves and replays hold it, so it may never change
    family: Family  # those of one family work together, and are offered together
    meaning: str
    most: int = 3  # copies that can be held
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


def _in_a_rally(field: FieldActions) -> bool:
    """Whether a returned ball is in play. Timed perks need one, or they would win unaided."""
    return any(ball.returned for ball in field.balls)


def _is_time(field: FieldActions, seconds: float, held: int) -> bool:
    return _is_turn(field.play_ticks, ticks(seconds), held) and _in_a_rally(field)


def _is_lucky(field: FieldActions, one_in: int, held: int) -> bool:
    return field.level_rng.below(one_in) < held


def _spread(middle: float, width: float, count: int) -> list[float]:
    """`count` positions spaced evenly over a width."""
    return [middle + width * ((number + 0.5) / count - 0.5) for number in range(count)]


# Storm. Lightning strikes one brick for each different perk of this family that is held.


def _conduct(stats: Stats, held: int) -> Stats:
    return stats._replace(arcs=stats.arcs + 1)


def _overcharged(stats: Stats, held: int) -> Stats:
    return stats._replace(arcs=stats.arcs + 1 + held)


def _bolt(field: FieldActions, x: float, y: float) -> None:
    field.zap(x, y, jumps=0)  # stats.arcs gives it all its jumps


def _chain_lightning(field: FieldActions, held: int, cell: int) -> None:
    if _is_lucky(field, 3, held):
        _bolt(field, *field.wall.centre(cell))


def _thunder(field: FieldActions, held: int, ball: Ball) -> None:
    if _is_lucky(field, 2, held):
        _bolt(field, ball.x, ball.y)


def _static(field: FieldActions, held: int) -> None:
    if _is_time(field, 1.5, held):
        _bolt(field, field.paddle_x, PADDLE_TOP)


def _overcharge(field: FieldActions, held: int, ball: Ball) -> None:
    if field.returns % 3 == 0:
        _bolt(field, ball.x, ball.y)


# Powder.


def _plain_bricks(field: FieldActions) -> list[int]:
    return [cell for cell in field.targets() if BRICKS[field.wall.bricks[cell]].strength]


def _lay_charges(count: int) -> OnTime:
    def lay(field: FieldActions, held: int) -> None:
        for cell in field.level_rng.shuffled(_plain_bricks(field))[: count * held]:
            field.make_explosive(cell)

    return lay


def _wildfire(field: FieldActions, held: int, cell: int) -> None:
    """Blow up another brick by chance. If it were certain, one blast would take the wall."""
    plain = _plain_bricks(field)
    if plain and _in_a_rally(field) and _is_lucky(field, held + 1, held):
        chosen = field.level_rng.choice(plain)
        field.make_explosive(chosen)
        field.strike(chosen)


def _bomb_ball(field: FieldActions, held: int, ball: Ball) -> None:
    ball.bomb = ball.bomb or _is_turn(field.returns, 6, held)


def _aftershock(field: FieldActions, held: int, cell: int) -> None:
    for neighbour in field.wall.around(cell, across=0):
        field.strike(neighbour, held)


# Swarm.


def _volley(field: FieldActions, held: int, ball: Ball) -> None:
    for dx in _spread(0, 2 * MAX_DX, 4 * held):
        field.split(ball)
        field.balls[-1].head(dx, -1)


def _split(field: FieldActions, held: int, ball: Ball) -> None:
    if _is_turn(field.returns, 5, held):
        field.split(ball)


def _hatch(field: FieldActions, held: int, cell: int) -> None:
    if _is_turn(field.broken, 10, held):
        field.split(Ball(*field.wall.centre(cell), dx=field.level_rng.choice((-0.6, 0.6)), dy=-0.8))


def _split_on_mirror(field: FieldActions, held: int, ball: Ball) -> None:
    mirror_x = WIDTH - field.paddle_x
    if abs(ball.x - mirror_x) <= field.stats.paddle_width / 2 + RADIUS:
        field.split(ball)


def _net(field: FieldActions, held: int) -> None:
    if _is_time(field, 10, held):
        field.floor = True


# Gunner.


def _fire(field: FieldActions, shots: int) -> None:
    for x in _spread(field.paddle_x, field.stats.paddle_width, shots):
        field.shoot(x, PADDLE_TOP)


def _cannon(field: FieldActions, held: int, ball: Ball) -> None:
    _fire(field, 2 * held)


def _seekers(field: FieldActions, held: int) -> None:
    if _is_time(field, 1.5, held):
        _fire(field, 1)
    if not field.shots or field.play_ticks % 3:  # the search is too slow for every tick
        return
    places = [field.wall.centre(cell) for cell in field.targets()]
    for shot in field.shots:
        gaps = [x - shot.x for x, y in places if y < shot.y]
        shot.x += clamp(min(gaps, key=abs, default=0), -SWERVE, SWERVE)


def _shell(field: FieldActions, held: int) -> None:
    if _is_time(field, 1.5, 1):
        _fire(field, 1)


def _shrapnel(field: FieldActions, held: int, cell: int) -> None:
    middle, y = field.wall.centre(cell)
    for x in _spread(middle, BRICK_WIDTH, held):
        field.shoot(x, y)


def _reload(field: FieldActions, held: int, cell: int) -> None:
    if field.broken % 2 == 0 and _in_a_rally(field):
        _fire(field, 3 * held)


# Marksman.


def _hammer(field: FieldActions, held: int, ball: Ball) -> None:
    ball.extra_force = max(ball.extra_force, 3 * held)


def _sweet_spot(field: FieldActions, held: int, ball: Ball) -> None:
    if abs(ball.x - field.paddle_x) <= held + RADIUS:
        ball.extra_force = OUTRIGHT
        field.chain = max(field.chain, CHAIN_STEPS[2])


def _cleave(field: FieldActions, held: int, cell: int) -> None:
    if _is_lucky(field, 2, held):
        for neighbour in field.wall.around(cell, down=0):
            field.strike(neighbour)


def _boomerang(field: FieldActions, held: int) -> None:
    """Each ball has one chance, in the tick in which it falls clear of the deepest wall."""
    reach = field.stats.ball_speed / TICKS_PER_SECOND
    for ball in field.balls:
        just_clear = 0 <= ball.y - (WALL_DEPTH + RADIUS) < ball.dy * reach
        if just_clear and ball.returned and _is_lucky(field, 3, held):
            ball.dy = -ball.dy


# Fortune.


def _magnet(field: FieldActions, held: int) -> None:
    for pellet in field.pellets:
        if BONUSES[pellet.mark].nature == "good":
            pellet.x += clamp(field.paddle_x - pellet.x, -0.5, 0.5)


def _windfall(field: FieldActions, held: int, cell: int) -> None:
    if _is_turn(field.broken, 5, held):
        field.drop(cell, field.level_rng.choice((GROW, FIRE, DOUBLE, LASER)))


def _daredevil(stats: Stats, held: int) -> Stats:
    return stats._replace(
        paddle_width=stats.paddle_width - 2 * held, points_percent=stats.points_percent + 60 * held
    )


def _overdrive(stats: Stats, held: int) -> Stats:
    return stats._replace(
        ball_speed=stats.ball_speed * (1 + 0.1 * held),
        points_percent=stats.points_percent + 40 * held,
    )


def _all_in(stats: Stats, held: int) -> Stats:
    return stats._replace(lives_per_miss=2, points_percent=stats.points_percent + 70)


# fmt: off
PERKS = {perk.name: perk for perk in (
    Perk("Chain Lightning", "Storm", "One hit in three arcs to the nearest brick",
         adjust=_conduct, on_hit=_chain_lightning),
    Perk("Thunder", "Storm", "One edge bounce in two throws lightning", most=2,
         adjust=_conduct, on_edge=_thunder),
    Perk("Static", "Storm", "The paddle throws lightning every 1.5 s",
         adjust=_conduct, each_tick=_static),
    Perk("Overcharge", "Storm", "Longer lightning, thrown by every 3rd return",
         adjust=_overcharged, on_return=_overcharge),

    Perk("Sapper", "Powder", "Four bricks of each wall turn explosive",
         on_wall=_lay_charges(4)),
    Perk("Big Blasts", "Powder", "Bigger blasts; each wall gains an explosive", most=2,
         adjust=lambda stats, held: stats._replace(blast=held), on_wall=_lay_charges(1)),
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
         adjust=lambda stats, held: stats._replace(mirrored=True), on_return=_split_on_mirror),
    Perk("Safety Net", "Swarm", "Every 10 s, a floor that saves one ball",
         each_tick=_net),
    Perk("Crowd", "Swarm", "Hits pay once for each ball in play, up to 5", most=1,
         adjust=lambda stats, held: stats._replace(percent_per_ball=100)),

    Perk("Cannon", "Gunner", "Each return fires two shots",
         on_return=_cannon),
    Perk("Seekers", "Gunner", "All shots seek bricks; one fires every 1.5 s",
         each_tick=_seekers),
    Perk("Shells", "Gunner", "Shots do triple damage; one fires every 1.5 s",
         adjust=lambda stats, held: stats._replace(shot_force=1 + 2 * held), each_tick=_shell),
    Perk("Shrapnel", "Gunner", "A broken brick fires a shot upward",
         on_break=_shrapnel),
    Perk("Reload", "Gunner", "Every 2nd brick broken fires three shots",
         on_break=_reload),

    Perk("Pierce", "Marksman", "The ball flies on through what it breaks", most=1,
         adjust=lambda stats, held: stats._replace(piercing=True)),
    Perk("Hammer", "Marksman", "The first hit after a return counts as four", most=2,
         on_return=_hammer),
    Perk("Sweet Spot", "Marksman", "A centre return smashes a brick, at ×4 points",
         on_return=_sweet_spot),
    Perk("Cleave", "Marksman", "One hit in two cuts the bricks on either side", most=2,
         on_hit=_cleave),
    Perk("Boomerang", "Marksman", "One falling ball in three turns back up", most=2,
         each_tick=_boomerang),
    Perk("Momentum", "Marksman", "A return keeps three hits of your chain",
         adjust=lambda stats, held: stats._replace(kept_chain=3 * held)),

    Perk("Magnet", "Fortune", "Good pellets fly to the paddle", most=1,
         each_tick=_magnet),
    Perk("Windfall", "Fortune", "Every 5th brick drops a good pellet",
         on_break=_windfall),
    Perk("Daredevil", "Fortune", "A narrower paddle, for +60% points", most=2,
         adjust=_daredevil),
    Perk("Overdrive", "Fortune", "A 10% faster ball, for +40% points",
         adjust=_overdrive),
    Perk("All In", "Fortune", "A miss costs two lives, for +70% points", most=1,
         adjust=_all_in),
)}
# fmt: on


def family_count(name: str, taken: Iterable[str]) -> int:
    """How many different perks of this perk's family have been taken."""
    return len({other for other in taken if PERKS[other].family == PERKS[name].family})


def copies_held(taken: tuple[str, ...]) -> dict[str, int]:
    """The copies that count of each perk: one extra in a set, up to the perk's limit."""
    return {
        name: min(taken.count(name) + (family_count(name, taken) >= SET), PERKS[name].most)
        for name in taken
    }
