"""`termbreak serve`, and what a host does to an arcade's files."""

import os
import re
import sys
from argparse import Namespace
from pathlib import Path

from termbreak.arcade.limits import Limits
from termbreak.display.text import printable
from termbreak.storage.bans import Bans
from termbreak.storage.board import Board
from termbreak.storage.files import StorageError, data_folder
from termbreak.storage.players import FINGERPRINT, GUEST, Players
from termbreak.storage.scores import ScoreEntry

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

    board = Board.in_folder(_own_folder(args))
    if not (removed := board.remove(doomed)):
        return _fail(f"{board.path} has no such score")
    for entry in removed:
        print(f"Removed {printable(entry.line())}")
    return 0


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
        raise StorageError(f"run this as the owner of {folder}: sudo -u '#{owner}' termbreak ...")
    return folder


def _folder(args: Namespace) -> Path:
    """Unless one is named, it is apart from the host's own, whose scores the server did not see."""
    named = args.data_dir or os.environ.get("TERMBREAK_DATA_DIR")
    return data_folder(named) if named else data_folder() / "arcade"


def _key_of(args: Namespace) -> tuple[str, str]:
    """The fingerprint, and the player's name if it has one."""
    players = Players(_own_folder(args))
    if player := players.named(args.who) or players.with_key(args.who):
        return player.key, player.name
    if re.fullmatch(FINGERPRINT, args.who):
        return args.who, ""
    if args.who.lower().startswith(GUEST):
        raise StorageError("a guest has no key to ban; a firewall can keep their address out")
    raise StorageError(f"{args.who} is neither a player in {_folder(args)} nor a fingerprint")


def _fail(message: str) -> int:
    print(f"termbreak: {printable(message)}", file=sys.stderr)
    return 1
