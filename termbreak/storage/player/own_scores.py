"""Finds one player's games in a score file, without parsing everybody else's."""

import re
from collections import deque
from itertools import chain
from typing import NamedTuple

from termbreak.storage.files import read_if_present
from termbreak.storage.scores.lines import read_lines
from termbreak.storage.scores.score_file import SIZE_LIMIT, ScoreFile
from termbreak.storage.scores.tables import ScoreEntry

MOST_GAMES = 5000  # the latest; more would hold up the start
_MOST_LINE_BYTES = 2000  # of a game, with its details
_MOST_BYTES = 400 * MOST_GAMES


class SharedScores(NamedTuple):
    """A score file that others use too, and what marks one player's games in it."""

    board: ScoreFile
    name: str
    player: str = ""  # in an arcade

    def entries(self) -> list[ScoreEntry]:
        """Raises StorageError."""
        if not self.board.may_have_games_by(self.player, self.name):
            return []
        data = read_if_present(self.board.path, SIZE_LIMIT)
        name = re.escape(self.name.encode(errors="replace"))
        patterns = [name + rb"[ \t]*(?![^\r\n])"] * bool(self.name)
        patterns += [rb"player=%b.*\n.*" % re.escape(self.player.encode())] * bool(self.player)
        ends = (
            deque((it.end() for it in re.finditer(each, data)), MOST_GAMES) for each in patterns
        )
        lines = dict(_line_at(data, end) for end in sorted(chain(*ends)))
        return [entry for entry in _latest(b"\n".join(lines.values())) if self._owns(entry)]

    def _owns(self, entry: ScoreEntry) -> bool:
        return entry.player == self.player if entry.player else entry.name == self.name


def all_entries(board: ScoreFile) -> list[ScoreEntry]:
    """For a file that is the player's alone. Raises StorageError."""
    return _latest(board.content())


def _line_at(data: bytes, end: int) -> tuple[int, bytes]:
    """Where the line that ends there starts, and its text under any details."""
    first = max(end - _MOST_LINE_BYTES, 0)
    start = max(data.rfind(b"\n", first, end) + 1, first)
    above = data[first:start].splitlines(keepends=True)[-1:]
    return start, b"".join(it for it in above if it.startswith(b"#:")) + data[start:end]


def _latest(data: bytes) -> list[ScoreEntry]:
    lines = data[-_MOST_BYTES:].splitlines()[len(data) > _MOST_BYTES :]
    latest = b"\n".join(lines[-2 * MOST_GAMES :])  # a game may have a line of details
    return [entry for _, _, entry in read_lines(latest) if entry][-MOST_GAMES:]
