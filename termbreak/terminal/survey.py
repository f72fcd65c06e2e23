"""Asks the terminal what it can do and waits for the answers, for `termbreak doctor`."""

from typing import NamedTuple

from termbreak.terminal.console import BaseConsole

_FIRST_ANSWER_SECONDS = 2.0
# Key releases and graphics each take a second question, sent when the first is answered.
_ROUND_TRIPS, _MARGIN_SECONDS = 2.5, 0.2


class Survey(NamedTuple):
    """What was found out about the terminal and the link."""

    identity: str  # what the terminal calls itself, if it says
    size: tuple[int, int]
    colours: int
    unicode: bool
    double_width: bool
    releases: bool
    places_images: bool
    paced: bool
    round_trip: float | None


def survey(console: BaseConsole) -> Survey:
    console.wait(0)  # the first wait has work to do, which must not count as round trip
    start = console.now()
    console.enquire()
    while console.paced or console.widths.awaited_until:
        trip = console.round_trip
        patience = _FIRST_ANSWER_SECONDS if trip is None else _ROUND_TRIPS * trip + _MARGIN_SECONDS
        left = start + patience - console.now()
        if left <= 0:
            break
        console.wait(left)
    return Survey(
        console.identity,
        console.size(),
        console.colours,
        console.unicode,
        console.widths.doubled,
        console.releases,
        console.places_images,
        console.paced,
        console.round_trip,
    )
