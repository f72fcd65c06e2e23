"""`termbreak race`."""

from argparse import Namespace

from termbreak.cli.launch import launch
from termbreak.cli.progress import Progress
from termbreak.session.race import read_ghost
from termbreak.storage.files import data_folder
from termbreak.storage.replays import ReplayShelf


def run(args: Namespace) -> int:
    path = ReplayShelf(data_folder(args.data_dir)).find(args.file)
    with Progress("reading") as progress:
        ghost = read_ghost(path, named=True, progress=progress)
    return launch(args, lambda routes: [routes.start_screen(), routes.race(ghost)])
