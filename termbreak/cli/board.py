"""Which score file a command uses."""

import os
from argparse import Namespace
from pathlib import Path

from termbreak.storage.files import data_folder
from termbreak.storage.scores.score_file import ScoreFile


def shared_file(args: Namespace) -> Path | None:
    """The shared score file, if any. An empty `--scores` overrides the variable with none."""
    named = os.environ.get("TERMBREAK_SCORES") if args.scores is None else args.scores
    return Path(os.path.expanduser(named)) if named else None


def board_for(args: Namespace) -> ScoreFile:
    if path := shared_file(args):
        return ScoreFile(path, shared=True)
    return ScoreFile.in_folder(data_folder(args.data_dir))
