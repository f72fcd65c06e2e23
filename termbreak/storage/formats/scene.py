"""The part of a frame that seldom changes, as a reel holds it."""

from typing import Annotated

from msgspec import Meta, Struct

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
from termbreak.breakout.scoring import Tally
from termbreak.storage.formats.checks import Count, Mark, Points, Text, require
from termbreak.storage.formats.fight import StoredBoss
from termbreak.storage.formats.levels import CellNumber, StoredWall
from termbreak.storage.formats.match import StoredStanding
from termbreak.storage.formats.perks import Perks, check_perks

Lasting = Annotated[int, Meta(ge=1, le=10**9)]
Aim = Annotated[int, Meta(ge=-AIM_STEPS, le=AIM_STEPS)]


class StoredTally(Struct, array_like=True):
    play_ticks: Count
    par: Lasting
    best_chain: Count
    lives_lost: Count
    time_bonus: Count
    flawless_bonus: Count

    @classmethod
    def of(cls, tally: Tally) -> "StoredTally":
        return cls(
            play_ticks=tally.play_ticks,
            par=tally.par,
            best_chain=tally.best_chain,
            lives_lost=tally.lives_lost,
            time_bonus=tally.time_bonus,
            flawless_bonus=tally.flawless_bonus,
        )

    def live(self) -> Tally:
        return Tally(
            play_ticks=self.play_ticks,
            par=self.par,
            best_chain=self.best_chain,
            lives_lost=self.lives_lost,
            time_bonus=self.time_bonus,
            flawless_bonus=self.flawless_bonus,
        )


class StoredScene(Struct, array_like=True):
    """Stored by position, so a new field goes last and has a default."""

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
    effects: Annotated[list[tuple[Mark, Lasting, Lasting]], Meta(max_length=len(BONUSES))]
    floor: bool
    countdown: Annotated[int, Meta(ge=0, le=99)]
    beacon: CellNumber | None
    stone_open: bool
    multiplier: Annotated[int, Meta(ge=0, le=99)] = 0
    aims: Annotated[list[tuple[Count, Aim]], Meta(max_length=MAX_BALLS)] = []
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
    standing: StoredStanding | None = None

    def __post_init__(self) -> None:
        marks = [*self.pellets, *(mark for mark, _, _ in self.effects)]
        require(all(mark in BONUSES for mark in marks), "a bonus is unknown")
        require(all(ball < self.balls for ball, _ in self.aims), "an aim has no ball")
        require(not self.land or self.land in LANDS, "a land is unknown")
        require(not self.boss or self.shifting, "a boss has no place")
        check_perks(self.perks, self.offer)

    @property
    def places(self) -> int:
        """How many numbers say where things are in each of its frames."""
        shifts = len(self.wall.bricks) // COLUMNS if self.shifting else 0
        return 1 + 2 * (self.balls + len(self.pellets) + self.shots) + shifts

    @classmethod
    def of(cls, scene: Scene) -> "StoredScene":
        return cls(
            wall=StoredWall.of(scene.wall),
            name=scene.name,
            author=scene.author,
            stage=scene.stage,
            stages=scene.stages,
            score=scene.score,
            lives=scene.lives,
            paddle_width=scene.paddle_width,
            balls=scene.balls,
            pellets=scene.pellets,
            shots=scene.shots,
            effects=[(effect.mark, effect.ends, effect.length) for effect in scene.effects],
            floor=scene.floor,
            countdown=scene.countdown,
            beacon=scene.beacon,
            stone_open=scene.stone_open,
            multiplier=scene.multiplier,
            aims=list(scene.aims),
            life_lost=scene.life_lost,
            tally=StoredTally.of(scene.tally) if scene.tally else None,
            land=scene.land,
            boss=StoredBoss.of(scene.boss) if scene.boss else None,
            shifting=scene.shifting,
            perks=scene.perks,
            offer=scene.offer,
            mirrored=scene.mirrored,
            blast=scene.blast,
            charged=scene.charged,
            standing=StoredStanding.of(scene.standing) if scene.standing else None,
        )

    def live(self) -> Scene:
        return Scene(
            wall=self.wall.live(),
            name=self.name,
            author=self.author,
            stage=self.stage,
            stages=self.stages,
            score=self.score,
            lives=self.lives,
            paddle_width=self.paddle_width,
            balls=self.balls,
            pellets=self.pellets,
            shots=self.shots,
            effects=tuple(Effect(mark, ends, length) for mark, ends, length in self.effects),
            floor=self.floor,
            countdown=self.countdown,
            beacon=self.beacon,
            stone_open=self.stone_open,
            multiplier=self.multiplier,
            aims=tuple(self.aims),
            life_lost=self.life_lost,
            tally=self.tally.live() if self.tally else None,
            land=self.land,
            boss=self.boss.live() if self.boss else None,
            shifting=self.shifting,
            perks=self.perks,
            offer=self.offer,
            mirrored=self.mirrored,
            blast=self.blast,
            charged=self.charged,
            standing=self.standing.live() if self.standing else None,
        )
