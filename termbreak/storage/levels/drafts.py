"""An editor's unsaved work, kept in the data folder against a hang-up or a kill.

A draft is a level file under one more comment line. Each editor has its own, and holds an
OwnerLock for it. A draft whose lock is free was left behind.
"""

import os
import re
import threading
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from termbreak.breakout.levels.document import LevelDocument
from termbreak.breakout.levels.document_text import document_text, read_document
from termbreak.breakout.levels.text import LevelError
from termbreak.storage.background import Writer
from termbreak.storage.files import (
    SpaceCheck,
    StorageError,
    make_folder,
    move,
    newest_first,
    read_bytes,
    remove,
    reporting,
    write_within,
)
from termbreak.storage.levels import packs
from termbreak.storage.levels.pack_file import decoded, encoded
from termbreak.storage.locks import OwnerLock, owner_is_running

VERSION = 1
SIZE_LIMIT = 100_000_000  # a draft of a 2 MB file, with aligned columns, can be 30 times that
DELAY = 0.5  # seconds from a change to its draft, so that a burst of changes is one write
_FIRST_LINE = re.compile(rf"# termbreak draft {VERSION} of (\w+)\r?\n")


class Draft(NamedTuple):
    """An editor's unsaved work."""

    target: Path  # the file that it is meant for
    stamp: str  # of that file, when the work began
    document: LevelDocument


class LeftDraft(NamedTuple):
    """A draft that an editor left behind, and its file."""

    path: Path
    draft: Draft

    def discard(self) -> None:
        with suppress(StorageError):
            remove(self.path)


def left_draft(data_folder: Path, target: Path) -> LeftDraft | None:
    """The newest that no running editor holds. One that cannot be read is left alone."""
    key = _key(target)
    for path in newest_first(data_folder / "drafts", ".txt"):
        if path.name.startswith(key) and not owner_is_running(path):
            with suppress(StorageError, LevelError):
                text = decoded(read_bytes(path, SIZE_LIMIT))
                if found := _FIRST_LINE.match(text):
                    document = read_document(text[found.end() :], target.stem)
                    if document.levels:
                        return LeftDraft(path, Draft(target, found[1], document))
    return None


def follow_move(old_folder: Path, old_target: Path, folder: Path, target: Path) -> None:
    """Move a level file's drafts to another data folder, in which that file has another path."""
    old_key = _key(old_target)
    for path in old_folder.glob(f"drafts/{old_key}-*.txt"):
        make_folder(folder / "drafts")
        move(path, folder / "drafts" / path.name.replace(old_key, _key(target)))


class DraftKeeper:
    """Writes one editor's draft in the background."""

    def __init__(self, data_folder: Path, check_space: SpaceCheck) -> None:
        self.failed = False  # the latest draft could not be written
        self._folder = data_folder / "drafts"
        self._check_space = check_space
        self._me = os.urandom(4).hex()
        self._writer = Writer()
        self._latest: Draft | None = None
        self._waiting = False  # a write has been started, and has not yet taken `_latest`
        self._hurry = threading.Event()
        self._path: Path | None = None
        self._lock: OwnerLock | None = None

    def keep(self, draft: Draft | None) -> None:
        """Write `draft` soon. None means that all is saved, and removes the file."""
        self._latest = draft
        if not self._waiting:
            self._waiting = True
            self._writer.start(self._write_latest)

    def flush(self) -> None:
        self._hurry.set()
        self._writer.wait()
        self._hurry.clear()

    def close(self) -> None:
        self.flush()
        self._unlock()

    def _write_latest(self) -> None:
        self._hurry.wait(DELAY)
        self._waiting = False
        draft = self._latest
        try:
            if draft:
                self._write(draft)
            else:
                self._remove()
            self.failed = False
        except StorageError:
            self.failed = True

    def _write(self, draft: Draft) -> None:
        path = self._folder / f"{_key(draft.target)}-{self._me}.txt"
        if path != self._path:
            self._remove()
            with reporting("write", path):
                self._folder.mkdir(parents=True, exist_ok=True)
            self._path, self._lock = path, OwnerLock(path)
            self._lock.take()
        levels = document_text(draft.document, packs.SIZE_LIMIT)
        text = f"# termbreak draft {VERSION} of {draft.stamp}\n{levels}"
        write_within(path, encoded(text), SIZE_LIMIT, self._check_space)

    def _remove(self) -> None:
        if self._path:
            remove(self._path)
        self._unlock()

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
        self._path = self._lock = None


def _key(target: Path) -> str:
    return sha256(os.fsencode(os.path.realpath(target))).hexdigest()[:16]
