"""How a boss enters, reels and dies. It is only show: the rules wait for none of it."""

from typing import NamedTuple

from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.frame import Boss, Frame, Point, Scene
from termbreak.breakout.game import BOSS_FALLS_FOR
from termbreak.breakout.measures import ticks
from termbreak.breakout.wall import Wall
from termbreak.display.noise import noise

ENTERS_FOR, REELS_FOR = ticks(1.5), ticks(0.5)
SHUDDERS_FOR = ticks(0.4)  # at the end of its entrance, and at the start of its death
BEAT = 4  # ticks between two poses
_SHAKE = (1, -1, 1, -1, 1, 0, -1, 0)  # columns, a beat each


class BossLook(NamedTuple):
    """What to draw in place of a frame's own scene."""

    scene: Scene
    lit: tuple[int, ...] = ()  # cells
    shake: int = 0  # columns to the right of its place


class BossMoves:
    """Remembers the last blow to a boss, for as long as it shows."""

    def __init__(self) -> None:
        self._age = BOSS_FALLS_FOR  # ticks since that blow
        self._body: Wall | None = None  # while it dies: as it was before the blow
        self._order: list[int] = []  # in which that body's cells go

    @property
    def moving(self) -> bool:
        return self._age < (BOSS_FALLS_FOR if self._body else REELS_FOR)

    @property
    def dying(self) -> bool:
        return self._body is not None and self.moving

    def wound(self) -> None:
        self._age, self._body = 0, None

    def fell(self, body: Wall, weak_spot: int) -> None:
        """It comes apart from the outside in."""
        x, y = body.centre(weak_spot)
        self._age, self._body = 0, body
        self._order = sorted(
            _cells(body), key=lambda cell: -body.distance(cell, x, y) * (0.6 + noise(cell, 0))
        )

    def stop(self) -> None:
        self._age = BOSS_FALLS_FOR

    def age(self) -> list[Point]:
        """Pass a tick. Returns the places where its body explodes in it."""
        if not self.moving:
            return []
        self._age += 1
        if not (self._body and self._order):
            return []
        if self._age == BOSS_FALLS_FOR - SHUDDERS_FOR:
            x, y = self._body.centre(self._order[-1])
            return [(x + dx, y + dy) for dx, dy in ((-10, -3), (10, -3), (0, 4), (0, 0))]
        gone = self._gone(self._age)
        bursts = self._age % (3 * BEAT) == 0 and 0 < gone < len(self._order)
        return [self._body.centre(self._order[gone - 1])] if bursts else []

    def look(self, frame: Frame, boss: Boss) -> BossLook:
        scene = frame.scene
        if scene.boss_arrived is not None and frame.tick - scene.boss_arrived < ENTERS_FOR:
            return _entering(scene, boss, frame.tick - scene.boss_arrived)
        if not self.moving:
            return BossLook(scene)
        beat = self._age // BEAT
        if self._body:
            gone, going = self._gone(beat * BEAT), self._gone((beat + 2) * BEAT)
            wall = _without(self._body._replace(shifts=()), self._order[:gone])
            dying = scene._replace(wall=wall, tally=None, lit_brick=None)
            return BossLook(dying, tuple(self._order[gone:going]), _SHAKE[beat % 4])
        lit = scene.wall.around(boss.weak_spot) if beat < 2 else []
        return BossLook(scene, tuple(lit), _SHAKE[beat])

    def _gone(self, age: int) -> int:
        share = (age - SHUDDERS_FOR) / (BOSS_FALLS_FOR - 2 * SHUDDERS_FOR)
        return round(len(self._order) * min(max(share, 0), 1))


def _entering(scene: Scene, boss: Boss, age: int) -> BossLook:
    """It grows from its weak spot outward, white at the rim, and then shakes itself."""
    wall, beat = scene.wall, age // BEAT
    grown_at = (ENTERS_FOR - SHUDDERS_FOR) // BEAT
    if beat > grown_at:
        return BossLook(scene, shake=_SHAKE[beat - grown_at])
    x, y = wall.centre(boss.weak_spot)
    order = sorted(_cells(wall), key=lambda cell: wall.distance(cell, x, y))
    cooled, there = (len(order) * max(beats, 0) // grown_at for beats in (beat - 2, beat))
    return BossLook(scene._replace(wall=_without(wall, order[there:])), tuple(order[cooled:there]))


def _cells(wall: Wall) -> list[int]:
    return [cell for cell, brick in enumerate(wall.bricks) if brick != EMPTY]


def _without(wall: Wall, cells: list[int]) -> Wall:
    for cell in cells:
        wall = wall.with_cell(cell, EMPTY)
    return wall
