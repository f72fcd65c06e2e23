"""Tables of scores as `termbreak scores` prints them."""

import json

from termbreak.display.text import clock, printable, width
from termbreak.storage.scores.tables import ScoreEntry, Scores, Table
from termbreak.storage.scores.titles import titles

TITLE_CELLS = 60
_JSON_FIELDS = ("score", "date", "mode", "difficulty", "name", "seconds", "assisted")


def as_json(scores: Scores, tables: list[Table]) -> str:
    entries = [entry for table in tables for entry in scores.top(table)]
    rows = [{field: getattr(entry, field) for field in _JSON_FIELDS} for entry in entries]
    return json.dumps(rows, indent=2)


def as_text(scores: Scores, tables: list[Table], bold: bool = False) -> str:
    title_of = titles(scores.in_order(), TITLE_CELLS)
    return "\n\n".join(_table(it, title_of[it], scores.top(it), bold) for it in tables)


def right_aligned(column: list[str], least: int = 0) -> list[str]:
    cells = max([least, *map(len, column)])
    return [text.rjust(cells) for text in column]


def time_of(entry: ScoreEntry) -> str:
    return "" if entry.seconds is None else clock(entry.seconds)


def _table(table: Table, title: str, top: list[ScoreEntry], bold: bool) -> str:
    exact = f"  ({table.word})" if table.pack else ""
    heading = printable(f"{title}, {table.difficulty}{exact}")
    lines = [f"\x1b[1m{heading}\x1b[m" if bold else heading]
    longest = max(width(entry.name) for entry in top)
    scores = right_aligned([str(entry.score) for entry in top], 9)
    times = right_aligned([time_of(entry) for entry in top], 6)
    for place, (entry, score, time) in enumerate(zip(top, scores, times, strict=True), 1):
        row = f"{place:>3}  {score}  {entry.date[:10]}  {printable(entry.name)}"
        padding = " " * (longest - width(entry.name))
        lines.append(f"{row}{padding}  {time}  {'assisted' * entry.assisted}".rstrip())
    return "\n".join(lines)
