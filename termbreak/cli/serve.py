"""`termbreak serve`, and what a host does to an arcade's files."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from termbreak.arcade.limits import Limits
from termbreak.breakout.levels.writer import level_lines
from termbreak.breakout.setup import name_word
from termbreak.display.text import printable, width
from termbreak.storage.arcade.accounts import FINGERPRINT, Accounts
from termbreak.storage.arcade.bans import Bans
from termbreak.storage.arcade.removed_levels import note_removed_level
from termbreak.storage.files import StorageError, data_folder
from termbreak.storage.formats.replay import opened_replay
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import GUEST, ScoreEntry, read_lines

LEAST_ASYNCSSH = 2, 25  # as in pyproject.toml


def run(args: Namespace) -> int:
    if sys.platform == "win32":
        return _fail("serve needs Linux or another Unix; on Windows, run it in WSL")
    if not _has_extra():
        return _fail("serve needs the extra termbreak[serve]; in a clone, run: make serve")
    from termbreak.arcade.server import CannotServe, serve

    try:
        serve(_folder(args), args.host, args.port, Limits(**dict(args.limits)))
    except CannotServe as error:
        return _fail(str(error))
    return 0


def ban(args: Namespace) -> int:
    key, name = _key_of(args)
    Bans(_own_folder(args)).add(key, name)
    print(f"Banned {key} {name}".strip())
    return 0


def unban(args: Namespace) -> int:
    key, name = _key_of(args)
    if not Bans(_own_folder(args)).remove(key):
        return _fail(f"{args.who} is not banned")
    print(f"No longer banned: {key} {name}".strip())
    return 0


def remove(args: Namespace) -> int:
    def doomed(entry: ScoreEntry) -> bool:
        return entry.name.lower() == args.who.lower() and args.score in (None, entry.score)

    folder = _own_folder(args)
    if not _remove_scores(folder, doomed):
        return _fail(f"{ScoreFile.in_folder(folder).path} has no such score")
    return 0


def levels(args: Namespace) -> int:
    """List the packs on the board, or print one as a level file."""
    folder = _own_folder(args)
    games = _games_on_packs(folder)
    if args.pack:
        print(*map(printable, _pack_text(folder, games[_layout_of(args.pack, games)])), sep="\n")
    elif not games:
        print("No level pack is on the board.")
    else:
        rows = [("Hash", "Name", "Games", "First played by")]
        rows += [(key, it[0].table.pack, str(len(it)), it[0].name) for key, it in games.items()]
        names, counts = (max(width(row[column]) for row in rows) for column in (1, 2))
        for layout, name, count, player in rows:
            padding = " " * (names - width(name))
            print(printable(f"{layout:8}  {name}{padding}  {count:>{counts}}  {player}"))
    return 0


def remove_level(args: Namespace) -> int:
    folder = _own_folder(args)
    layout = _layout_of(args.pack, _games_on_packs(folder))
    note_removed_level(folder, layout)
    _remove_scores(folder, lambda entry: entry.table.layout == layout)
    return 0


def _remove_scores(folder: Path, doomed: Callable[[ScoreEntry], bool]) -> bool:
    """With their replays. Returns whether there were any."""
    shelf, removed = ReplayFolder(folder), ScoreFile.in_folder(folder).remove(doomed)
    for entry in removed:
        if entry.player:  # any other replay is the host's own
            shelf.discard(shelf.path_of(entry))
        print(f"Removed {printable(entry.line())}")
    return bool(removed)


def _games_on_packs(folder: Path) -> dict[str, list[ScoreEntry]]:
    """By the pack's hash, the earliest first."""
    games: dict[str, list[ScoreEntry]] = {}
    for _, _, entry in read_lines(ScoreFile.in_folder(folder).content()):
        if entry and entry.table.layout:
            games.setdefault(entry.table.layout, []).append(entry)
    return games


def _layout_of(word: str, games: dict[str, list[ScoreEntry]]) -> str:
    """The hash of the one pack that has this name, or whose hash starts so."""
    start, name = word.lower().removeprefix("#"), name_word(word)
    found = [
        layout
        for layout, entries in games.items()
        if (len(start) >= 4 and layout.startswith(start))
        or any(name in (it.table.pack, f"{it.table.pack}-{layout}") for it in entries)
    ]
    if not found:
        raise StorageError(f"no pack on the board is called {word}; `serve levels` lists them")
    if len(found) > 1:
        raise StorageError(f"{word} could be any of {', '.join(found)}: name one of these")
    return found[0]


def _pack_text(folder: Path, games: list[ScoreEntry]) -> list[str]:
    """The levels, from the replay of a game that started at the earliest of them."""
    shelf = ReplayFolder(folder)
    for entry in sorted(games, key=lambda entry: entry.table.first_level):
        if (path := shelf.path_of(entry)).exists():
            with opened_replay(path) as (setup, _):
                return [line for level in setup.levels for line in (*level_lines(level), "")]
    raise StorageError("no game on that pack has a replay, so its levels are not here")


def _has_extra() -> bool:
    try:
        from asyncssh import __version__ as version
    except ImportError:
        return False
    return tuple(map(int, re.findall(r"\d+", version)[:2])) >= LEAST_ASYNCSSH


def _own_folder(args: Namespace) -> Path:
    """Files that root wrote there would be closed to the server."""
    folder = _folder(args)
    if not os.path.isdir(folder):
        raise StorageError(f"there is no arcade in {folder}; name its folder with --data-dir")
    if sys.platform != "win32" and (owner := folder.stat().st_uid) != os.geteuid():
        command = f"sudo -u '#{owner}' {sys.executable} -m termbreak serve ..."
        raise StorageError(f"run this as the owner of {folder}: {command}")
    return folder


def _folder(args: Namespace) -> Path:
    """Unless one is named, it is apart from the host's own, whose scores the server did not see."""
    folder = data_folder(args.data_dir)
    is_arcade = args.data_dir or os.path.exists(folder / "host_key")
    return folder if is_arcade else folder / "arcade"


def _key_of(args: Namespace) -> tuple[str, str]:
    """The fingerprint, and the player's name if it has one."""
    players = Accounts(_own_folder(args))
    if len(named := players.all_named(args.who)) > 1:
        keys = " and ".join(player.key for player in named)
        raise StorageError(f"{keys} both have the name {args.who}: give the fingerprint")
    if player := players.named(args.who) or players.with_key(args.who):
        return player.key, player.name
    if re.fullmatch(FINGERPRINT, args.who):
        return args.who, ""
    if args.who.lower().startswith(GUEST):
        raise StorageError("a guest has no key to ban; a firewall can keep their address out")
    unknown = f"{args.who} is neither a player in {_folder(args)} nor a fingerprint"
    raise StorageError("\n".join([*players.problems, unknown]))


def _fail(message: str) -> int:
    print(f"termbreak: {printable(message)}", file=sys.stderr)
    return 1
