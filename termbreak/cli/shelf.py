"""The host's commands for an arcade's shelf: `serve levels` and `serve remove-level`."""

from argparse import Namespace
from dataclasses import dataclass, field
from pathlib import Path

from termbreak.breakout.levels.writer import level_lines
from termbreak.breakout.setup import name_word
from termbreak.breakout.wall import Level
from termbreak.cli.hosting import own_folder, remove_scores
from termbreak.display.text import printable, width
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.arcade.host_packs import read_shelf
from termbreak.storage.arcade.removed_levels import note_removed_level, removed_levels
from termbreak.storage.arcade.shelf_file import Publication, ShelfFile
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import opened_replay
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.levels import packs
from termbreak.storage.scores.lines import read_lines
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry


@dataclass
class Known:
    """A level or a pack that is on the shelf, has been, or has a table."""

    name: str
    author: str  # of one that only has a table, its first player
    where: str
    source: Publication | Path | None = None
    games: list[ScoreEntry] = field(default_factory=list)


def levels(args: Namespace) -> int:
    """List them, or print one as a level file."""
    folder = own_folder(args)
    known = _known(folder)
    if args.pack:
        for level in _levels_of(folder, known[_layout_of(args.pack, known)]):
            print(*map(printable, level_lines(level)), "", sep="\n")
    elif not known:
        print("No level is on the shelf or the board.")
    else:
        rows = [("Hash", "Name", "Games", "By", "Where")]
        rows += [
            (key, it.name, str(len(it.games)), it.author, it.where) for key, it in known.items()
        ]
        names, counts, authors = (max(width(row[column]) for row in rows) for column in (1, 2, 3))
        for layout, name, count, author, where in rows:
            name, author = (
                name + " " * (names - width(name)),
                author + " " * (authors - width(author)),
            )
            print(printable(f"{layout:8}  {name}  {count:>{counts}}  {author}  {where}"))
    return 0


def remove_level(args: Namespace) -> int:
    folder = own_folder(args)
    known = _known(folder)
    layout = _layout_of(args.pack, known)
    note_removed_level(folder, layout)
    remove_scores(folder, lambda entry: entry.table.layout == layout)
    if layout in (shelf := ShelfFile(folder)).read():
        shelf.change(lambda publications: publications.pop(layout, None))
    print(printable(f"Removed {known[layout].name} ({layout}). It cannot be published again."))
    if isinstance(file := known[layout].source, Path):
        print(printable(f"{file} is still there, but off the shelf."))
    return 0


def _known(folder: Path) -> dict[str, Known]:
    """By their hashes."""
    known, accounts = {}, Accounts(folder)
    for layout, it in ShelfFile(folder).read().items():
        author = account.name if (account := accounts.marked(it.player)) else "-"
        known[layout] = Known(it.name, author, "withdrawn")
        if it.on_shelf:
            known[layout] = Known(it.name, author, "shelf", it)
    removed = removed_levels(folder)
    for file, name, layout in read_shelf(folder).packs:
        if layout not in removed:
            known[layout] = Known(name, "you", f"levels/{file}", packs.own_folder(folder) / file)
    for _, _, entry in read_lines(ScoreFile.in_folder(folder).content()):
        if entry and (layout := entry.table.layout):
            only_a_table = Known(entry.table.pack, entry.name, "board only")
            known.setdefault(layout, only_a_table).games.append(entry)
    return known


def _layout_of(word: str, known: dict[str, Known]) -> str:
    """The hash of the one that has this name, or whose hash starts so."""
    start, name = word.lower().removeprefix("#"), name_word(word)
    found = []
    for layout, it in known.items():
        names = {name_word(it.name), *(game.table.pack for game in it.games)}
        by_hash = len(start) >= 4 and layout.startswith(start)
        if by_hash or any(name in (each, f"{each}-{layout}") for each in names):
            found.append(layout)
    if not found:
        raise StorageError(f"no level here is called {word}; `serve levels` lists them")
    if len(found) > 1:
        raise StorageError(f"{word} could be any of {', '.join(found)}: name one of these")
    return found[0]


def _levels_of(folder: Path, known: Known) -> list[Level]:
    """Without a source, from the replay of a game that started at the earliest of them."""
    if isinstance(known.source, Publication):
        return [known.source.level()]
    if known.source:
        return packs.load_pack(known.source).levels
    replays = ReplayFolder(folder)
    for entry in sorted(known.games, key=lambda entry: entry.table.first_level):
        if (path := replays.path_of(entry)).exists():
            with opened_replay(path) as (setup, _):
                return [*setup.levels]
    raise StorageError("no game on it has a replay, so its levels are not here")
