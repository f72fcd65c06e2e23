"""`termbreak replay`."""

from argparse import Namespace
from pathlib import Path

from termbreak.breakout.field import TICKS_PER_SECOND
from termbreak.display.text import clock, printable
from termbreak.storage.files import StorageError, data_folder
from termbreak.storage.replays import ReplayShelf, discrepancy, read_replay, read_replay_header


def run(args: Namespace) -> int:
    shelf = ReplayShelf(data_folder(args.data_dir))
    if not (args.file or args.verify or args.cast):
        _list(shelf)
        return 0
    path = shelf.find(args.file or "last")
    replay = read_replay(path)
    if args.verify:
        if fault := discrepancy(replay):
            raise StorageError(f"{path}: not verified: {fault}")
        print(f"Verified: the commands give the picture and a score of {replay.header.score}.")
    if args.cast:
        from termbreak.cli.cast import write_cast

        write_cast(args, replay, Path(args.cast))
        print(f"Wrote {printable(args.cast)}")
    if args.verify or args.cast:
        return 0
    from termbreak.cli.launch import launch
    from termbreak.screens.viewer import Viewer

    return launch(args, lambda folder, panels: [Viewer(replay)])


def _list(shelf: ReplayShelf) -> None:
    if not (paths := shelf.paths()):
        print("No replays yet. Every finished brick game leaves one.")
        return
    print(f"In {printable(str(shelf.folder))}, newest first:\n\n    Score  Length  File")
    for path in paths:
        try:
            header = read_replay_header(path)
            facts = f"{header.score:>9}  {clock(header.frames / TICKS_PER_SECOND):>6}"
        except StorageError:
            facts = f"{'unreadable':>17}"
        print(f"{facts}  {printable(path.name)}")
    print("\nWatch one with: termbreak replay FILE, or termbreak replay last")
