"""Finds one player's games in a score file, without parsing everybody else's."""

from collections import deque
from io import BytesIO
from typing import NamedTuple

from termbreak.storage.scores.lines import read_lines
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry

MOST_GAMES = 5000  # the latest; more would hold up the start
_MOST_BYTES = 400 * MOST_GAMES


class SharedScores(NamedTuple):
    """A score file that others use too, and what marks one player's games in it."""

    board: ScoreFile
    name: str
    player: str = ""  # in an arcade

    def entries(self) -> list[ScoreEntry]:
        """Raises StorageError."""
        data = self.board.content()
        # No line has a line break inside it, so that stands for a mark that the player lacks.
        name, player = ((it or "\n\n").encode(errors="replace") for it in (self.name, self.player))
        lines: deque[bytes] = deque(maxlen=MOST_GAMES)
        if name in data or player in data:
            above = b""
            for line in BytesIO(data):
                if name in line or player in above:
                    lines.append(above * above.startswith(b"#:") + line)
                above = line
        return [entry for entry in _latest(b"".join(lines)) if self._owns(entry)]

    def _owns(self, entry: ScoreEntry) -> bool:
        return entry.player == self.player if entry.player else entry.name == self.name


def all_entries(board: ScoreFile) -> list[ScoreEntry]:
    """For a file that is the player's alone. Raises StorageError."""
    return _latest(board.content())


def _latest(data: bytes) -> list[ScoreEntry]:
    lines = data[-_MOST_BYTES:].splitlines()[len(data) > _MOST_BYTES :]
    latest = b"\n".join(lines[-2 * MOST_GAMES :])  # a game may have a line of details
    return [entry for _, _, entry in read_lines(latest) if entry][-MOST_GAMES:]
