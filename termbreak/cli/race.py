"""`termbreak race`."""

from argparse import Namespace

from termbreak.breakout.content.modes import VERSUS
from termbreak.cli.launch import launch
from termbreak.cli.progress import Progress
from termbreak.session.race import read_ghost
from termbreak.storage.files import data_folder
from termbreak.storage.replays import ReplayShelf


def run(args: Namespace) -> int:
    shelf = ReplayShelf(data_folder(args.data_dir))
    path = shelf.find(args.file)
    if args.file == "last":  # a match cannot be raced
        path = next((it for it in shelf.paths() if f"_{VERSUS.name}_" not in it.name), path)
    with Progress("reading") as progress:
        ghost = read_ghost(path, named=True, progress=progress)
    return launch(args, lambda routes: [routes.start_screen(), routes.race(ghost)])
