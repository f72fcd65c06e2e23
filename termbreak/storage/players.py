"""An arcade's players: a folder for each key, with its names and its wins."""

import base64
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from termbreak.storage.files import StorageError, read_bytes, write_atomically

NAME_LENGTH = 16
NAME_RULE = f"Use 1 to {NAME_LENGTH} of: a to z, 0 to 9, and . _ -"
MOST_NAMES = 5  # that one key may ever have had
GUEST = "guest"  # no player's name starts like this
FINGERPRINT = r"SHA256:[A-Za-z0-9+/]{43}"
# ASCII, so that no name can be made to look like another with foreign letters.
_NAME = rf"[A-Za-z0-9][A-Za-z0-9._-]{{0,{NAME_LENGTH - 1}}}"
_SIZE_LIMIT = 10_000
_FILE = "player.json"

Name = Annotated[str, msgspec.Meta(pattern=rf"^{_NAME}\Z")]
Tally = Annotated[int, msgspec.Meta(ge=0)]


class Player(msgspec.Struct):
    format: Literal["termbreak player"]
    version: Literal[1]
    key: Annotated[str, msgspec.Meta(pattern=rf"^{FINGERPRINT}\Z")]
    names: Annotated[list[Name], msgspec.Meta(min_length=1)]  # the present one last
    wins: Tally = 0
    losses: Tally = 0

    @property
    def name(self) -> str:
        return self.names[-1]


def is_name(text: str) -> bool:
    return bool(re.fullmatch(_NAME, text))


def key_digits(key: str) -> str:
    """A fingerprint as hexadecimal digits, which any file system keeps apart."""
    return base64.b64decode(key.removeprefix("SHA256:") + "=").hex()[:32]


class Players:
    """All are read at the start. One whose folder the host deletes is forgotten."""

    def __init__(self, arcade: Path) -> None:
        self.problems: list[str] = []
        self._folder = arcade / "players"
        self._by_key: dict[str, Player] = {}
        self._by_name: dict[str, Player] = {}
        self._unreadable: set[Path] = set()
        for path in sorted(self._folder.glob(f"*/{_FILE}")):
            try:
                self._list(msgspec.json.decode(read_bytes(path, _SIZE_LIMIT), type=Player))
            except (StorageError, msgspec.DecodeError) as error:
                named = isinstance(error, StorageError)
                self.problems.append(str(error) if named else f"{path}: {error}")
                self._unreadable.add(path)

    def folder_of(self, key: str) -> Path:
        return self._folder / key_digits(key)

    def with_key(self, key: str) -> Player | None:
        return self._still_here(self._by_key.get(key))

    def named(self, name: str) -> Player | None:
        """By any name that they have had."""
        return self._still_here(self._by_name.get(name.lower()))

    def is_unreadable(self, key: str) -> bool:
        """Their file is for the host to mend, and must not be written over."""
        path = self._path(key)
        return path in self._unreadable and path.exists()

    def offer_for(self, user: str) -> str:
        """A free name, as like their SSH user name as can be."""
        stem = re.sub(r"[^A-Za-z0-9._-]", "", user).lstrip("._-")[:NAME_LENGTH]
        if not stem or stem.lower().startswith(GUEST):
            stem = "player"
        endings = (str(number) if number > 1 else "" for number in count(1))
        names = (stem[: NAME_LENGTH - len(ending)] + ending for ending in endings)
        return next(name for name in names if not self.named(name))

    def give_name(self, key: str, name: str) -> str:
        """Returns why not, or nothing."""
        player, owner = self.with_key(key), self.named(name)
        earlier = [it for it in player.names if it.lower() != name.lower()] if player else []
        if not is_name(name):
            return NAME_RULE
        if name.lower().startswith(GUEST):
            return "That would look like a guest"
        if owner and owner is not player:
            return "That name belongs to another key"
        if len(earlier) >= MOST_NAMES:
            return f"You have had {MOST_NAMES} names: take an earlier one"
        player = player or Player("termbreak player", 1, key, [])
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

    def _write(self, player: Player) -> None:
        write_atomically(self._path(player.key), [msgspec.json.encode(player), b"\n"])
        self._list(player)

    def _list(self, player: Player) -> None:
        self._by_key[player.key] = player
        self._by_name |= {name.lower(): player for name in player.names}

    def _still_here(self, player: Player | None) -> Player | None:
        current = player is not None and self._by_key[player.key] is player
        return player if player and current and self._path(player.key).exists() else None

    def _path(self, key: str) -> Path:
        return self.folder_of(key) / _FILE
