"""A level file's lines, without what a spreadsheet or a chat program has added to them."""

import re
from itertools import groupby

from termbreak.breakout.measures import COLUMNS

_FENCE = re.compile(r"\s*```[a-z]*\s*")
_HAS_QUOTED_CELL = re.compile(r'[^#:="]*"')  # a quote in a comment or a name is just text
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_TABBED_CELLS = re.compile(r"[^\s,;:=#]*(?:\t[^\s,;:=#]*)+")


def plain_lines(lines: list[str]) -> list[str]:
    """One for each of `lines`, so that every line keeps its number."""
    plain: list[str] = []
    for tabbed, group in groupby(map(_unwrapped, lines), _is_tabbed):
        rows = list(group)
        plain += [row.replace("\t", ",") for row in rows] if tabbed and _is_sheet(rows) else rows
    return plain


def _unwrapped(line: str) -> str:
    if "`" in line and _FENCE.fullmatch(line):
        return ""
    if '"' in line and _HAS_QUOTED_CELL.match(line):
        return _QUOTED.sub(lambda found: found[1].replace('""', '"'), line)
    return line


def _is_tabbed(line: str) -> bool:
    return "\t" in line and _TABBED_CELLS.fullmatch(line) is not None


def _is_sheet(rows: list[str]) -> bool:
    """Whether the tabs mark blank cells, and do not just indent or align rows typed by hand.

    A spreadsheet gives every row as many tabs.
    """
    tabs = {row.count("\t") for row in rows}
    indent = min(len(row) - len(row.lstrip("\t")) for row in rows)
    has_blanks = any("" in row[indent:].split("\t") for row in rows if row.strip())
    return len(tabs) == 1 and max(tabs) <= COLUMNS and has_blanks
