"""`termbreak stats`."""

import sys
from argparse import Namespace

from termbreak.cli.board import profile_for
from termbreak.display.text import printable
from termbreak.session.feats import report


def run(args: Namespace) -> int:
    profile = profile_for(args)
    for problem in (problems := profile.read_problems()):
        print(f"termbreak: {printable(problem)}", file=sys.stderr)
    record = profile.record()
    print(report.as_json(record) if args.json else report.as_text(record))
    return 1 if problems else 0
