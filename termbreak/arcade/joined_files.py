"""Moves all that an account has into the account that it has joined.

Every step can be done twice, and the old folder goes last. So a server that dies on the way
finishes the work at its next start.
"""

import filecmp
import os
import shutil
from datetime import timedelta
from itertools import count
from pathlib import Path

from termbreak.session.feats.keeper import RecordKeeper
from termbreak.storage.arcade.accounts import ACCOUNT_FILE, PLAYER_DIGITS, Account
from termbreak.storage.arcade.board_owners import reassign
from termbreak.storage.files import StorageError, make_folder, move, reporting, write_within
from termbreak.storage.levels.drafts import follow_move
from termbreak.storage.levels.pack_file import NEW_PACK, paths_for
from termbreak.storage.levels.packs import own_folder
from termbreak.storage.locked_file import locked
from termbreak.storage.notes import change_notes, read_notes
from termbreak.storage.player import progress
from termbreak.storage.player.own_scores import SharedScores
from termbreak.storage.player.progress import Progress, Streak
from termbreak.storage.player.record_notes import RecordNotes
from termbreak.storage.scores.score_file import HEADING, SIZE_LIMIT, ScoreFile

# These are joined line by line, or not needed. A replay that is not listed is never pruned.
_NOT_MOVED = (ACCOUNT_FILE, "scores.txt", *progress.FILE_LIMITS, ".replays-made.txt")
_OF_A_PROCESS = (".lock", ".soft-lock", ".claim", ".tmp")


def join_files(arcade: Path, old: Path, account: Account) -> str:
    """`old` is a folder that no visit uses. Returns why it failed, or nothing. It is slow."""
    new = old.with_name(account.id)
    try:
        with reporting("move", old):
            _join_progress(arcade, old, new)
            reassign(old, account.marks, account.player, account.name)
            _move_files(old, new)
            _join_packs(old / "packs.txt", new / "packs.txt")
            _join_scores(ScoreFile.in_folder(old), ScoreFile.in_folder(new))
            reassign(arcade, account.marks, account.player, account.name)
            shutil.rmtree(old)
    except StorageError as error:
        return str(error)
    return ""


def _join_progress(arcade: Path, old: Path, new: Path) -> None:
    done = f"# with the progress of {old.name}"  # since totals must be added only once
    if done in progress.progress_lines(new):
        return
    for folder in (old, new):  # each counts its own old games, while the board tells them apart
        games = SharedScores(ScoreFile.in_folder(arcade), "", folder.name[:PLAYER_DIGITS])
        RecordKeeper(folder, games).write()
    theirs = read_notes(progress.progress_path(old), progress.SIZE_LIMIT)
    news = RecordNotes.read(theirs)
    news.counted, news.last = set(), None

    def change(ours: list[str]) -> list[str]:
        record = RecordNotes.read(ours).joined(news).lines().values()
        # Of two lines about one medal, a reader takes the better.
        others = [line for line in (*ours, *theirs) if not RecordNotes.read([line]).lines()]
        streak = _joined_streak(Progress(ours).streak, Progress(theirs).streak)
        return [*dict.fromkeys(others), *streak, *record, done]

    change_notes(progress.progress_path(new), progress.SIZE_LIMIT, change)


def _joined_streak(one: Streak | None, other: Streak | None) -> list[str]:
    """A line for both together, if no day lies between them."""
    if not (one and other):
        return []
    earlier, later = sorted((one, other))
    gap = (later.last - earlier.last) // timedelta(days=1)
    days = min(max(later.days, earlier.days + gap), progress.LONGEST_STREAK)
    return [f"streak {days} {later.last}"] if gap <= later.days else []


def _join_packs(old: Path, new: Path) -> None:
    if theirs := read_notes(old, progress.PACKS_SIZE_LIMIT):
        change_notes(new, progress.PACKS_SIZE_LIMIT, lambda ours: [*dict.fromkeys(theirs + ours)])


def _join_scores(old: ScoreFile, new: ScoreFile) -> None:
    if theirs := old.content().removeprefix(HEADING):
        with locked(new.path, shared=False):
            if theirs not in (ours := new.content() or HEADING):
                write_within(new.path, ours.rstrip(b"\n") + b"\n" + theirs, SIZE_LIMIT)


def _move_files(old: Path, new: Path) -> None:
    unsaved, to_be = (paths_for(own_folder(it), NEW_PACK)[-1] for it in (old, new))
    follow_move(old, unsaved, new, to_be)
    # Drafts go last, since each is named after the level file that it is for.
    for path in sorted(old.rglob("*"), key=lambda it: it.parent.name == "drafts"):
        within = path.relative_to(old)
        if path.is_file() and str(within) not in _NOT_MOVED and path.suffix not in _OF_A_PROCESS:
            target = _place_for(path, new / within)
            make_folder(target.parent)
            if within.parent.name == "levels":
                follow_move(old, path, new, target)
            move(path, target)


def _place_for(path: Path, wanted: Path) -> Path:
    """`wanted`, unless a different file is there: then the same with a number."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{it}") if it > 1 else wanted for it in count(1))
    return next(
        it for it in numbered if not os.path.lexists(it) or filecmp.cmp(path, it, shallow=False)
    )
