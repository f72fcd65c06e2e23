"""A boss, as a save and a scene hold it."""

from typing import Annotated

from msgspec import Meta, Struct, field

from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Boss
from termbreak.breakout.measures import WIDTH, ticks
from termbreak.breakout.pieces import BossFight, Threat
from termbreak.storage.formats.checks import Count, Text, require
from termbreak.storage.formats.convert import convert
from termbreak.storage.formats.levels import CellNumber, Health

_LONGEST = ticks(60)

Across = Annotated[int, Meta(ge=0, le=WIDTH)]
Wait = Annotated[int, Meta(ge=0, le=_LONGEST)]


class StoredThreat(Struct, array_like=True):
    """The stored form of a `Threat`."""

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


Threats = Annotated[list[StoredThreat], Meta(max_length=8)]


class StoredFight(Struct):
    """The stored form of a `BossFight`."""

    health: Health
    goal: Annotated[float, Meta(ge=0, le=WIDTH)]
    rest: Wait
    attack_wait: Wait = field(name="calm")
    moves: Count
    attacks: Count
    immune_ticks: Wait = field(name="flinch")
    enraged: bool
    threats: Threats
    weak_spot_hit: bool = field(default=False, name="stung")

    @classmethod
    def of(cls, fight: BossFight) -> "StoredFight":
        return convert(fight, cls, threats=[convert(it, StoredThreat) for it in fight.threats])

    def live(self) -> BossFight:
        return convert(self, BossFight, threats=tuple(convert(it, Threat) for it in self.threats))


class StoredBoss(Struct, array_like=True):
    """The stored form of a `Boss`."""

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
        return convert(boss, cls, threats=[convert(it, StoredThreat) for it in boss.threats])

    def live(self) -> Boss:
        return convert(self, Boss, threats=tuple(convert(it, Threat) for it in self.threats))
