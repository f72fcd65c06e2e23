"""`termbreak levels` and `termbreak levels check`."""

import json
import shlex
import sys
from argparse import Namespace
from itertools import groupby
from pathlib import Path

from termbreak.breakout.levels.code import code_of
from termbreak.breakout.trial import Trial, try_level
from termbreak.breakout.wall import Level
from termbreak.cli.progress import ProgressBar
from termbreak.display.text import clip, clock, printable, width
from termbreak.storage.files import StorageError, data_folder
from termbreak.storage.levels.packs import (
    LBREAKOUT,
    YOURS,
    Pack,
    PackSource,
    find_packs,
    named_pack,
    own_folder,
)

NAME_CELLS = 30


def run(args: Namespace) -> int:
    folder = data_folder(args.data_dir)
    sources = sorted(find_packs(folder), key=_shelf)
    playable: list[Path] = []
    for (_, heading), shelved in groupby(sources, _shelf):
        print(printable(heading))
        for source in shelved:
            name = _padded(source.path.name if source.path else source.name, 24)
            try:
                print(f"  {name} {_describe(source.load())}".rstrip())
            except StorageError as error:
                print(printable(f"  {name} {str(error).splitlines()[0]}"))
                continue
            if source.path:
                playable.append(source.path)
        print()
    origins = {source.origin for source in sources}
    if YOURS not in origins:
        print(printable(f"Level files that you put in {own_folder(folder)} are listed here."))
    if LBREAKOUT not in origins:
        print("Install LBreakoutHD or LBreakout2, and its level sets are listed here.")
    example = playable[0] if playable else "FILE"
    print("To play a pack, choose Level Packs on the start screen, or run:")
    print("  termbreak --mode campaign")
    print(printable(f"  termbreak --level {_quoted(str(example))}"))
    return 0


def check(args: Namespace) -> int:
    try:
        pack = named_pack(args.file, data_folder(args.data_dir))
    except StorageError as error:
        print(*map(printable, str(error).split("\n")), sep="\n", file=sys.stderr)
        return 1
    difficulty = args.difficulty or "medium"
    reports, stuck = [], 0
    for number, level in enumerate(pack.levels, 1):
        trial = None
        if args.play:
            with ProgressBar(f"playing {number}/{len(pack.levels)}") as progress:
                progress((number - 1) / len(pack.levels))
                trial = try_level(level, difficulty)
            stuck += not trial.cleared
        reports.append(_report(level, trial))
        if not args.json:
            print(_line(number, level, trial), flush=True)
    if args.json:
        print(json.dumps(reports, indent=2))
    else:
        verdict = f"{stuck} not cleared" if stuck else "all cleared"
        played = f"; {verdict} by the autopilot on {difficulty}" if args.play else ""
        print(printable(f"{args.file}: {_count(len(pack.levels), 'level')}, no mistakes{played}"))
    if pack.warning:
        print(pack.warning, file=sys.stderr)
    if pack.skipped:
        print(f"Left out {_count(pack.skipped, 'level')} with nothing to break.", file=sys.stderr)
    return 1 if stuck else 0


def share(args: Namespace) -> int:
    pack = named_pack(args.file, data_folder(args.data_dir))
    if not 1 <= args.number <= len(pack.levels):
        count = _count(len(pack.levels), "level")
        raise StorageError(f"{args.file} has {count}, so there is no level {args.number}")
    print(code_of(pack.levels[args.number - 1]))
    return 0


def _shelf(source: PackSource) -> tuple[int, str]:
    if source.path is None:
        return 0, "Built in"
    if source.origin == YOURS:
        return 1, f"Yours, in {source.path.parent}"
    return 2, f"LBreakout's, in {source.path.parent}"


def _describe(pack: Pack) -> str:
    return f"{_count(len(pack.levels), 'level'):<11} {clip(pack.credit, 40)}"


def _report(level: Level, trial: Trial | None) -> dict[str, object]:
    report: dict[str, object] = {"name": printable(level.name), "bricks": level.wall.breakable}
    if trial:
        report |= {"cleared": trial.cleared, "seconds": round(trial.seconds, 1)}
    return report


def _line(number: int, level: Level, trial: Trial | None) -> str:
    bricks = level.wall.breakable
    name = _padded(clip(level.name, NAME_CELLS), NAME_CELLS)
    line = f"{number:3}  {name} {_count(bricks, 'brick'):<10}"
    if trial:
        line += f"  {'cleared in' if trial.cleared else 'STUCK after'} {clock(trial.seconds)}"
    if sealed := bricks - len(level.wall.reachable()):
        line += f"  {sealed} behind walls"
    return line.rstrip()


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _padded(text: str, cells: int) -> str:
    return printable(text) + " " * (cells - width(text))


def _quoted(path: str) -> str:
    if sys.platform == "win32":
        return f'"{path}"' if " " in path else path
    return shlex.quote(path)
