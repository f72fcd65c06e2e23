"""Which keys an arcade admits: not the banned, and with `--members` only those that it knows."""

from termbreak.arcade.guesses import Guesses
from termbreak.arcade.link_codes import LinkCodes
from termbreak.arcade.log import log
from termbreak.arcade.visit.commands import Request
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.arcade.bans import Bans
from termbreak.storage.files import Stamp, StorageError, stamp_of

BANNED = "This key is banned from this arcade."
MEMBERS_ONLY = "Members only. With an SSH key and a code from the host, run: ssh HOST join CODE"
NEEDS_KEY = "That needs an SSH key, and you came as a guest. ssh-keygen makes one."


class Door:
    """The bans, the rule on members, and the codes by which a new key comes in."""

    def __init__(self, players: Accounts, members_only: bool) -> None:
        self.members_only = members_only
        self.link_codes = LinkCodes()
        self.guesses = Guesses()
        self._players = players
        self._bans = Bans(players.arcade)
        self._banned: set[str] = set()
        self._ban_problems: list[str] = []
        self._bans_seen: Stamp | None = None

    def why_not(self, key: str, request: Request | None) -> str:
        """Every request passes here, even one that is not understood. A guest has no key."""
        if self.is_banned(key):
            return BANNED
        brings_code = key and request and request.entry.takes_code and request.arguments
        if self.is_stranger(key) and not brings_code:
            return MEMBERS_ONLY
        return NEEDS_KEY if request and request.entry.needs_key and not key else ""

    def is_banned(self, key: str) -> bool:
        """A ban on one key of an account covers them all."""
        account = self._players.holding(key) if self._banned else None
        return not self._banned.isdisjoint(account.keys if account else [key])

    def is_stranger(self, key: str) -> bool:
        """Nobody is, in an arcade that is open to all."""
        if not self.members_only or self._players.holding(key):
            return False
        # Asking whether it is unreadable reads it again, and the host may have mended it.
        return not key or not (self._players.is_unreadable(key) or self._players.holding(key))

    def read_bans(self) -> bool:
        """Returns whether they may have changed."""
        seen = stamp_of(self._bans.path)
        if seen == self._bans_seen:
            return False
        try:
            self._banned, problems = self._bans.read()
            self._bans_seen = seen
        except StorageError as error:  # it is tried again at the next look
            problems = [str(error)]
        for problem in problems[:10] if problems != self._ban_problems else ():
            log("problem", problem)
        self._ban_problems = problems
        return True
