"""`termbreak replay`."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.cli.launch import launch
from termbreak.cli.progress import ProgressBar
from termbreak.display.text import clock, printable
from termbreak.session.play.verify import verify
from termbreak.storage.files import StorageError, data_folder
from termbreak.storage.formats.replay import read_replay, read_summary
from termbreak.storage.games.replays import ReplayFolder

_LEAST_SCORE_CELLS = 9


def run(args: Namespace) -> int:
    replays = ReplayFolder(data_folder(args.data_dir))
    if not (args.file or args.verify or args.cast or args.wav):
        _list(replays)
        return 0
    path = replays.find(args.file or "last")
    named = path.parent != replays.folder
    if args.verify:
        with ProgressBar("verifying") as progress:
            score = verify(path, named, progress)
        print(f"Verified: the commands give the picture and a score of {score}.")
        if not (args.cast or args.wav):
            return 0
    with ProgressBar("reading") as progress:
        replay = read_replay(path, named, progress)
    if args.cast:
        from termbreak.cli.cast import write_cast  # a command of its own, which loads blessed

        write_cast(args, replay, _output(args.cast, ".cast"))
        print(f"Wrote {printable(args.cast)}")
    if args.wav:
        from termbreak.sound.wav import write_wav

        with ProgressBar("writing") as progress:
            write_wav(replay, _output(args.wav, ".wav"), progress)
        print(f"Wrote {printable(args.wav)}")
    if args.cast or args.wav:
        return 0
    return launch(args, lambda routes: [routes.viewer(replay)])


def _output(name: str, suffix: str) -> Path:
    path = Path(name)
    if os.path.isfile(path) and os.path.getsize(path) and path.suffix.lower() != suffix:
        raise StorageError(f"{path} is not a {suffix} file, so it is not written over")
    return path


def _list(replays: ReplayFolder) -> None:
    if not (paths := replays.paths()):
        print("No replays yet. Every finished brick game leaves one.")
        return
    rows = [("Score", "Length", "File")]
    for path in paths:
        try:
            summary = read_summary(path)
            score, length = str(summary.score), clock(summary.frames / TICKS_PER_SECOND)
        except StorageError as error:
            score, length = "unreadable", ""
            print(f"termbreak: {printable(str(error))}", file=sys.stderr)
        rows.append((score, length, printable(path.name)))
    score_cells = max(_LEAST_SCORE_CELLS, *(len(score) for score, _, _ in rows))
    length_cells = max(len(length) for _, length, _ in rows)
    print(f"In {printable(str(replays.folder))}, newest first:\n")
    for score, length, name in rows:
        print(f"{score:>{score_cells}}  {length:>{length_cells}}  {name}")
    print("\nWatch one with: termbreak replay FILE, or termbreak replay last")
