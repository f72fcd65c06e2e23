"""Moves part of a line sideways by deleting and inserting cells, instead of drawing it again.

A step of a boss then costs a tenth of the bytes.
"""

from operator import ne
from typing import NamedTuple

from termbreak.display.canvas import Cell
from termbreak.display.style import Style

_UNKNOWN: Cell = ("\0", Style())  # an inserted cell, whose colour terminals differ on
_WORTH_IT = 2  # cells that need not be drawn


class Slide(NamedTuple):
    """A sideways move within a line: cells are deleted at one column and inserted at another."""

    delete_at: int
    insert_at: int
    result: list[Cell]


def plan_slide(old: list[Cell], new: list[Cell], columns: int) -> Slide | None:
    """The slide for a line whose content moved so many columns right, or left if negative."""
    differing = [x for x, differs in enumerate(map(ne, old, new)) if differs]
    count = abs(columns)
    if len(differing) <= _WORTH_IT or not all(text for text, _ in old):  # no wide character is cut
        return None
    left, right = differing[0], differing[-1] + 1 - count
    if right <= left:
        return None
    delete_at, insert_at = (right, left) if columns > 0 else (left, right)
    result = old[:delete_at] + old[delete_at + count :]
    result[insert_at:insert_at] = [_UNKNOWN] * count
    left_to_draw = sum(map(ne, result, new)) - count + 1  # the new cells are one cheap run
    return (
        Slide(delete_at, insert_at, result) if left_to_draw + _WORTH_IT <= len(differing) else None
    )
