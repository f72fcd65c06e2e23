"""A boss, as a save and a scene hold it."""

from typing import Annotated

from msgspec import Meta, Struct

from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Boss
from termbreak.breakout.measures import WIDTH, ticks
from termbreak.breakout.pieces import BossFight, Threat
from termbreak.storage.formats.checks import Count, Text, require
from termbreak.storage.formats.levels import CellNumber, Health

_LONGEST = ticks(60)

Across = Annotated[int, Meta(ge=0, le=WIDTH)]
Wait = Annotated[int, Meta(ge=0, le=_LONGEST)]


class StoredThreat(Struct, array_like=True):
    left: Across
    right: Across
    source: Across
    warned: Count
    lands: Count
    ends: Count
    cools: Count

    def __post_init__(self) -> None:
        in_order = self.warned < self.lands <= self.ends <= self.cools <= self.warned + _LONGEST
        require(in_order and self.left < self.right, "an attack is malformed")

    @classmethod
    def of(cls, it: Threat) -> "StoredThreat":
        return cls(it.left, it.right, it.source, it.warned, it.lands, it.ends, it.cools)

    def live(self) -> Threat:
        return Threat(
            left=self.left,
            right=self.right,
            source=self.source,
            warned=self.warned,
            lands=self.lands,
            ends=self.ends,
            cools=self.cools,
        )


Threats = Annotated[list[StoredThreat], Meta(max_length=8)]


class StoredFight(Struct):
    health: Health
    goal: Annotated[float, Meta(ge=0, le=WIDTH)]
    rest: Wait
    calm: Wait
    moves: Count
    attacks: Count
    flinch: Wait
    enraged: bool
    threats: Threats
    stung: bool = False

    @classmethod
    def of(cls, fight: BossFight) -> "StoredFight":
        return cls(
            health=fight.health,
            goal=fight.goal,
            rest=fight.rest,
            calm=fight.calm,
            moves=fight.moves,
            attacks=fight.attacks,
            flinch=fight.flinch,
            enraged=fight.enraged,
            threats=[StoredThreat.of(threat) for threat in fight.threats],
            stung=fight.stung,
        )

    def live(self) -> BossFight:
        return BossFight(
            health=self.health,
            goal=self.goal,
            rest=self.rest,
            calm=self.calm,
            moves=self.moves,
            attacks=self.attacks,
            flinch=self.flinch,
            enraged=self.enraged,
            threats=tuple(threat.live() for threat in self.threats),
            stung=self.stung,
        )


class StoredBoss(Struct, array_like=True):
    monster: Text
    health: Health
    full_health: Health
    weak_spot: CellNumber
    enraged: bool
    flinching: bool
    threats: Threats

    def __post_init__(self) -> None:
        require(self.monster in MONSTERS and self.full_health, "a boss is unknown")

    @classmethod
    def of(cls, boss: Boss) -> "StoredBoss":
        return cls(
            monster=boss.monster,
            health=boss.health,
            full_health=boss.full_health,
            weak_spot=boss.weak_spot,
            enraged=boss.enraged,
            flinching=boss.flinching,
            threats=[StoredThreat.of(threat) for threat in boss.threats],
        )

    def live(self) -> Boss:
        return Boss(
            monster=self.monster,
            health=self.health,
            full_health=self.full_health,
            weak_spot=self.weak_spot,
            enraged=self.enraged,
            flinching=self.flinching,
            threats=tuple(threat.live() for threat in self.threats),
        )
