"""Every kit: a paddle that Endless can start with, and that the daily run deals out in turn."""

from dataclasses import dataclass

from termbreak.breakout.content.field_actions import FieldActions
from termbreak.breakout.content.hooks import Hooks, changes, fire, is_turn
from termbreak.breakout.content.pellets import DOUBLE, FAST, FIRE, GROW, LASER, SHRINK
from termbreak.breakout.measures import LIVES, ticks
from termbreak.breakout.pieces import Ball, Stats


@dataclass(eq=False, repr=False)
class Kit(Hooks):
    """One kit: what it gives, what that costs, and the hooks through which it acts."""

    name: str  # one lower-case word; flags and files hold it, so it may never change
    gain: str
    price: str = ""  # it reads on from the gain, after "but"
    lives: int = LIVES
    points_percent: int = 100  # scales all points, so that every kit can share one table

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def meaning(self) -> str:
        return f"{self.gain}, but {self.price}" if self.price else self.gain


def _daggers(field: FieldActions, held: int, ball: Ball) -> None:
    fire(field, 4)


def _ignite(field: FieldActions, held: int, ball: Ball) -> None:
    if field.returns % 10 == 1:
        field.grant(FIRE, seconds=1.5)


def _juggle(field: FieldActions, held: int, ball: Ball) -> None:
    if len(field.balls) == 1:
        field.split(ball)


def _draw_the_bow(stats: Stats, held: int) -> Stats:
    return changes(ball=1.15)(stats, held)._replace(hold=ticks(1))


def _loose(field: FieldActions, held: int, ball: Ball) -> None:
    ball.extra_force += 2


def _gamble(field: FieldActions, held: int, cell: int) -> None:
    if is_turn(field.broken + 2, 3):  # from the first brick on
        field.drop(cell, field.level_rng.choice((GROW, FIRE, DOUBLE, LASER, SHRINK, FAST)))


STANDARD = "standard"
# fmt: off
KITS = {kit.name: kit for kit in (
    Kit(STANDARD, "The paddle of every other mode"),
    Kit("knight", "A shield 4 cells wider", "slow, and 60% fewer points",
        points_percent=40, adjust=changes(width=4, paddle=0.7)),
    Kit("assassin", "4 daggers a return, +30% points", "2 cells narrower",
        points_percent=130, adjust=changes(width=-2), on_return=_daggers),
    Kit("wizard", "1 return in 10 lights the ball", "only 3 lives",
        lives=3, on_return=_ignite),
    Kit("juggler", "Always sends up a second ball", "only 3 lives",
        lives=3, supplies="balls", on_serve=_juggle, on_return=_juggle),
    Kit("archer", "Aim and hit for 3", "a faster ball, 40% fewer points",
        points_percent=60, adjust=_draw_the_bow, on_return=_loose),
    Kit("gambler", "1 brick in 3 drops a pellet", "a third are bad",
        on_break=_gamble),
)}
# fmt: on
