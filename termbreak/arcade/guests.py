"""Guests: who each is on the board, and the folders that they have while they are here."""

import hmac
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from termbreak.storage.arcade.accounts import PLAYER_DIGITS
from termbreak.storage.scores.tables import GUEST

_MARKER = ".termbreak-guest"  # in each folder that the server made


class Guests:
    """Guests' ids, names and folders. Folders left by a killed server are removed at the start."""

    def __init__(self, arcade: Path, secret: bytes) -> None:
        self._folder = arcade / "guests"
        self._secret = secret
        with suppress(OSError):
            for marker in list(self._folder.glob(f"{GUEST}-*/{_MARKER}")):
                self.remove_folder(marker.parent)

    def player(self, network: str, user: str) -> str:
        """A guest's id on the board. Without the secret, it reveals neither address nor user."""
        client = f"{network} {user}".encode(errors="replace")
        return hmac.new(self._secret, client, "sha256").hexdigest()[:PLAYER_DIGITS]

    def name(self, player: str, taken: set[str]) -> str:
        """A guest's name that is not among `taken`, the names of the other guests here."""
        number = int(player, 16)
        while (name := f"{GUEST}-{number % 90_000 + 10_000}") in taken:
            number += 1
        return name

    def new_folder(self) -> Path:
        self._folder.mkdir(exist_ok=True)
        folder = Path(mkdtemp(prefix=f"{GUEST}-", dir=self._folder))
        (folder / _MARKER).touch()
        return folder

    def remove_folder(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
