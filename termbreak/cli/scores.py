"""`termbreak scores`."""

import os
import sys
from argparse import Namespace

from termbreak.cli.board import board_for, shared_file
from termbreak.display.text import printable
from termbreak.storage.scores import report
from termbreak.storage.scores.tables import Table


def run(args: Namespace) -> int:
    scores = board_for(args).read()
    for problem in scores.problems:
        print(f"termbreak: {printable(problem)}", file=sys.stderr)
    if more := scores.more_problems:
        print(f"termbreak: and {more} more lines like these", file=sys.stderr)
    everything = scores.in_order()
    tables = [table for table in everything if _wanted(table, args)]
    if args.json:
        print(report.as_json(scores, tables))
    elif tables:
        print(report.as_text(scores, tables, _shows_bold()))
    elif everything:
        known = ", ".join(f"{table.word} {table.difficulty}" for table in everything[:12])
        print(f"No scores match. There are tables for: {printable(known)}")
    elif (shared := shared_file(args)) and not os.path.exists(shared):
        print(f"No scores yet: {printable(str(shared))} does not exist.")
    else:
        print("No scores yet. Run termbreak and finish a game to set one.")
    return 0


def _wanted(table: Table, args: Namespace) -> bool:
    in_mode = args.mode is None or table.answers_to(args.mode)
    return in_mode and args.difficulty in (None, table.difficulty)


def _shows_bold() -> bool:
    styled = os.isatty(1) and os.environ.get("TERM") != "dumb" and sys.platform != "win32"
    return styled and not os.environ.get("NO_COLOR")
