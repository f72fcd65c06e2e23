"""The keys that an arcade turns away: `banned.txt`, with a fingerprint on each line."""

import re
from pathlib import Path

from termbreak.storage.arcade.accounts import FINGERPRINT
from termbreak.storage.files import lock_for, read_if_present, reporting, write_within

SIZE_LIMIT = 1_000_000


class Bans:
    def __init__(self, arcade: Path) -> None:
        self.path = arcade / "banned.txt"

    def read(self) -> tuple[set[str], list[str]]:
        """The fingerprints, and what is wrong with each line that has none."""
        keys, problems = set(), []
        for number, line in enumerate(self._lines(), 1):
            if found := _keys_in(line):
                keys.update(found)
            elif line.partition("#")[0].strip(",; \t"):
                problems.append(f"{self.path}:{number}: no fingerprint, such as the log shows")
        return keys, problems

    def add(self, key: str, remark: str) -> None:
        with reporting("write", self.path), lock_for(self.path):
            if key not in self.read()[0]:
                self._write([*self._lines(), f"{key}  # {remark}" if remark else key])

    def remove(self, key: str) -> bool:
        """Returns whether it was banned."""
        with reporting("write", self.path), lock_for(self.path):
            lines = self._lines()
            kept = [_without(key, line) for line in lines]
            if kept != lines:
                self._write([new for new, old in zip(kept, lines, strict=True) if new or not old])
        return kept != lines

    def _lines(self) -> list[str]:
        data = read_if_present(self.path, SIZE_LIMIT)
        return data.decode("utf-8-sig", "surrogateescape").splitlines()

    def _write(self, lines: list[str]) -> None:
        text = "".join(f"{line}\n" for line in lines)
        write_within(self.path, text.encode("utf-8", "surrogateescape"), SIZE_LIMIT)


def _keys_in(line: str) -> list[str]:
    """Whatever else is on the line, so that one from the log or from ssh-keygen will do."""
    found = re.findall(FINGERPRINT, line.partition("#")[0], re.IGNORECASE)
    return [key[:6].upper() + key[6:] for key in found]


def _without(key: str, line: str) -> str:
    keys = _keys_in(line)
    return " ".join(other for other in keys if other != key) if key in keys else line
