"""Which score file a command uses, and whose profile."""

import os
import shlex
from argparse import Namespace
from pathlib import Path

from termbreak.session.profile import Profile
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


def profile_for(args: Namespace) -> Profile:
    profile = Profile(data_folder(args.data_dir))
    if shared_file(args):
        profile.shared_board = board_for(args)
    if args.scores:
        profile.flags = f" --scores {shlex.quote(args.scores)}"
    return profile
