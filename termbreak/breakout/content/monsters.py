"""The bosses. Each is a wall of bricks that moves as one, with a weak spot and one attack."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.content.pellets import DEATH, FAST, SHRINK
from termbreak.breakout.measures import BRICK_WIDTH, COLUMNS, WIDTH
from termbreak.breakout.pieces import BossFight

WEAK_SPOT = "@"  # in a body
Stretch = tuple[float, int]  # of the floor: its middle and its width


class Phase(NamedTuple):
    """A boss's pace in one half of its fight."""

    speed: float  # units a second
    rest: float  # seconds between two moves
    attack_wait: float  # seconds between two attacks


class Monster(NamedTuple):
    """One boss: its body, its movement and its attack."""

    name: str  # a level file has it in lower case
    land: str
    advice: str  # shown before the serve
    health: int  # hits on the weak spot
    par: int  # seconds on Medium
    body: str  # rows as in a level file. Saves rely on its outline and on its weak spot's place
    phases: tuple[Phase, Phase]  # the second begins at half health, with the body whole again
    next_place: Callable[[FieldActions, BossFight], float]  # from 0 at the left to 1 at the right
    aim: Callable[[FieldActions, BossFight], list[Stretch]]
    harm: Callable[[FieldActions], None]  # what an attack does if it hits the paddle
    warning: float = 1.6  # seconds
    burns: float = 0  # seconds; without any, the attack is a missile, which a ball can parry
    at_rest: Callable[[FieldActions, BossFight], None] | None = None  # after each move
    on_miss: Callable[[FieldActions], None] | None = None

    @property
    def cells(self) -> list[list[str]]:
        return _cells(self.body)

    @property
    def weak_spot(self) -> int:
        row = next(number for number, row in enumerate(self.cells) if WEAK_SPOT in row)
        return row * COLUMNS + self.cells[row].index(WEAK_SPOT)

    @property
    def room(self) -> int:
        """The units that it leaves free beside it."""
        return WIDTH - BRICK_WIDTH * len(self.cells[0])


@cache
def _cells(body: str) -> list[list[str]]:
    return [line.split() for line in body.strip().splitlines()]


def _at_the_paddle(width: int) -> Callable[[FieldActions, BossFight], list[Stretch]]:
    """An attack on the paddle. Once enraged, the boss sends another half the field away."""

    def aim(field: FieldActions, fight: BossFight) -> list[Stretch]:
        places = [field.paddle_x, (field.paddle_x + WIDTH / 2) % WIDTH]
        return [(x, width) for x in places[: 1 + fight.enraged]]

    return aim


def _dart(field: FieldActions, fight: BossFight) -> float:
    """Move to each half of the field in turn."""
    return field.level_rng.uniform(0, 0.4) + 0.6 * (fight.moves % 2)


def _march(field: FieldActions, fight: BossFight) -> float:
    return (0.1, 0.5, 0.9, 0.5)[fight.moves % 4]


def _drill(field: FieldActions, fight: BossFight) -> list[Stretch]:
    volleys = ((4, 35, 66), (19, 51)) if fight.enraged else ((19,), (35,), (51,))
    return [(x, 7) for x in volleys[fight.attacks % len(volleys)]]


def _rebuild(field: FieldActions, fight: BossFight) -> None:
    """Restore one brick, or two once enraged."""
    if field.heals:
        for cell in field.gaps_in_boss()[: 1 + fight.enraged]:
            field.build(cell, "1")


def _keep_away(field: FieldActions, fight: BossFight) -> float:
    return 1 - field.paddle_x / WIDTH


def _feed(field: FieldActions) -> None:
    field.grant(SHRINK)
    field.heal_boss(1)


def _sway(field: FieldActions, fight: BossFight) -> float:
    return fight.moves % 2


def _breathe(field: FieldActions, fight: BossFight) -> list[Stretch]:
    """Burn the paddle's side from the edge in, so that the safe floor is in one piece."""
    width = 30 if fight.enraged else 22
    return [(width / 2 if field.paddle_x < WIDTH / 2 else WIDTH - width / 2, width)]


GOBLIN = Monster(
    "Goblin",
    "forest",
    "It darts about, and its daggers shrink the paddle.",
    health=6,
    par=70,
    body="""
        .  .  .  .  .  .  .
        .  .  2  2  2  .  .
        2D 2  2  2  2  2  2L
        2  2  W  2  W  2  2
        .  2  W  2  W  2  .
        .  2  2  @  2  2  .
        .  2+ 2  1  2  2_ .
        .  .  2  1  2  .  .
    """,
    phases=(Phase(speed=26, rest=3.5, attack_wait=6), Phase(speed=34, rest=2.2, attack_wait=4.5)),
    next_place=_dart,
    aim=_at_the_paddle(3),
    harm=lambda field: field.grant(SHRINK),
)
SKELETON = Monster(
    "Skeleton",
    "catacombs",
    "It rebuilds itself, and its bones speed the ball up.",
    health=6,
    par=90,
    body="""
        .  .  .  .  .  .  .
        .  .  1  1  1  .  .
        .  2  2  2  2  2  .
        .  2  W  2  W  2  .
        .  2D W  2  W  2F .
        .  1  1  @  1  1  .
        .  .  1  1  1  .  .
        1+ .  1  1  1  .  1L
        1  1  1  1  1  1  1
        1  .  .  .  .  .  1
    """,
    phases=(Phase(speed=6, rest=3, attack_wait=4.5), Phase(speed=9, rest=3, attack_wait=4)),
    next_place=_march,
    aim=_drill,
    harm=lambda field: field.grant(FAST),
    at_rest=_rebuild,
)
VAMPIRE = Monster(
    "Vampire",
    "castle",
    "It heals when you miss, and when its bats bite.",
    health=8,
    par=110,
    body="""
        .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .
        .  .  .  3  3  3  .  .  .
        3  .  .  3  3  3  .  .  3
        3  3  .  W  W  W  .  3  3
        3D 3  2  3  3  3  2  3  3D
        3  2  2  2  3  2  2  2  3
        3  2  1  1  @  1  1  2  3
        2+ .  1  1  1  1  1  .  2<
        .  .  .  1  4  1  .  .  .
    """,
    phases=(Phase(speed=10, rest=2.5, attack_wait=4.5), Phase(speed=16, rest=2, attack_wait=3.5)),
    next_place=_keep_away,
    aim=_at_the_paddle(5),
    harm=_feed,
    on_miss=lambda field: field.heal_boss(2),
)
DRAGON = Monster(
    "Dragon",
    "peaks",
    "Its fire costs a life, but throws the ball back.",
    health=10,
    par=115,
    body="""
        .  .  .  .  .  .  .  .  .
        .  .  .  .  .  .  .  .  .
        3  .  .  3  .  3  .  .  3
        3  3  .  4  4  4  .  3  3
        3  3  3  W  4  W  3  3  3
        3F 3  3  W  4  W  3  3  3F
        3  3  .  4  4  4  .  3  3
        2D .  .  4  4  4  .  .  2+
        .  .  .  W  @  W  .  .  .
        .  .  .  2  2  2  .  .  .
        .  .  .  2  2  2  .  .  .
    """,
    phases=(Phase(speed=4, rest=2.5, attack_wait=5), Phase(speed=7, rest=1.5, attack_wait=3.5)),
    next_place=_sway,
    aim=_breathe,
    harm=lambda field: field.grant(DEATH),
    warning=1.8,
    burns=1.4,
)
MONSTERS = {monster.name.lower(): monster for monster in (GOBLIN, SKELETON, VAMPIRE, DRAGON)}
