"""The part of a frame that seldom changes, as a chunk holds it."""

from typing import Annotated

from msgspec import Meta, Struct

from termbreak.breakout.content.kits import STANDARD
from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.frame import AIM_STEPS, Effect, Scene
from termbreak.breakout.measures import (
    COLUMNS,
    MAX_BALLS,
    MAX_LIVES,
    MAX_PELLETS,
    MAX_SHOTS,
    WIDTH,
)
from termbreak.breakout.pieces import MatchStatus
from termbreak.breakout.scoring import Tally
from termbreak.storage.formats.checks import Count, Mark, Points, Text, require
from termbreak.storage.formats.convert import convert
from termbreak.storage.formats.fight import StoredBoss
from termbreak.storage.formats.levels import CellNumber, StoredWall
from termbreak.storage.formats.match import StoredMatchStatus
from termbreak.storage.formats.perks import Perks, check_build, check_perks

Lasting = Annotated[int, Meta(ge=1, le=10**9)]
Aim = Annotated[int, Meta(ge=-AIM_STEPS, le=AIM_STEPS)]


class StoredTally(Struct, array_like=True):
    """The stored form of a `Tally`."""

    play_ticks: Count
    par: Lasting
    best_chain: Count
    lives_lost: Count
    time_bonus: Count
    flawless_bonus: Count


class StoredEffect(Struct, array_like=True):
    """The stored form of an `Effect`."""

    mark: Mark
    ends: Lasting
    length: Lasting


class StoredScene(Struct, array_like=True):
    """A `Scene`. It is stored by position, so a new field goes last and has a default."""

    wall: StoredWall
    name: Text
    author: Text
    stage: Count
    stages: Count
    score: Points
    lives: Annotated[int, Meta(ge=0, le=MAX_LIVES)]
    paddle_width: Annotated[int, Meta(ge=1, le=WIDTH)]
    balls: Annotated[int, Meta(ge=0, le=MAX_BALLS)]
    pellets: Annotated[str, Meta(max_length=MAX_PELLETS)]
    shots: Annotated[int, Meta(ge=0, le=MAX_SHOTS)]
    effects: Annotated[list[StoredEffect], Meta(max_length=len(BONUSES))]
    floor: bool
    countdown: Annotated[int, Meta(ge=0, le=99)]
    lit_brick: CellNumber | None
    stone_open: bool
    multiplier: Annotated[int, Meta(ge=0, le=99)] = 0
    aims: Annotated[tuple[tuple[Count, Aim], ...], Meta(max_length=MAX_BALLS)] = ()
    life_lost: bool = False
    tally: StoredTally | None = None
    land: Text = ""
    boss: StoredBoss | None = None
    shifting: bool = False
    perks: Perks = ()
    offer: Perks = ()
    mirrored: bool = False
    blast: Annotated[int, Meta(ge=0, le=2)] = 0
    charged: Annotated[tuple[Count, ...], Meta(max_length=MAX_BALLS)] = ()
    match_status: StoredMatchStatus | None = None
    chain: Count = 0
    seconds: Count = 0
    par: Count = 0
    fast: bool = False
    boss_arrived: Count | None = None
    kit: Text = STANDARD
    rule: Text = ""
    fusions: Perks = ()

    def __post_init__(self) -> None:
        for mark in self.pellets:
            require(mark in BONUSES, "a bonus is unknown")
        for effect in self.effects:
            require(effect.mark in BONUSES, "a bonus is unknown")
        for ball, _ in self.aims:
            require(ball < self.balls, "an aim has no ball")
        require(not self.land or self.land in LANDS, "a land is unknown")
        require(not self.boss or self.shifting, "a boss has no place")
        check_perks(self.perks, self.offer)
        check_build(self.kit, self.rule, self.fusions)

    @property
    def places(self) -> int:
        """How many numbers say where things are in each of its frames."""
        shifts = len(self.wall.bricks) // COLUMNS if self.shifting else 0
        return 1 + 2 * (self.balls + len(self.pellets) + self.shots) + shifts

    @classmethod
    def of(cls, scene: Scene) -> "StoredScene":
        return convert(
            scene,
            cls,
            wall=convert(scene.wall, StoredWall),
            effects=[convert(effect, StoredEffect) for effect in scene.effects],
            tally=convert(scene.tally, StoredTally) if scene.tally else None,
            boss=StoredBoss.of(scene.boss) if scene.boss else None,
            match_status=convert(scene.match_status, StoredMatchStatus)
            if scene.match_status
            else None,
        )

    def live(self) -> Scene:
        return convert(
            self,
            Scene,
            wall=self.wall.live(),
            effects=tuple(convert(effect, Effect) for effect in self.effects),
            tally=convert(self.tally, Tally) if self.tally else None,
            boss=self.boss.live() if self.boss else None,
            match_status=convert(self.match_status, MatchStatus) if self.match_status else None,
        )
