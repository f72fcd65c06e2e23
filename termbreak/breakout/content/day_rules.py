"""Every rule of the day. Each daily run has one, and they take turns."""

from collections.abc import Callable
from dataclasses import dataclass

from termbreak.breakout.content.bricks import BRICKS, EXPLOSIVE, SEED, UNSEEN
from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.content.hooks import Hooks, changes, is_time
from termbreak.breakout.content.pellets import DOUBLE, FIRE, GROW, LASER, SLOW
from termbreak.breakout.measures import WIDTH
from termbreak.breakout.pieces import Ball, Stats
from termbreak.breakout.wall import LEFT, RIGHT, Wall
from termbreak.rng import Rng

Rebuild = Callable[[Wall, Rng], Wall]


@dataclass(eq=False, repr=False)
class DayRule(Hooks):
    """One rule of the day: its words, its hooks, and what it does to each wall."""

    name: str  # saves and replays hold it, so it may never change
    meaning: str
    rebuild: Rebuild | None = None  # a boss is left as it is


def _swap_in(brick: str, count: int, least_strength: int = 1) -> Rebuild:
    def rebuild(wall: Wall, rng: Rng) -> Wall:
        strengths = {cell: BRICKS[wall.bricks[cell]].strength for cell in wall.targets()}
        cells = [cell for cell, strength in strengths.items() if strength >= least_strength]
        for cell in rng.shuffled(cells)[:count]:
            wall = wall.with_cell(cell, brick, wall.marks[cell])
        return wall

    return rebuild


def _set_adrift(wall: Wall, rng: Rng) -> Wall:
    return wall._replace(slides=((LEFT + RIGHT) * wall.rows)[: wall.rows])


def _triplets(field: FieldActions, held: int, ball: Ball) -> None:
    for dx in (-0.25, 0.25):
        field.split(ball)
        field.balls[-1].head(dx, -1)


def _thunderstorm(field: FieldActions, held: int) -> None:
    if is_time(field, 4):
        field.zap(field.level_rng.uniform(0, WIDTH), 0, jumps=2)


def _pellet_rain(field: FieldActions, held: int) -> None:
    if is_time(field, 8):
        mark = field.level_rng.choice((GROW, SLOW, FIRE, DOUBLE, LASER))
        field.rain(field.level_rng.uniform(0, WIDTH), mark)


def _mirror(stats: Stats, held: int) -> Stats:
    return stats._replace(mirrored=True, paddle_width=stats.paddle_width - 2)


def _ricochet(field: FieldActions, held: int, ball: Ball) -> None:
    ball.extra_force += 1


# fmt: off
DAY_RULES = {rule.name: rule for rule in (
    DayRule("Heavy Ball", "Every hit by a ball counts twice",
            adjust=lambda stats, held: stats._replace(ball_force=2)),
    DayRule("Tightrope", "A paddle 2 cells narrower, for +50% points",
            adjust=changes(width=-2, percent=50)),
    DayRule("Powder Keg", "Each wall has 4 more explosives",
            supplies="blasts", rebuild=_swap_in(EXPLOSIVE, 4)),
    DayRule("Fog", "Up to 10 of a wall's stronger bricks are unseen",
            rebuild=_swap_in(UNSEEN, 10, least_strength=2)),
    DayRule("Triplets", "Every serve is of 3 balls",
            supplies="balls", on_serve=_triplets),
    DayRule("Rush Hour", "The ball and the paddle are 15% faster",
            adjust=changes(ball=1.15, paddle=1.15)),
    DayRule("Thunderstorm", "Lightning falls every 4 s",
            each_tick=_thunderstorm),
    DayRule("Overgrowth", "Each wall has 4 seeds, which sprout bricks",
            rebuild=_swap_in(SEED, 4)),
    DayRule("Mirror", "A second paddle mirrors yours; both are narrower",
            adjust=_mirror),
    DayRule("Ricochet", "Each edge bounce adds 1 to the ball's next hit",
            on_edge=_ricochet),
    DayRule("Drift", "The rows slide from side to side",
            rebuild=_set_adrift),
    DayRule("Pellet Rain", "A good pellet falls every 8 s",
            each_tick=_pellet_rain),
    DayRule("Long Chains", "A return keeps 4 hits of your chain",
            adjust=lambda stats, held: stats._replace(kept_chain=stats.kept_chain + 4)),
)}
# fmt: on
