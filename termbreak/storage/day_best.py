"""The best score of one day's run, found without ranking the whole score file."""

import re
from itertools import islice

from termbreak.storage.board import SIZE_LIMIT, Board
from termbreak.storage.files import StorageError, read_if_present
from termbreak.storage.scores import ScoreEntry, read_lines

MOST_GAMES = 10_000  # of one day that are looked at
_REACH = 300  # bytes of a line, each way from its day


def best_of_day(board: Board, mode: str, day: str) -> ScoreEntry | None:
    """On any difficulty. A file that cannot be read has none; High Scores says why."""
    try:
        data = read_if_present(board.path, SIZE_LIMIT)
    except StorageError:
        return None
    lines = []
    for found in islice(re.finditer(f":{day}".encode(), data), MOST_GAMES):
        at = found.end()
        before, after = data[max(at - _REACH, 0) : at], data[at - 1 : at + _REACH]
        lines.append(before.splitlines()[-1] + after.splitlines()[0][1:])
    entries = [entry for _, _, entry in read_lines(b"\n".join(lines)) if entry]
    of_the_day = [it for it in entries if (it.table.mode, it.table.variant) == (mode, day)]
    return min(of_the_day, key=ScoreEntry.rank, default=None)
