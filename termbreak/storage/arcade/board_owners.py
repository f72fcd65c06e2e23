"""Changes whose the games on an arcade's board are, and the name that they show."""

import os
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from termbreak.storage.files import StorageError, move, write_within
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.locked_file import locked
from termbreak.storage.scores.lines import read_lines
from termbreak.storage.scores.score_file import SIZE_LIMIT, ScoreFile
from termbreak.storage.scores.tables import ScoreEntry


def reassign(folder: Path, marks: Collection[str], player: str, name: str) -> None:
    """Give the games of `marks`, in a folder's score file, to `player` and `name`.

    Their replays follow. If it is cut short, doing it again finishes it. Raises StorageError.
    """
    board, replays = ScoreFile.in_folder(folder), ReplayFolder(folder)
    renamed = []
    for path in filter(os.path.exists, (board.path, *board.archives())):
        with locked(path, shared=False):
            data = ScoreFile(path).content()
            new_data, changes = _reassigned(data, marks, player, name)
            for old, new in changes:
                if old.player != player and replays.has(old):  # the mark is in the file's name
                    move(replays.path_of(old), replays.path_of(new))
            if changes:
                write_within(path, new_data, SIZE_LIMIT)
        renamed += [new for old, new in changes if old.name != name]
    for entry in renamed:
        with suppress(StorageError):  # a damaged replay shows no name
            replays.sign(entry)


def _reassigned(
    data: bytes, marks: Collection[str], player: str, name: str
) -> tuple[bytes, list[tuple[ScoreEntry, ScoreEntry]]]:
    """The file as it should be, and each entry that changes, before and after."""
    theirs = re.compile(rf"\bplayer=(?:{'|'.join(marks)})\b".encode(), re.IGNORECASE)
    if not theirs.search(data):
        return data, []
    lines, changes = data.splitlines(keepends=True), []
    for number, _, old in read_lines(data):
        if old and old.player in marks and (old.player, old.name) != (player, name):
            changes.append((old, old._replace(player=player, name=name)))
            before, found, after = lines[number - 1].rpartition(old.name.encode())
            if found:
                lines[number - 1] = before + name.encode() + after
    return theirs.sub(f"player={player}".encode(), b"".join(lines)), changes
