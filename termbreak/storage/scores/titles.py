"""Titles that tell score tables apart."""

from collections import Counter
from collections.abc import Sequence

from termbreak.display.text import clip, to_ascii
from termbreak.storage.scores.tables import Table

DIFFICULTY_CELLS = 10  # that are sure to be shown beside a title
_HASH_DIGITS = 4


def titles(tables: Sequence[Table], cells: int) -> dict[Table, str]:
    """Each fits in `cells`, and no two of one difficulty look alike, even in ASCII.

    Those that would get the start of their hashes, or failing that their place in `tables`.
    """
    found = {table: _title(table, "", cells) for table in tables}
    for table in _alike(found):
        if table.layout:
            pars = f", par #{table.pars[:_HASH_DIGITS]}" if table.pars else ""
            found[table] = _title(table, f" #{table.layout[:_HASH_DIGITS]}{pars}", cells)
    alike = set(_alike(found))
    for place, table in enumerate(tables, 1):
        if table in alike:  # no table's word has a comma, so this is like no other title
            found[table] = _title(table, f", no. {place}", cells)
    return found


def _title(table: Table, mark: str, cells: int) -> str:
    """Only the name is ever cut."""
    ending = f" from level {table.first_level}" if table.first_level > 1 else ""
    ending = table.pack_suffix + ending + mark + " (instant bonuses)" * table.instant
    name = table.pack.capitalize() or f"{table.mode.capitalize()} {table.variant}".strip()
    return clip(name, max(cells - len(ending), 1)) + ending


def _alike(found: dict[Table, str]) -> list[Table]:
    looks = {
        table: to_ascii(f"{title} {clip(table.difficulty.capitalize(), DIFFICULTY_CELLS)}").lower()
        for table, title in found.items()
    }
    counts = Counter(looks.values())
    return [table for table, look in looks.items() if counts[look] > 1]
