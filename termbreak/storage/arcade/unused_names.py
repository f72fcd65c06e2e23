"""Finds the accounts that have never played."""

import os
import re
from pathlib import Path

from termbreak.storage.arcade.accounts import Account
from termbreak.storage.files import StorageError
from termbreak.storage.player.progress import Progress, progress_lines
from termbreak.storage.player.record_notes import RecordNotes
from termbreak.storage.scores.score_file import ScoreFile

_MADE_BY_PLAY = ("saves", "quests", "replays", "levels", "drafts")


def never_played(arcade: Path, accounts: list[Account]) -> set[str]:
    """The ids of those with no match, score, save or level. Slow: it reads the whole board."""
    board, on_board = ScoreFile.in_folder(arcade), set()
    try:
        for path in (board.path, *board.archives()):
            on_board.update(re.findall(rb"player=([0-9a-f]+)", ScoreFile(path).content().lower()))
    except StorageError:  # anyone may be on it
        return set()
    return {
        account.id
        for account in accounts
        if not (account.wins or account.losses)
        and not any(mark.encode() in on_board for mark in account.marks)
        and not _shows_play(arcade / "players" / account.id)
    }


def _shows_play(folder: Path) -> bool:
    if any(any(folder.glob(f"{name}/[!.]*")) for name in _MADE_BY_PLAY):
        return True
    lines = progress_lines(folder)
    if Progress(lines).bests or RecordNotes.read(lines).totals:
        return True
    return any(os.path.exists(folder / name) for name in ("scores.txt", "packs.txt"))
