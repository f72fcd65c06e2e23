"""`termbreak quest`."""

import io
import sys
from argparse import Namespace

from termbreak.cli.board import board_for
from termbreak.cli.launch import launch
from termbreak.cli.plain_quest import PlainQuest
from termbreak.session.profile import Profile
from termbreak.session.quest.session import Quests
from termbreak.storage.files import StorageError, data_folder

LONGEST_ANSWER = 100_000  # characters


def run(args: Namespace) -> int:
    if args.plain:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        quests = Quests(Profile(data_folder(args.data_dir)), board_for(args))
        answers = iter(_next_answer, "") if sys.stdin else ()
        PlainQuest(quests, answers, sys.stdout).play(args.hero, args.seed)
        return 0
    return launch(args, lambda routes: [routes.quest(args.hero)])


def _next_answer() -> str:
    line = sys.stdin.readline(LONGEST_ANSWER + 1)
    if len(line) > LONGEST_ANSWER:
        raise StorageError(f"a line of the input is over {LONGEST_ANSWER:,} characters long")
    return line
