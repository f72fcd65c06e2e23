"""The host's commands under `termbreak serve`: bans, and removing scores and level packs."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from termbreak.breakout.levels.writer import level_lines
from termbreak.breakout.setup import name_word
from termbreak.cli.serve import arcade_folder
from termbreak.display.text import printable, width
from termbreak.storage.arcade.accounts import FINGERPRINT, Accounts
from termbreak.storage.arcade.bans import Bans
from termbreak.storage.arcade.removed_levels import note_removed_level
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import opened_replay
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.lines import read_lines
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import GUEST, ScoreEntry


def ban(args: Namespace) -> int:
    key, name = _key_of(args)
    Bans(_own_folder(args)).add(key, name)
    print(f"Banned {key} {name}".strip())
    return 0


def unban(args: Namespace) -> int:
    key, name = _key_of(args)
    if not Bans(_own_folder(args)).remove(key):
        raise StorageError(f"{args.who} is not banned")
    print(f"No longer banned: {key} {name}".strip())
    return 0


def remove(args: Namespace) -> int:
    def unwanted(entry: ScoreEntry) -> bool:
        return entry.name.lower() == args.who.lower() and args.score in (None, entry.score)

    folder = _own_folder(args)
    if not _remove_scores(folder, unwanted):
        raise StorageError(f"{ScoreFile.in_folder(folder).path} has no such score")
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


def _remove_scores(folder: Path, unwanted: Callable[[ScoreEntry], bool]) -> bool:
    """Removes scores with their replays. Returns whether there were any."""
    replays, removed = ReplayFolder(folder), ScoreFile.in_folder(folder).remove(unwanted)
    for entry in removed:
        if entry.player:  # any other replay is the host's own
            replays.discard(replays.path_of(entry))
        print(f"Removed {printable(entry.line())}")
    return bool(removed)


def _games_on_packs(folder: Path) -> dict[str, list[ScoreEntry]]:
    """The board's games on level packs, by the pack's hash, the earliest first."""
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
    replays = ReplayFolder(folder)
    for entry in sorted(games, key=lambda entry: entry.table.first_level):
        if (path := replays.path_of(entry)).exists():
            with opened_replay(path) as (setup, _):
                return [line for level in setup.levels for line in (*level_lines(level), "")]
    raise StorageError("no game on that pack has a replay, so its levels are not here")


def _own_folder(args: Namespace) -> Path:
    """The arcade's folder, if this user owns it: the server could not open root's files."""
    folder = arcade_folder(args)
    if not os.path.isdir(folder):
        raise StorageError(f"there is no arcade in {folder}; name its folder with --data-dir")
    if sys.platform != "win32" and (owner := folder.stat().st_uid) != os.geteuid():
        command = f"sudo -u '#{owner}' {sys.executable} -m termbreak serve ..."
        raise StorageError(f"run this as the owner of {folder}: {command}")
    return folder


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
    unknown = f"{args.who} is neither a player in {arcade_folder(args)} nor a fingerprint"
    raise StorageError("\n".join([*players.problems, unknown]))
