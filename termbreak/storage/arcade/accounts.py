"""An arcade's players: a folder for each key, with its names and its wins."""

import base64
import os
import re
from collections import defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from termbreak.storage.files import StorageError, read_text, write_atomically
from termbreak.storage.scores.tables import GUEST

NAME_LENGTH = 16
NAME_RULE = f"Use 1 to {NAME_LENGTH} of: a to z, 0 to 9, and . _ -"
MOST_NAMES = 5  # that one key may ever have had
FINGERPRINT = r"SHA256:[A-Za-z0-9+/]{43}"
# ASCII, so that no name can be made to look like another with foreign letters.
_NAME = rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{NAME_LENGTH - 1}}}"
_SIZE_LIMIT = 10_000
_FILE = "player.json"
_LABEL = "termbreak", "player", "SHA256"

Name = Annotated[str, msgspec.Meta(pattern=rf"^{_NAME}\Z")]
MatchCount = Annotated[int, msgspec.Meta(ge=0)]


class Account(msgspec.Struct):
    """One player of an arcade, as stored."""

    format: Literal["termbreak player"]
    version: Literal[1]
    key: Annotated[str, msgspec.Meta(pattern=rf"^{FINGERPRINT}\Z")]
    names: Annotated[list[Name], msgspec.Meta(min_length=1)]  # the present one last
    wins: MatchCount = 0
    losses: MatchCount = 0

    @property
    def name(self) -> str:
        return self.names[-1]


def is_name(text: str) -> bool:
    return bool(re.fullmatch(_NAME, text))


def key_digits(key: str) -> str:
    """A fingerprint as hexadecimal digits, which any file system keeps apart."""
    return base64.b64decode(key.removeprefix("SHA256:") + "=").hex()[:32]


class Accounts:
    """An arcade's players, read once at the start. One whose folder is deleted is forgotten."""

    def __init__(self, arcade: Path) -> None:
        self.problems: list[str] = []
        self._folder = arcade / "players"
        self._by_key: dict[str, Account] = {}
        # By each name in lower case, the files that have it. Two are a clash.
        self._owners: defaultdict[str, set[Path]] = defaultdict(set)
        self._by_path: dict[Path, Account] = {}  # those that could be read
        for path in sorted(self._folder.glob(f"*/{_FILE}")):
            self._read(path)

    def folder_of(self, key: str) -> Path:
        return self._folder / key_digits(key)

    def with_key(self, key: str) -> Account | None:
        player = self._by_key.get(key)
        return player if player and self._path(key).exists() else None

    def named(self, name: str) -> Account | None:
        return next(iter(self.all_named(name)), None)

    def all_named(self, name: str) -> list[Account]:
        """By any name that they have had. There are several only if the host's edits clash."""
        return [self._by_path[path] for path in self._files_with(name) if path in self._by_path]

    def is_unreadable(self, key: str) -> bool:
        """Such a file is for the host to mend. It is read again here, and never written over."""
        path = self._path(key)
        return path not in self._by_path and os.path.lexists(path) and not self._read(path)

    def offer_for(self, user: str) -> str:
        """A free name, as like their SSH user name as can be."""
        stem = re.sub(r"[^A-Za-z0-9._-]", "", user).lstrip("._-")[:NAME_LENGTH]
        if not stem or stem.lower().startswith(GUEST):
            stem = "player"
        endings = (str(number) if number > 1 else "" for number in count(1))
        names = (stem[: NAME_LENGTH - len(ending)] + ending for ending in endings)
        return next(name for name in names if not self._files_with(name))

    def give_name(self, key: str, name: str) -> str:
        """Returns why not, or nothing."""
        player = self.with_key(key)
        earlier = [it for it in player.names if it.lower() != name.lower()] if player else []
        if not is_name(name):
            return NAME_RULE
        if name.lower().startswith(GUEST):
            return "That would look like a guest"
        if self._files_with(name) and self._path(key) not in self._files_with(name):
            return "That name belongs to another key"
        if len(earlier) >= MOST_NAMES:
            return f"You have had {MOST_NAMES} names: take an earlier one"
        player = player or Account("termbreak player", 1, key, [])
        try:
            self._write(msgspec.structs.replace(player, names=[*earlier, name]))
        except StorageError:
            return "The name cannot be saved just now"
        return ""

    def count_match(self, key: str, won: bool) -> None:
        if player := self.with_key(key):
            player.wins += won
            player.losses += not won
            with suppress(StorageError):  # it goes with the next that can be written
                self._write(player)

    def _write(self, player: Account) -> None:
        write_atomically(self._path(player.key), [msgspec.json.encode(player), b"\n"])
        self._list(player)

    def _read(self, path: Path) -> bool:
        """Returns whether it could be. If not, the names that can be made out stay taken."""
        text = ""
        try:
            text = read_text(path, _SIZE_LIMIT)
            player = msgspec.json.decode(text, type=Account)
            if self._path(player.key) != path:
                raise ValueError("its key is not the one that its folder is named after")
        except (StorageError, ValueError, RecursionError) as error:
            why = "it is nested too deeply" if isinstance(error, RecursionError) else error
            self.problems.append(
                str(error) if isinstance(error, StorageError) else f"{path}: {why}"
            )
            for name in _names_in(text):
                self._owners[name.lower()].add(path)
            return False
        self._list(player)
        for name in player.names:
            for other in self._files_with(name):
                if other != path:
                    self.problems.append(f"{path}: the name {name} is also in {other}")
        return True

    def _list(self, player: Account) -> None:
        path = self._path(player.key)
        if before := self._by_path.get(path):  # of a player whom the host has deleted since
            for name in before.names:
                self._owners[name.lower()].discard(path)
        self._by_key[player.key] = self._by_path[path] = player
        for name in player.names:
            self._owners[name.lower()].add(path)

    def _files_with(self, name: str) -> list[Path]:
        return sorted(filter(os.path.lexists, self._owners.get(name.lower(), ())))

    def _path(self, key: str) -> Path:
        return self.folder_of(key) / _FILE


def _names_in(damaged: str) -> set[str]:
    """Every word that could be a name, but for those of the format."""
    words = re.findall(rf"(?<![\w.+/-]){_NAME}(?![\w.+/-])", damaged)
    return {word for word in words if not word.isdecimal()} - {*Account.__struct_fields__, *_LABEL}
