"""Fits a result's story, and its banner, into the lines that the panel has to spare."""

from collections.abc import Sequence
from typing import NamedTuple

from termbreak.screens.panels.run_story import Section
from termbreak.screens.widgets.spans import Line

AIRY = 18  # spare lines, from which a window is tall enough for gaps and explanations


class Story(NamedTuple):
    """What there was room for."""

    rows: list[tuple[str, Line]]  # each with its label, if it has one
    banner: bool


def fit_story(sections: Sequence[Section], room: int, banner_lines: int) -> Story:
    """Every section gets a line before any gets more, and the banner comes before details.

    The rows start with a blank one, unless there are none.
    """
    told: dict[str, list[Line]] = {}
    spare = room - bool(sections)

    def take(lines: int) -> bool:
        nonlocal spare
        fits = lines <= spare
        spare -= lines * fits
        return fits

    def lengthen(length: str) -> None:
        for section in sorted(sections, key=lambda it: it.rank):
            lines = getattr(section, length)
            if take(len(lines) - len(told.get(section.label, ()))):
                told[section.label] = lines

    lengthen("short")
    lengthen("whole")
    banner = banner_lines > 0 and take(banner_lines)
    lengthen("detailed")
    spaced = room >= AIRY and take(len(told) - 1)
    if spaced:
        lengthen("explained")
    rows: list[tuple[str, Line]] = []
    for label in (it.label for it in sections if it.label in told):
        first, *rest = told[label]
        if spaced or not rows:
            rows.append(("", []))
        rows += [(label, first), *(("", line) for line in rest)]
    return Story(rows, banner)
