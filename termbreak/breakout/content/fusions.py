"""Every fusion. A run with room for one gains it by holding both of its perks, and keeps those."""

from dataclasses import dataclass

from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.content.hooks import (
    Hooks,
    bolt,
    in_a_rally,
    is_lucky,
    is_time,
    is_turn,
    spread,
)
from termbreak.breakout.content.pellets import DOUBLE, FIRE, GROW, LASER
from termbreak.breakout.content.perks import is_centred
from termbreak.breakout.measures import BALL_ON_PADDLE, COLUMNS, HEIGHT, PADDLE_TOP, WIDTH
from termbreak.breakout.pieces import Ball

MOST_ARMED = 4  # balls that throw lightning or fire at once


@dataclass(eq=False, repr=False)
class Fusion(Hooks):
    """What two perks of different families make together."""

    name: str  # replays and the player's record hold it, so it may never change
    perks: tuple[str, str]
    meaning: str


def _ball_lightning(field: FieldActions, held: int) -> None:
    if is_time(field, 3):
        for ball in field.balls[:MOST_ARMED]:
            bolt(field, ball.x, ball.y)


def _thunderclap(field: FieldActions, held: int, cell: int) -> None:
    if is_lucky(field, 3):
        field.make_explosive(cell)


def _detonator(field: FieldActions, held: int, cell: int) -> None:
    field.zap(*field.wall.centre(cell), jumps=3)


def _grenades(field: FieldActions, held: int, cell: int) -> None:
    if is_lucky(field, 5):
        field.make_explosive(cell)


def _railgun(field: FieldActions, held: int, cell: int) -> None:
    behind = [other for other in field.wall.around(cell, 0, HEIGHT) if other < cell]
    field.beam(*field.wall.centre(cell), behind[::-1])


def _fireworks(field: FieldActions, held: int, cell: int) -> None:
    for x in spread(WIDTH / 2, WIDTH, COLUMNS):
        field.shoot(x, PADDLE_TOP)


def _gunships(field: FieldActions, held: int) -> None:
    if is_time(field, 2.5):
        for ball in field.balls[:MOST_ARMED]:
            field.shoot(ball.x, ball.y)


def _meteor(field: FieldActions, held: int, ball: Ball) -> None:
    if is_turn(field.returns, 5):
        field.grant(FIRE, seconds=1.5)


def _jackpot(field: FieldActions, held: int, ball: Ball) -> None:
    if is_centred(field, ball, 1):
        field.rain(field.paddle_x, field.level_rng.choice((GROW, FIRE, DOUBLE, LASER)))


def _electric_fence(field: FieldActions, held: int) -> None:
    if field.floor and is_time(field, 2):
        for x in (0, WIDTH):
            bolt(field, x, HEIGHT - 1)


def _crossfire(field: FieldActions, held: int) -> None:
    if is_time(field, 2):
        for x in (field.paddle_x, WIDTH - field.paddle_x):
            field.shoot(x, PADDLE_TOP)


def _quake(field: FieldActions, held: int, cell: int) -> None:
    if is_turn(field.broken, 8):
        row = field.wall.around(cell, COLUMNS, 0)
        field.beam(0, field.wall.centre(cell)[1], row)


def _slingshot(field: FieldActions, held: int) -> None:
    if in_a_rally(field) and is_lucky(field, 2):
        field.split(Ball(field.paddle_x, BALL_ON_PADDLE, field.level_rng.choice((-0.6, 0.6)), -0.8))


# fmt: off
FUSIONS = {fusion.name: fusion for fusion in (
    Fusion("Ball Lightning", ("Static", "Split"), each_tick=_ball_lightning,
           meaning=f"Every 3 s, up to {MOST_ARMED} balls throw lightning"),
    Fusion("Thunderclap", ("Chain Lightning", "Sapper"), on_bolt=_thunderclap,
           meaning="1 brick in 3 that lightning strikes explodes"),
    Fusion("Detonator", ("Overcharge", "Big Blasts"), on_blast=_detonator,
           meaning="Each blast throws lightning at 3 more bricks"),
    Fusion("Electric Fence", ("Thunder", "Safety Net"), each_tick=_electric_fence,
           meaning="Every 2 s, a floor throws lightning from both ends"),
    Fusion("Grenades", ("Cannon", "Bomb Ball"), on_shot=_grenades,
           meaning="1 shot in 5 explodes"),
    Fusion("Fireworks", ("Shrapnel", "Wildfire"), on_blast=_fireworks,
           meaning="Each blast fires a row of shots from the floor"),
    Fusion("Quake", ("Aftershock", "Cleave"), on_break=_quake,
           meaning="1 broken brick in 8 hits its whole row"),
    Fusion("Gunships", ("Seekers", "Hatchery"), each_tick=_gunships,
           meaning=f"Every 2.5 s, up to {MOST_ARMED} balls fire a shot"),
    Fusion("Crossfire", ("Reload", "Second Paddle"), each_tick=_crossfire,
           meaning="Both paddles fire a shot every 2 s"),
    Fusion("Railgun", ("Shells", "Pierce"), on_shot=_railgun,
           meaning="A shot also hits every brick behind its own"),
    Fusion("Meteor", ("Hammer", "Overdrive"), on_return=_meteor,
           meaning="1 return in 5 sets the balls on fire for 1.5 s"),
    Fusion("Jackpot", ("Sweet Spot", "Windfall"), on_return=_jackpot,
           meaning="A return from the middle 3 cells drops a pellet"),
    Fusion("Slingshot", ("Magnet", "Volley"), on_catch=_slingshot,
           meaning="1 good pellet in 2 launches a ball when caught"),
)}
# fmt: on
