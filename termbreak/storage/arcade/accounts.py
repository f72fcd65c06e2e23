"""An arcade's players: a folder for each, with their keys, names and wins."""

import base64
import os
import re
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timezone
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from termbreak.storage.arcade.board_owners import reassign
from termbreak.storage.files import StorageError, read_text, write_within
from termbreak.storage.scores.tables import GUEST

NAME_LENGTH = 16
NAME_RULE = f"Use 1 to {NAME_LENGTH} of: a to z, 0 to 9, and . _ -"
MOST_NAMES = 5  # that one player may choose
PLAYER_DIGITS = 16  # of a player mark
FINGERPRINT = r"SHA256:[A-Za-z0-9+/]{43}"
# ASCII, so that no name can be made to look like another with foreign letters.
_NAME = rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{NAME_LENGTH - 1}}}"
_SIZE_LIMIT = 10_000
ACCOUNT_FILE = "player.json"
_LABEL = "termbreak", "player", "SHA256"

Name = Annotated[str, msgspec.Meta(pattern=rf"^{_NAME}\Z")]
Key = Annotated[str, msgspec.Meta(pattern=rf"^{FINGERPRINT}\Z")]
FolderName = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{32}\Z")]
Count = Annotated[int, msgspec.Meta(ge=0)]


class Account(msgspec.Struct):
    """One player of an arcade, as stored."""

    format: Literal["termbreak player"]
    version: Literal[1, 2]
    key: Key  # the oldest
    names: list[Name]  # the present one last; none until one is chosen, or once it is freed
    wins: Count = 0
    losses: Count = 0
    folder: FolderName | None = None  # unless it is named after the key
    more_keys: tuple[Key, ...] = ()
    joined: tuple[FolderName, ...] = ()  # the accounts that have become part of this one
    named_at: Count = 0  # seconds since 1970; 0 if it is not known

    @property
    def name(self) -> str:
        return self.names[-1] if self.names else ""

    @property
    def keys(self) -> tuple[str, ...]:
        return self.key, *self.more_keys

    @property
    def id(self) -> str:
        """The name of its folder, which stays whatever becomes of its keys."""
        return self.folder or key_digits(self.key)

    @property
    def player(self) -> str:
        """Its mark, by which the board and every other file refer to it."""
        return self.id[:PLAYER_DIGITS]

    @property
    def marks(self) -> tuple[str, ...]:
        """Its own, and those of the accounts that joined it."""
        return tuple(it[:PLAYER_DIGITS] for it in (self.id, *self.joined))


def seconds_now() -> int:
    return int(datetime.now(timezone.utc).timestamp())


def is_name(text: str) -> bool:
    return bool(re.fullmatch(_NAME, text))


def key_digits(key: str) -> str:
    """A fingerprint as hexadecimal digits, which any file system keeps apart."""
    return base64.b64decode(key.removeprefix("SHA256:") + "=").hex()[:32]


class Accounts:
    """An arcade's players, read once at the start. One whose folder is deleted is forgotten."""

    def __init__(self, arcade: Path) -> None:
        self.problems: list[str] = []
        self.arcade = arcade
        self.folder = arcade / "players"
        self._by_key: dict[str, Account] = {}
        self._by_mark: dict[str, Account] = {}
        # By each name in lower case, the files that have it. Two are a clash.
        self._owners: defaultdict[str, set[Path]] = defaultdict(set)
        self._by_path: dict[Path, Account] = {}  # those that could be read
        self._damaged: dict[str, Path] = {}  # by each key that can be made out in the others
        for path in sorted(self.folder.glob(f"*/{ACCOUNT_FILE}")):
            self._read(path)

    def stored(self) -> list[Account]:
        """Every account, with a name or without. It may have been deleted since."""
        return [*self._by_path.values()]

    def holding(self, key: str) -> Account | None:
        """The key's account, even if that has no name yet."""
        return self._if_still_there(self._by_key.get(key))

    def with_key(self, key: str) -> Account | None:
        account = self.holding(key)
        return account if account and account.names else None

    def holding_mark(self, player: str) -> Account | None:
        return self._if_still_there(self._by_mark.get(player))

    def marked(self, player: str) -> Account | None:
        """The account with this mark, or the one that it has joined."""
        account = self.holding_mark(player)
        return account if account and account.names else None

    def account_for(self, key: str) -> Account:
        """The key's account, or else the one that it would get, which is not yet saved."""
        if account := self.holding(key):
            return account
        folder = key_digits(key)
        while self.holding_mark(folder[:PLAYER_DIGITS]):
            folder = sha256(folder.encode()).hexdigest()[:32]  # the key has left that account
        return Account("termbreak player", 2, key, [], folder=folder)

    def folder_of(self, key: str) -> Path:
        return self.folder / self.account_for(key).id

    def named(self, name: str) -> Account | None:
        return next(iter(self.all_named(name)), None)

    def all_named(self, name: str) -> list[Account]:
        """By any name that they have had. There are several only if the host's edits clash."""
        return [self._by_path[path] for path in self._files_with(name) if path in self._by_path]

    def is_unreadable(self, key: str) -> bool:
        """Such a file is for the host to mend. It is read again here, and never written over."""
        path = self._damaged.get(key) or self._path(self.account_for(key).id)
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
        account = self.account_for(key)
        is_new = name.lower() not in map(str.lower, account.names)
        if is_new and len(account.names) >= MOST_NAMES and not self._fault_of(name, account):
            return f"You have had {MOST_NAMES} names: take an earlier one"
        return self._set_name(account, name)

    def rename(self, old: str, new: str) -> str:
        """The host's change of a name, on the board too. Returns why not, or nothing.

        It reads the whole score file, so a running server calls it in a thread.
        """
        if len(named := self.all_named(old)) != 1:
            return f"{'More than one' if named else 'No'} player is called {old}"
        if why := self._set_name(named[0], new):
            return why
        try:
            reassign(self.arcade, named[0].marks, named[0].player, new)
        except StorageError as error:
            return f"The name has changed, but not on the board: {error}"
        return ""

    def count_match(self, key: str, won: bool) -> None:
        if player := self.with_key(key):
            player.wins += won
            player.losses += not won
            with suppress(StorageError):  # it goes with the next that can be written
                self.save(player)

    def save(self, account: Account) -> None:
        """Raises StorageError, and then nothing has changed."""
        folder = None if account.id == key_digits(account.key) else account.id
        account = replace(account, version=2, folder=folder)
        data = msgspec.json.encode(account) + b"\n"
        write_within(self._path(account.id), data, _SIZE_LIMIT)
        self._list(account)

    def _fault_of(self, name: str, account: Account) -> str:
        if not is_name(name):
            return NAME_RULE
        if name.lower().startswith(GUEST):
            return "That would look like a guest"
        if self._files_with(name) and self._path(account.id) not in self._files_with(name):
            return "That name belongs to another key"
        return ""

    def _set_name(self, account: Account, name: str) -> str:
        if fault := self._fault_of(name, account):
            return fault
        earlier = [it for it in account.names if it.lower() != name.lower()]
        named_at = account.named_at if account.names else seconds_now()
        try:
            self.save(replace(account, names=[*earlier, name], named_at=named_at))
        except StorageError:
            return "The name cannot be saved just now"
        return ""

    def _read(self, path: Path) -> bool:
        """Returns whether it could be. If not, the names that can be made out stay taken."""
        text = ""
        try:
            text = read_text(path, _SIZE_LIMIT)
            account = msgspec.json.decode(text, type=Account)
            if self._path(account.id) != path:
                raise ValueError("it is not in the folder that it belongs in")
        except (StorageError, ValueError, RecursionError) as error:
            why = "it is nested too deeply" if isinstance(error, RecursionError) else error
            self.problems.append(
                str(error) if isinstance(error, StorageError) else f"{path}: {why}"
            )
            for name in _names_in(text):
                self._owners[name.lower()].add(path)
            self._damaged |= dict.fromkeys(re.findall(FINGERPRINT, text), path)
            return False
        holder = self._by_mark.get(account.player)
        if holder and account.id in holder.joined:  # its files have yet to be moved
            return True
        self._list(account)
        for name in account.names:
            for other in self._files_with(name):
                if other != path:
                    self.problems.append(f"{path}: the name {name} is also in {other}")
        return True

    def _list(self, account: Account) -> None:
        for folder in (account.id, *account.joined):
            self._unlist(self._path(folder))
        path = self._path(account.id)
        self._by_path[path] = account
        self._by_key |= dict.fromkeys(account.keys, account)
        self._by_mark |= dict.fromkeys(account.marks, account)
        for name in account.names:
            self._owners[name.lower()].add(path)

    def _unlist(self, path: Path) -> None:
        if before := self._by_path.pop(path, None):
            for name in before.names:
                self._owners[name.lower()].discard(path)
            for index, entries in ((self._by_key, before.keys), (self._by_mark, before.marks)):
                for entry in entries:
                    if index.get(entry) is before:
                        del index[entry]

    def _if_still_there(self, account: Account | None) -> Account | None:
        # Not with pathlib, which takes several times as long for a list of thousands.
        there = account and os.path.exists(f"{self.folder}/{account.id}/{ACCOUNT_FILE}")
        return account if there else None

    def _files_with(self, name: str) -> list[Path]:
        return sorted(filter(os.path.lexists, self._owners.get(name.lower(), ())))

    def _path(self, folder: str) -> Path:
        return self.folder / folder / ACCOUNT_FILE


def _names_in(damaged: str) -> set[str]:
    """Every word that could be a name, but for those of the format."""
    words = re.findall(rf"(?<![\w.+/-]){_NAME}(?![\w.+/-])", damaged)
    return {word for word in words if not word.isdecimal()} - {*Account.__struct_fields__, *_LABEL}
