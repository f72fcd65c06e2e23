"""`termbreak scores`."""

import json
import os
import sys
from argparse import Namespace

from termbreak.cli.board import board_for
from termbreak.display.text import clock, printable, width
from termbreak.storage.scores import ScoreEntry, Table
from termbreak.storage.titles import titles

TITLE_CELLS = 60


def run(args: Namespace) -> int:
    scores = board_for(args).read()
    for problem in scores.problems:
        print(f"termbreak: {printable(problem)}", file=sys.stderr)
    if more := scores.more_problems:
        print(f"termbreak: and {more} more lines like these", file=sys.stderr)
    everything = scores.in_order()
    tables = {table: scores.top(table) for table in everything if _wanted(table, args)}
    if args.json:
        print(json.dumps([entry._asdict() for top in tables.values() for entry in top], indent=2))
    elif tables:
        title_of = titles(everything, TITLE_CELLS)
        print("\n\n".join(_text(table, title_of[table], top) for table, top in tables.items()))
    elif everything:
        known = ", ".join(f"{table.word} {table.difficulty}" for table in everything[:12])
        print(f"No scores match. There are tables for: {printable(known)}")
    else:
        print("No scores yet. Run termbreak and finish a game to set one.")
    return 0


def _wanted(table: Table, args: Namespace) -> bool:
    in_mode = args.mode is None or table.answers_to(args.mode)
    return in_mode and args.difficulty in (None, table.difficulty)


def _text(table: Table, title: str, top: list[ScoreEntry]) -> str:
    exact = f"  ({table.word})" if table.pack else ""
    heading = printable(f"{title}, {table.difficulty}{exact}")
    styled = os.isatty(1) and os.environ.get("TERM") != "dumb" and sys.platform != "win32"
    lines = [f"\x1b[1m{heading}\x1b[m" if styled and not os.environ.get("NO_COLOR") else heading]
    longest = max(width(entry.name) for entry in top)
    for place, entry in enumerate(top, 1):
        row = f"{place:>3}  {entry.score:>9}  {entry.date[:10]}  {printable(entry.name)}"
        padding = " " * (longest - width(entry.name))
        time = "" if entry.seconds is None else clock(entry.seconds)
        lines.append(f"{row}{padding}  {time:>6}  {'assisted' * entry.assisted}".rstrip())
    return "\n".join(lines)
