"""Every perk. In Endless and the daily run, one is taken after each wall and lasts the run."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.content.hooks import (
    Hooks,
    OnTime,
    Supply,
    bolt,
    changes,
    fire,
    in_a_rally,
    is_lucky,
    is_time,
    is_turn,
    plain_bricks,
    spread,
)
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
)
from termbreak.breakout.pieces import Ball, Stats
from termbreak.breakout.scoring import CHAIN_STEPS

Family = Literal["Storm", "Powder", "Swarm", "Gunner", "Marksman", "Fortune"]

SET = 4  # different perks of one family
SWERVE = 4  # units that a seeking shot may move aside at a time
BOLT = "{bolt}"  # in a meaning, stands for the bricks that lightning strikes


@dataclass(eq=False, repr=False)
class Perk(Hooks):
    """One perk: its card, and the hooks through which it acts."""

    name: str  # saves and replays hold it, so it may never change
    family: Family  # those of one family work together, and are offered together
    meaning: Callable[[int], str]  # for so many copies
    most: int = 3  # copies that can be held
    needs: Supply = ""  # it is not offered to a run that lacks this


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _odds(count: int, of: int, noun: str, action: str) -> str:
    """Such as "2 hits in 3 throw lightning". The action begins with its verb."""
    verb, rest = action.split(" ", 1)
    if count >= of:
        return f"Every {noun} {verb}s {rest}"
    return f"{counted(count, noun)} in {of} {verb}{'s' * (count == 1)} {rest}"


# Storm. Lightning strikes one brick for each different perk of this family that is held.


def _conduct(stats: Stats, held: int) -> Stats:
    return stats._replace(arcs=stats.arcs + 1)


def _overcharged(stats: Stats, held: int) -> Stats:
    return stats._replace(arcs=stats.arcs + 1 + held)


def _chain_lightning(field: FieldActions, held: int, cell: int) -> None:
    if is_lucky(field, 3, held):
        bolt(field, *field.wall.centre(cell))


def _thunder(field: FieldActions, held: int, ball: Ball) -> None:
    if is_lucky(field, 2, held):
        bolt(field, ball.x, ball.y)


def _static(field: FieldActions, held: int) -> None:
    if is_time(field, 1.5, held):
        bolt(field, field.paddle_x, PADDLE_TOP)


def _overcharge(field: FieldActions, held: int, ball: Ball) -> None:
    if field.returns % 3 == 0:
        bolt(field, ball.x, ball.y)


# Powder.


def _lay_charges(count: int) -> OnTime:
    def lay(field: FieldActions, held: int) -> None:
        for cell in field.level_rng.shuffled(plain_bricks(field))[: count * held]:
            field.make_explosive(cell)

    return lay


def _wildfire(field: FieldActions, held: int, cell: int) -> None:
    """Blow up another brick by chance. If it were certain, one blast would take the wall."""
    plain = plain_bricks(field)
    if plain and in_a_rally(field) and is_lucky(field, held + 1, held):
        chosen = field.level_rng.choice(plain)
        field.make_explosive(chosen)
        field.strike(chosen)


def _bomb_ball(field: FieldActions, held: int, ball: Ball) -> None:
    ball.bomb = ball.bomb or is_turn(field.returns, 6, held)


def _aftershock(field: FieldActions, held: int, cell: int) -> None:
    for neighbour in field.wall.around(cell, across=0):
        field.strike(neighbour, held)


# Swarm.


def _volley(field: FieldActions, held: int, ball: Ball) -> None:
    for dx in spread(0, 2 * MAX_DX, 4 * held):
        field.split(ball)
        field.balls[-1].head(dx, -1)


def _split(field: FieldActions, held: int, ball: Ball) -> None:
    if is_turn(field.returns, 5, held):
        field.split(ball)


def _hatch(field: FieldActions, held: int, cell: int) -> None:
    if is_turn(field.broken, 10, held):
        field.split(Ball(*field.wall.centre(cell), dx=field.level_rng.choice((-0.6, 0.6)), dy=-0.8))


def _split_on_mirror(field: FieldActions, held: int, ball: Ball) -> None:
    mirror_x = WIDTH - field.paddle_x
    if abs(ball.x - mirror_x) <= field.stats.paddle_width / 2 + RADIUS:
        field.split(ball)


def _net(field: FieldActions, held: int) -> None:
    if is_time(field, 10, held):
        field.floor = True


# Gunner.


def _cannon(field: FieldActions, held: int, ball: Ball) -> None:
    fire(field, 2 * held)


def _seekers(field: FieldActions, held: int) -> None:
    if is_time(field, 1.5, held):
        fire(field, 1)
    if not field.shots or field.play_ticks % 3:  # the search is too slow for every tick
        return
    places = [field.wall.centre(cell) for cell in field.targets()]
    for shot in field.shots:
        gaps = [x - shot.x for x, y in places if y < shot.y]
        shot.x += clamp(min(gaps, key=abs, default=0), -SWERVE, SWERVE)


def _shell(field: FieldActions, held: int) -> None:
    if is_time(field, 1.5):
        fire(field, 1)


def _shrapnel(field: FieldActions, held: int, cell: int) -> None:
    middle, y = field.wall.centre(cell)
    for x in spread(middle, BRICK_WIDTH, held):
        field.shoot(x, y)


def _reload(field: FieldActions, held: int, cell: int) -> None:
    if field.broken % 2 == 0 and in_a_rally(field):
        fire(field, 3 * held)


# Marksman.


def _hammer(field: FieldActions, held: int, ball: Ball) -> None:
    ball.extra_force = max(ball.extra_force, 3 * held)


def is_centred(field: FieldActions, ball: Ball, reach: int) -> bool:
    return abs(ball.x - field.paddle_x) <= reach + RADIUS


def _sweet_spot(field: FieldActions, held: int, ball: Ball) -> None:
    if is_centred(field, ball, held):
        ball.extra_force = OUTRIGHT
        field.chain = max(field.chain, CHAIN_STEPS[2])


def _cleave(field: FieldActions, held: int, cell: int) -> None:
    if is_lucky(field, 2, held):
        for neighbour in field.wall.around(cell, down=0):
            field.strike(neighbour)


def _boomerang(field: FieldActions, held: int) -> None:
    """Each ball has one chance, in the tick in which it falls clear of the deepest wall."""
    reach = field.stats.ball_speed / TICKS_PER_SECOND
    for ball in field.balls:
        just_clear = 0 <= ball.y - (WALL_DEPTH + RADIUS) < ball.dy * reach
        if just_clear and ball.returned and is_lucky(field, 3, held):
            ball.dy = -ball.dy


# Fortune.


def _magnet(field: FieldActions, held: int) -> None:
    for pellet in field.pellets:
        if BONUSES[pellet.mark].nature == "good":
            pellet.x += clamp(field.paddle_x - pellet.x, -0.5, 0.5)


def _windfall(field: FieldActions, held: int, cell: int) -> None:
    if is_turn(field.broken, 5, held):
        field.drop(cell, field.level_rng.choice((GROW, FIRE, DOUBLE, LASER)))


def _all_in(stats: Stats, held: int) -> Stats:
    return stats._replace(lives_per_miss=2, points_percent=stats.points_percent + 70)


# fmt: off
PERKS = {perk.name: perk for perk in (
    Perk("Chain Lightning", "Storm", lambda n: _odds(n, 3, "hit", f"throw lightning at {BOLT}"),
         adjust=_conduct, on_hit=_chain_lightning),
    Perk("Thunder", "Storm", lambda n: _odds(n, 2, "edge bounce", f"throw lightning at {BOLT}"),
         most=2, adjust=_conduct, on_edge=_thunder),
    Perk("Static", "Storm", lambda n: f"Lightning strikes {BOLT} every {1.5 / n:g} s",
         adjust=_conduct, each_tick=_static),
    Perk("Overcharge", "Storm", lambda n: f"1 return in 3 throws lightning at {BOLT}",
         adjust=_overcharged, on_return=_overcharge),

    Perk("Sapper", "Powder", lambda n: f"{4 * n} bricks of each wall turn explosive",
         supplies="blasts", on_wall=_lay_charges(4)),
    Perk("Big Blasts", "Powder",
         lambda n: f"Blasts reach 5×{1 + 2 * n} bricks; walls gain {counted(n, 'explosive')}",
         most=2, supplies="blasts",
         adjust=lambda stats, held: stats._replace(blast=held), on_wall=_lay_charges(1)),
    Perk("Bomb Ball", "Powder", lambda n: _odds(n, 6, "return", "explode on the next brick"),
         supplies="blasts", on_return=_bomb_ball),
    Perk("Wildfire", "Powder", lambda n: _odds(n, n + 1, "blast", "set off another, anywhere"),
         needs="blasts", on_blast=_wildfire),
    Perk("Aftershock", "Powder",
         lambda n: f"A broken brick deals {counted(n, 'hit')} above and below it",
         on_break=_aftershock),

    Perk("Volley", "Swarm", lambda n: f"Serve {4 * n} more balls, in a fan",
         most=2, supplies="balls", on_serve=_volley),
    Perk("Split", "Swarm", lambda n: _odds(n, 5, "return", "split the ball in two"),
         supplies="balls", on_return=_split),
    Perk("Hatchery", "Swarm", lambda n: _odds(n, 10, "broken brick", "release a new ball"),
         supplies="balls", on_break=_hatch),
    Perk("Second Paddle", "Swarm", lambda n: "It mirrors yours, and splits the balls it hits",
         most=1, supplies="balls",
         adjust=lambda stats, held: stats._replace(mirrored=True), on_return=_split_on_mirror),
    Perk("Safety Net", "Swarm", lambda n: f"Every {10 / n:.2g} s, a floor that saves one ball",
         each_tick=_net),
    Perk("Crowd", "Swarm", lambda n: "Hits pay once for each ball in play, up to 5",
         most=1, needs="balls", adjust=lambda stats, held: stats._replace(percent_per_ball=100)),

    Perk("Cannon", "Gunner", lambda n: f"Each return fires {2 * n} shots",
         on_return=_cannon),
    Perk("Seekers", "Gunner", lambda n: f"A shot every {1.5 / n:g} s; all shots steer to bricks",
         each_tick=_seekers),
    Perk("Shells", "Gunner", lambda n: f"A shot every 1.5 s; all shots deal {1 + 2 * n} hits",
         adjust=lambda stats, held: stats._replace(shot_force=1 + 2 * held), each_tick=_shell),
    Perk("Shrapnel", "Gunner", lambda n: f"A broken brick fires {counted(n, 'shot')} upward",
         on_break=_shrapnel),
    Perk("Reload", "Gunner", lambda n: f"Break 2 bricks, and the paddle fires {3 * n} shots",
         on_break=_reload),

    Perk("Pierce", "Marksman", lambda n: "The ball flies on through what it breaks",
         most=1, adjust=lambda stats, held: stats._replace(piercing=True)),
    Perk("Hammer", "Marksman", lambda n: f"The first hit after a return counts as {1 + 3 * n}",
         most=2, on_return=_hammer),
    Perk("Sweet Spot", "Marksman",
         lambda n: f"The paddle's middle {1 + 2 * n} cells smash a brick, at ×4",
         on_return=_sweet_spot),
    Perk("Cleave", "Marksman", lambda n: _odds(n, 2, "hit", "cut the bricks on either side"),
         most=2, on_hit=_cleave),
    Perk("Boomerang", "Marksman", lambda n: _odds(n, 3, "falling ball", "turn back up"),
         most=2, each_tick=_boomerang),
    Perk("Momentum", "Marksman", lambda n: f"A return keeps {3 * n} hits of your chain",
         adjust=lambda stats, held: stats._replace(kept_chain=stats.kept_chain + 3 * held)),

    Perk("Magnet", "Fortune", lambda n: "Good pellets fly to the paddle",
         most=1, needs="pellets", each_tick=_magnet),
    Perk("Windfall", "Fortune", lambda n: _odds(n, 5, "broken brick", "drop a good pellet"),
         on_break=_windfall),
    Perk("Daredevil", "Fortune",
         lambda n: f"A paddle {2 * n} cells narrower, for +{60 * n}% points",
         most=2, adjust=changes(width=-2, percent=60)),
    Perk("Overdrive", "Fortune", lambda n: f"A {10 * n}% faster ball, for +{40 * n}% points",
         adjust=changes(ball=1.1, percent=40)),
    Perk("All In", "Fortune", lambda n: "A miss costs 2 lives, for +70% points",
         most=1, adjust=_all_in),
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
