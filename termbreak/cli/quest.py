"""`termbreak quest`."""

import io
import sys
from argparse import Namespace

from termbreak.storage.files import data_folder


def run(args: Namespace) -> int:
    # Each mode is imported only when it runs, so the plain one loads no terminal library.
    if args.plain:
        from termbreak.cli.plain_quest import PlainQuest

        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        PlainQuest(data_folder(args.data_dir), sys.stdin or (), sys.stdout).play(
            args.hero, args.seed
        )
        return 0
    from termbreak.cli.launch import launch
    from termbreak.screens.quest import open_quest

    return launch(args, lambda folder, panels: [open_quest(folder, panels, args.hero, args.seed)])
