"""`termbreak scores`."""

import json
import os
import sys
from argparse import Namespace

from termbreak.breakout.modes import mode_title
from termbreak.display.text import printable
from termbreak.storage.files import data_folder
from termbreak.storage.scores import ScoreBook, ScoreEntry, Table

MOST_PROBLEMS = 20


def run(args: Namespace) -> int:
    scores = ScoreBook(data_folder(args.data_dir)).read()
    for problem in scores.problems[:MOST_PROBLEMS]:
        print(f"termbreak: {printable(problem)}", file=sys.stderr)
    if (more := len(scores.problems) - MOST_PROBLEMS) > 0:
        print(f"termbreak: and {more} more lines like these", file=sys.stderr)
    everything = scores.tables()
    tables = {table: top for table, top in everything.items() if _wanted(table, args)}
    if args.json:
        print(json.dumps([entry._asdict() for top in tables.values() for entry in top], indent=2))
    elif tables:
        print("\n\n".join(_text(table, top) for table, top in tables.items()))
    elif everything:
        known = ", ".join(" ".join(table) for table in list(everything)[:12])
        print(f"No scores match. There are tables for: {printable(known)}")
    else:
        print("No scores yet. Run termbreak and finish a game to set one.")
    return 0


def _wanted(table: Table, args: Namespace) -> bool:
    mode, difficulty = table
    names = (None, mode, mode.partition(":")[0], mode.rpartition("-")[0])
    return args.mode in names and args.difficulty in (None, difficulty)


def _text(table: Table, top: list[ScoreEntry]) -> str:
    mode, difficulty = table
    exact = f"  ({mode})" if mode.startswith("level:") else ""
    heading = printable(f"{mode_title(mode)}, {difficulty}{exact}")
    styled = os.isatty(1) and os.environ.get("TERM") != "dumb" and sys.platform != "win32"
    lines = [f"\x1b[1m{heading}\x1b[m" if styled and not os.environ.get("NO_COLOR") else heading]
    for place, entry in enumerate(top, 1):
        lines.append(f"{place:>3}  {entry.score:>9}  {entry.date[:10]}  {printable(entry.name)}")
    return "\n".join(lines)
