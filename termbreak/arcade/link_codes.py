"""The codes that `ssh HOST link` has given out. They are kept in memory alone."""

from typing import NamedTuple

from termbreak.storage.arcade.accounts import seconds_now
from termbreak.storage.arcade.codes import new_code, plain_code

MINUTES = 10


class LinkCode(NamedTuple):
    """Who made a code, and when it ends."""

    key: str
    user: str
    ends_at: int


class LinkCodes:
    """A key has one code at most: its latest."""

    def __init__(self) -> None:
        self._codes: dict[str, LinkCode] = {}

    def make(self, key: str, user: str) -> str:
        self.withdraw(key)
        code = new_code()
        self._codes[plain_code(code)] = LinkCode(key, user, seconds_now() + MINUTES * 60)
        return code

    def maker_of(self, typed: str) -> LinkCode | None:
        found = self._codes.get(plain_code(typed))
        return found if found and seconds_now() < found.ends_at else None

    def withdraw(self, key: str) -> None:
        """The codes that have ended go too."""
        now, codes = seconds_now(), self._codes.items()
        self._codes = {code: it for code, it in codes if it.key != key and now < it.ends_at}
