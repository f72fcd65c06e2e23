"""Waits for the answers that play never waits for, so that they can be reported."""

from typing import NamedTuple

from termbreak.terminal.console import BaseConsole

_FIRST_ANSWER_SECONDS = 2.0


class Survey(NamedTuple):
    size: tuple[int, int]
    colours: int
    unicode: bool
    releases: bool
    paced: bool
    round_trip: float | None


def survey(console: BaseConsole) -> Survey:
    start = console.now()
    while console.paced and not console.releases:
        # Key releases are confirmed by a second question, sent when the first is answered.
        trip = console.round_trip
        left = start + (_FIRST_ANSWER_SECONDS if trip is None else 2.5 * trip + 0.2) - console.now()
        if left <= 0:
            break
        console.wait(left)
    return Survey(
        console.size(),
        console.colours,
        console.unicode,
        console.releases,
        console.paced,
        console.round_trip,
    )
