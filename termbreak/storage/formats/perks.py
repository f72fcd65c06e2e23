"""The perks that are held and offered, as saves and replays hold them: by name."""

from typing import Annotated

from msgspec import Meta

from termbreak.breakout import offer
from termbreak.breakout.content.perks import PERKS
from termbreak.storage.formats.checks import Text, require

Perks = Annotated[tuple[Text, ...], Meta(max_length=1000)]


def check_perks(held: tuple[str, ...], offered: tuple[str, ...]) -> None:
    if not (held or offered):  # as in most scenes, of which a chunk may have hundreds
        return
    require(len(offered) in (0, offer.SIZE), "an offer is malformed")
    every = held + offered
    for name in set(every):
        require(name in PERKS, "a perk is unknown")
        require(every.count(name) <= PERKS[name].most, "a perk is held too often")
