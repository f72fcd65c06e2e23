"""The replays of an arcade's board. Any game may rise into a table, so all stay while they fit."""

from contextlib import suppress
from pathlib import Path

from termbreak.storage.arcade.allowance import size_on_disk, space_used
from termbreak.storage.files import StorageError, remove
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.lines import parse_scores, read_lines
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table


def trim_and_measure(arcade: Path, most_bytes: int) -> int:
    """Delete replays that are in no table until the rest fit, and return the arcade's size.

    Only a file that a score's line names is touched; any other is the host's own.
    """
    replay_folder = ReplayFolder(arcade)
    excess = space_used(replay_folder.folder) - most_bytes
    with suppress(StorageError):
        for entry in _spare(ScoreFile.in_folder(arcade)) if excess > 0 else ():
            path = replay_folder.path_of(entry)
            excess -= size_on_disk(path)
            remove(path)
            if excess <= 0:
                break
    return space_used(arcade)


def _spare(board: ScoreFile) -> list[ScoreEntry]:
    """Visitors' games that are in no table, oldest first, but each player's bests last."""
    data = board.content()
    scores = parse_scores(data, board.path, one_per_name=True)
    ranked = {entry for top in scores.tables.values() for entry in top}
    spare = []
    for text in (*(ScoreFile(path).content() for path in board.archives()), data):
        spare += [it for _, _, it in read_lines(text) if it and it.player and it not in ranked]
    bests: dict[tuple[Table, str], ScoreEntry] = {}
    for entry in sorted((*ranked, *spare), key=ScoreEntry.rank):
        bests.setdefault((entry.table, entry.player), entry)
    return sorted(spare, key=lambda entry: bests[entry.table, entry.player] is entry)
