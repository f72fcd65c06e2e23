"""A cache of the bot's scores in daily runs. Whatever is missing or damaged is played out again."""

import re
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from termbreak.storage.files import StorageError, read_if_present, write_atomically

FILE_NAME = ".bot-scores.txt"
_SIZE_LIMIT = 10_000  # bytes
_MOST_KEPT = 16


def read_bot_score(folder: Path, run: str) -> int | None:
    """`run` is one word that names the day, the difficulty and the rules."""
    return _read(folder).get(run)


def note_bot_score(folder: Path, run: str, score: int) -> None:
    """It takes no lock: if two write at once, one score is only played out again."""
    latest = [*{**_read(folder), run: score}.items()][-_MOST_KEPT:]
    with suppress(StorageError):
        write_atomically(folder / FILE_NAME, [f"{_line(*it)}\n".encode() for it in latest])


def _read(folder: Path) -> dict[str, int]:
    try:
        text = read_if_present(folder / FILE_NAME, _SIZE_LIMIT).decode("ascii", "replace")
    except StorageError:
        return {}
    lines = (re.fullmatch(r"(\S+) (-?\d{1,18}) \w+", line) for line in text.splitlines())
    return {it[1]: int(it[2]) for it in lines if it and it[0] == _line(it[1], int(it[2]))}


def _line(run: str, score: int) -> str:
    """It ends in a checksum."""
    facts = f"{run} {score}"
    return f"{facts} {crc32(facts.encode()):08x}"
