"""Perks, fusions, kits and rules of the day, as saves and replays hold them: by name."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from termbreak.breakout import offer
from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.perks import PERKS
from termbreak.storage.formats.checks import Text, require

Perks = Annotated[tuple[Text, ...], Meta(max_length=1000)]


def check_build(kit: str, rule: str, fusions: tuple[str, ...] = ()) -> None:
    require(kit in KITS, "a kit is unknown")
    require(not rule or rule in DAY_RULES, "a rule of the day is unknown")
    for name in fusions:
        require(name in FUSIONS and fusions.count(name) == 1, "a fusion is unknown")


@lru_cache(maxsize=4)  # a chunk may have hundreds of scenes with the same perks
def check_perks(held: tuple[str, ...], offered: tuple[str, ...]) -> None:
    require(len(offered) in (0, offer.SIZE), "an offer is malformed")
    every = held + offered
    for name in set(every):
        require(name in PERKS, "a perk is unknown")
        require(every.count(name) <= PERKS[name].most, "a perk is held too often")
