"""The data folder, and reading and writing files without ever leaving half of one."""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_data_path

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_SECONDS = 10


class StorageError(Exception):
    """Something could not be read or written. The message is for the player."""


def data_folder(override: str | None = None) -> Path:
    chosen = override or os.environ.get("TERMBREAK_DATA_DIR")
    return Path(os.path.expanduser(chosen)) if chosen else user_data_path("termbreak", False)


@contextmanager
def reporting(doing: str, path: Path) -> Iterator[None]:
    """Turn a refusal by the system into a message: `cannot <doing> <path>: <why>`."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot {doing} {path}: {error.strerror or error}") from error


def read_bytes(path: Path, limit: int) -> bytes:
    with reporting("read", path), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise StorageError(f"{path}: larger than the limit of {limit / 1_000_000:g} MB")
    return data


def read_if_present(path: Path, limit: int) -> bytes:
    with reporting("read", path):
        return read_bytes(path, limit) if path.exists() else b""


def read_text(path: Path, limit: int) -> str:
    return read_bytes(path, limit).decode("utf-8-sig", "replace")


def write_atomically(path: Path, data: bytes) -> None:
    """After a kill or a full disk, `path` holds either what it held or all of `data`."""
    target = Path(os.path.realpath(path))  # a link to a synced folder stays a link
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    with reporting("write", path):
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def lock_for(path: Path) -> "BaseFileLock":
    """A lock, not yet taken, that running games agree on for `path`."""
    from filelock import FileLock  # slow to import, and not needed for the first frame

    with reporting("write", path):
        path.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(path.with_name(f".{path.name}.lock"), LOCK_SECONDS, thread_local=False)


def fresh_path(folder: Path, suffix: str) -> Path:
    """A name that no other game will choose."""
    return folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}{suffix}"


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that it is neither read again nor lost."""
    names = (path.with_name(f"{path.name}.damaged{number or ''}") for number in count())
    aside = next(name for name in names if not name.exists())
    with reporting("move", path):
        path.rename(aside)
    return aside


def newest_first(folder: Path, pattern: str) -> list[Path]:
    try:
        return by_age(folder.glob(pattern))
    except OSError:
        return []


def by_age(paths: Iterable[Path]) -> list[Path]:
    dated = []
    for path in paths:
        with suppress(OSError):  # another game may remove one at any moment
            dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
