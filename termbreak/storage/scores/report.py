"""Tables of scores as `termbreak scores` prints them."""

import json

from termbreak.breakout.build import Build
from termbreak.breakout.content.kits import KITS, STANDARD
from termbreak.breakout.content.perks import copies_held
from termbreak.display.text import clock, printable, width
from termbreak.storage.scores.tables import ScoreEntry, Table
from termbreak.storage.scores.titles import titles
from termbreak.storage.scores.top_tens import Scores

TITLE_CELLS = 60
LINE_CELLS = 80
_BUILD_INDENT = " " * 16  # to the date
_JSON_FIELDS = ("score", "date", "mode", "difficulty", "name", "seconds", "assisted")


def as_json(scores: Scores, tables: list[Table]) -> str:
    entries = [entry for table in tables for entry in scores.top(table)]
    return json.dumps([_json_row(entry) for entry in entries], indent=2)


def as_text(scores: Scores, tables: list[Table], bold: bool = False) -> str:
    title_of = titles(scores.in_order(), TITLE_CELLS)
    return "\n\n".join(_table(it, title_of[it], scores.top(it), bold) for it in tables)


def right_aligned(column: list[str], least: int = 0) -> list[str]:
    cells = max([least, *map(len, column)])
    return [text.rjust(cells) for text in column]


def time_of(entry: ScoreEntry) -> str:
    return "" if entry.seconds is None else clock(entry.seconds)


def level_of(entry: ScoreEntry) -> str:
    return str(entry.run.level or "")


def _json_row(entry: ScoreEntry) -> dict[str, object]:
    level, build = entry.run
    row = {field: getattr(entry, field) for field in _JSON_FIELDS}
    held = {"rule": build.rule or None, "perks": build.perks, "fusions": build.fusions}
    return {**row, "level": level, "kit": build.kit, **held}


def _table(table: Table, title: str, top: list[ScoreEntry], bold: bool) -> str:
    exact = f"  ({table.word})" if table.pack else ""
    heading = printable(f"{title}, {table.difficulty}{exact}")
    lines = [f"\x1b[1m{heading}\x1b[m" if bold else heading]
    longest = max(width(entry.name) for entry in top)
    scores = right_aligned([str(entry.score) for entry in top], 9)
    times = right_aligned([time_of(entry) for entry in top], 6)
    levels = [f"  level {level}" if level else "" for level in map(level_of, top)]
    for place, (entry, score, time, level) in enumerate(
        zip(top, scores, times, levels, strict=True), 1
    ):
        row = f"{place:>3}  {score}  {entry.date[:10]}  {printable(entry.name)}"
        padding = " " * (longest - width(entry.name))
        level = level.ljust(max(map(len, levels)))
        lines.append(f"{row}{padding}  {time}{level}  {'assisted' * entry.assisted}".rstrip())
        if build := _build_line(entry.run.build, LINE_CELLS - len(_BUILD_INDENT)):
            lines.append(_BUILD_INDENT + build)
    return "\n".join(lines)


def _build_line(build: Build, cells: int) -> str:
    """Its kit, rule, fusions and perks, as far as they fit."""
    kit = "" if build.kit == STANDARD else KITS[build.kit].title
    perks = [f"{name} x{n}" if n > 1 else name for name, n in copies_held(build.perks).items()]
    names = [name for name in (kit, build.rule, *build.fusions, *perks) if name]
    line, shown = ", ".join(names), len(names)
    while len(line) > cells:
        shown -= 1
        line = ", ".join([*names[:shown], f"+{len(names) - shown} more"])
    return line
