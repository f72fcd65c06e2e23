"""The host's commands under `termbreak serve`: bans, and removing scores."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from termbreak.cli.serve import arcade_folder
from termbreak.display.text import printable
from termbreak.storage.arcade import invitations
from termbreak.storage.arcade.accounts import FINGERPRINT, Accounts
from termbreak.storage.arcade.bans import Bans
from termbreak.storage.files import StorageError, make_folder, reporting
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import GUEST, ScoreEntry


def ban(args: Namespace) -> int:
    keys, name = _keys_of(args)
    for key in keys:
        Bans(own_folder(args)).add(key, name)
        print(f"Banned {key} {name}".strip())
    return 0


def unban(args: Namespace) -> int:
    keys, name = _keys_of(args)
    if not (banned := [key for key in keys if Bans(own_folder(args)).remove(key)]):
        raise StorageError(f"{args.who} is not banned")
    for key in banned:
        print(f"No longer banned: {key} {name}".strip())
    return 0


def invite(args: Namespace) -> int:
    with reporting("write", arcade_folder(args)):
        make_folder(arcade_folder(args))  # a host may invite people before the first start
    folder = own_folder(args)
    code = invitations.Invitations(folder).make()
    if not (folder / "host_key").exists():
        warning = f"No arcade has run in {folder} yet. If yours is elsewhere, add --data-dir."
        print(printable(warning), file=sys.stderr)
    print(f"For one person, within {invitations.DAYS} days. Put in your arcade's address and port:")
    print(f"  ssh -p 2222 HOST join {code}")
    return 0


def remove(args: Namespace) -> int:
    def unwanted(entry: ScoreEntry) -> bool:
        return entry.name.lower() == args.who.lower() and args.score in (None, entry.score)

    folder = own_folder(args)
    if not remove_scores(folder, unwanted):
        raise StorageError(f"{ScoreFile.in_folder(folder).path} has no such score")
    return 0


def remove_scores(folder: Path, unwanted: Callable[[ScoreEntry], bool]) -> bool:
    """Removes scores with their replays. Returns whether there were any."""
    replays, removed = ReplayFolder(folder), ScoreFile.in_folder(folder).remove(unwanted)
    for entry in removed:
        if entry.player:  # any other replay is the host's own
            replays.discard(replays.path_of(entry))
        print(f"Removed {printable(entry.line())}")
    return bool(removed)


def own_folder(args: Namespace) -> Path:
    """The arcade's folder, if this user owns it: the server could not open root's files."""
    folder = arcade_folder(args)
    if not os.path.isdir(folder):
        raise StorageError(f"there is no arcade in {folder}; name its folder with --data-dir")
    if sys.platform != "win32" and (owner := folder.stat().st_uid) != os.geteuid():
        command = f"sudo -u '#{owner}' {sys.executable} -m termbreak serve ..."
        raise StorageError(f"run this as the owner of {folder}: {command}")
    return folder


def _keys_of(args: Namespace) -> tuple[tuple[str, ...], str]:
    """The fingerprints, and the player's name if it has one."""
    players = Accounts(own_folder(args))
    if len(named := players.all_named(args.who)) > 1:
        keys = " and ".join(player.key for player in named)
        raise StorageError(f"{keys} both have the name {args.who}: give the fingerprint")
    if player := players.named(args.who) or players.holding(args.who):
        return player.keys, player.name
    if re.fullmatch(FINGERPRINT, args.who):
        return (args.who,), ""
    if args.who.lower().startswith(GUEST):
        raise StorageError("a guest has no key to ban; a firewall can keep their address out")
    unknown = f"{args.who} is neither a player in {arcade_folder(args)} nor a fingerprint"
    raise StorageError("\n".join([*players.problems, unknown]))
