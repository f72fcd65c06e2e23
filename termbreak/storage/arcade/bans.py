"""The keys that an arcade turns away: `banned.txt`, with a fingerprint on each line."""

import re
from pathlib import Path

from termbreak.storage.arcade.accounts import FINGERPRINT
from termbreak.storage.notes import change_notes, read_notes

SIZE_LIMIT = 1_000_000


class Bans:
    """banned.txt in an arcade's folder."""

    def __init__(self, arcade: Path) -> None:
        self.path = arcade / "banned.txt"

    def read(self) -> tuple[set[str], list[str]]:
        """The fingerprints, and what is wrong with each line that has none."""
        keys, problems = set(), []
        for number, line in enumerate(read_notes(self.path, SIZE_LIMIT), 1):
            if found := _keys_in(line):
                keys.update(found)
            elif line.partition("#")[0].strip(",; \t"):
                problems.append(f"{self.path}:{number}: no fingerprint, such as the log shows")
        return keys, problems

    def add(self, key: str, comment: str) -> None:
        def with_key(lines: list[str]) -> list[str]:
            if any(key in _keys_in(line) for line in lines):
                return lines
            return [*lines, f"{key}  # {comment}" if comment else key]

        change_notes(self.path, SIZE_LIMIT, with_key)

    def remove(self, key: str) -> bool:
        """Returns whether it was banned."""

        def without_key(lines: list[str]) -> list[str]:
            return [rest for line in lines if (rest := _without(key, line)) or not line]

        return change_notes(self.path, SIZE_LIMIT, without_key)


def _keys_in(line: str) -> list[str]:
    """The fingerprints anywhere in a line, so one pasted from the log or ssh-keygen will do."""
    found = re.findall(FINGERPRINT, line.partition("#")[0], re.IGNORECASE)
    return [key[:6].upper() + key[6:] for key in found]


def _without(key: str, line: str) -> str:
    keys = _keys_in(line)
    return " ".join(other for other in keys if other != key) if key in keys else line
