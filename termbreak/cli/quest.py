"""`termbreak quest`."""

import io
import sys
from argparse import Namespace

from termbreak.cli.board import board_for, profile_for
from termbreak.cli.launch import launch
from termbreak.display.text import printable
from termbreak.session.quest.plain_quest import LONGEST_ANSWER, TOO_LONG, PlainQuest
from termbreak.session.quest.session import Quests
from termbreak.storage.background import finish_writes
from termbreak.storage.files import StorageError


def run(args: Namespace) -> int:
    if args.plain:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        profile = profile_for(args)
        quests = Quests(profile, board_for(args))
        answers = iter(_next_answer, "") if sys.stdin else ()
        PlainQuest(quests, answers, sys.stdout, profile.announcements).play(args.hero, args.seed)
        finish_writes()
        for problem in profile.write_problems:
            print(f"termbreak: {printable(problem)}", file=sys.stderr)
        return 0
    return launch(args, lambda routes: [routes.quest(args.hero)])


def _next_answer() -> str:
    line = sys.stdin.readline(LONGEST_ANSWER + 1)
    if len(line) > LONGEST_ANSWER:
        raise StorageError(TOO_LONG)
    return line
