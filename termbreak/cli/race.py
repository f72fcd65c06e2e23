"""`termbreak race`."""

from argparse import Namespace

from termbreak.breakout.content.modes import VERSUS
from termbreak.cli.launch import launch
from termbreak.cli.progress import ProgressBar
from termbreak.session.play.race import read_ghost
from termbreak.storage.files import data_folder
from termbreak.storage.games.replays import ReplayFolder


def run(args: Namespace) -> int:
    replays = ReplayFolder(data_folder(args.data_dir))
    path = replays.find(args.file)
    if args.file == "last":  # a match cannot be raced
        path = next((it for it in replays.paths() if f"_{VERSUS.name}_" not in it.name), path)
    with ProgressBar("reading") as progress:
        ghost = read_ghost(path, named=True, progress=progress)
    return launch(args, lambda routes: [routes.start_screen(), routes.race(ghost)])
