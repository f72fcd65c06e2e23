"""The data folder, and reading and writing files without ever leaving half of one."""

import os
import re
import select
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path

BUSY_SECONDS = 3  # Windows refuses to replace or remove a file that another program has open
PIPE_SECONDS = 2  # for a named pipe's other end to be opened
ABANDONED_SECONDS = 600  # no write takes this long
_TEMPORARY = re.compile(r"\.(?P<name>.+)\.(?P<process>\d{1,9})\.tmp")


class StorageError(Exception):
    """Something could not be read or written. The message is for the player."""


class TooLarge(StorageError):
    """A file is over its size limit."""


class Stamp(NamedTuple):
    """A file's inode, size and time: a cheap way to tell that it has changed."""

    file: int = 0
    size: int = 0
    changed: int = 0


# Is given a finished temporary file and the file that it will replace. To refuse the write, it
# raises StorageError.
SpaceCheck = Callable[[Path, Path], None]


def no_quota(new: Path, target: Path) -> None:
    """The SpaceCheck that allows everything."""


def data_folder(override: str | None = None) -> Path:
    if chosen := override or os.environ.get("TERMBREAK_DATA_DIR"):
        return Path(os.path.expanduser(chosen))
    with suppress(RuntimeError, KeyError):  # an account with no home
        if (folder := user_data_path("termbreak", False)).is_absolute():
            return folder
    raise StorageError("there is no home folder; name one for scores and saves with --data-dir DIR")


@contextmanager
def reporting(doing: str, path: Path) -> Iterator[None]:
    """Turn a refusal by the system into a message: `cannot <doing> <path>: <why>`."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot {doing} {path}: {error.strerror or error}") from error


def read_bytes(path: Path, limit: int, named: bool = False) -> bytes:
    """Only a file that the player has `named` may be a pipe, as in `--level <(command)`."""
    with reporting("read", path), open(path, "rb", opener=_open_at_once) as file:
        facts = os.fstat(file.fileno())
        if stat.S_ISFIFO(facts.st_mode) or file.isatty():
            if not named:
                raise StorageError(f"cannot read {path}: it is a pipe or a terminal, not a file")
            _wait_for_writer(file.fileno())
        data = file.read(limit + 1) if facts.st_size <= limit else b""
    if max(len(data), facts.st_size) > limit:
        raise TooLarge(f"{path}: larger than the limit of {_megabytes(limit)}")
    return data


def read_if_present(path: Path, limit: int) -> bytes:
    with reporting("read", path):
        return read_bytes(path, limit) if path.exists() else b""


def read_text(path: Path, limit: int, named: bool = False) -> str:
    return read_bytes(path, limit, named).decode("utf-8-sig", "replace")


def write_within(path: Path, data: bytes, limit: int, check_space: SpaceCheck = no_quota) -> None:
    """Write `data`, unless it is over the `limit` that readers of the file have."""
    if len(data) > limit:
        raise StorageError(f"cannot write {path}: it would pass the limit of {_megabytes(limit)}")
    write_atomically(path, [data], check_space=check_space)


def write_atomically(
    path: Path,
    parts: Iterable[bytes],
    guard: AbstractContextManager[object] | None = None,
    check_space: SpaceCheck = no_quota,
) -> None:
    """After a kill or a full disk, `path` holds either what it held or all of `parts`.

    `guard` is entered for the last step alone, and may call that off by raising.
    """
    with reporting("write", path):
        target = Path(os.path.realpath(path))  # a link to a synced folder stays a link
        temporary = hidden_beside(target, f".{os.getpid()}.tmp")
        make_folder(target.parent)
        try:
            with temporary.open("wb") as file:
                file.writelines(parts)
                file.flush()
                os.fsync(file.fileno())
            check_space(temporary, target)
            if target.exists():
                temporary.chmod(target.stat().st_mode)
            with suppress(OSError):  # `by_age` goes by our clock, which a file server's may not be
                os.utime(temporary, ns=(time.time_ns(),) * 2)
            with guard or nullcontext():
                patiently(lambda: temporary.replace(target))
        finally:
            temporary.unlink(missing_ok=True)
    sync_folder(target.parent)
    _remove_abandoned(target)


def make_folder(folder: Path) -> None:
    """Make it and its parents, and sync them so that they outlast a power cut."""
    missing = [it for it in (folder, *folder.parents) if not it.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    for made in missing:
        sync_folder(made.parent)


def sync_folder(folder: Path) -> None:
    """Make its new names outlast a power cut. Windows and some disks cannot."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def patiently(change: Callable[[], object]) -> None:
    """Make a change to a file that a reader or a virus scanner may have open for a moment."""
    deadline = time.monotonic() + BUSY_SECONDS
    while time.monotonic() < deadline:
        try:
            change()
            return
        except PermissionError:
            time.sleep(0.02)
    change()


def remove(path: Path) -> None:
    with reporting("remove", path):
        patiently(lambda: path.unlink(missing_ok=True))


def move(path: Path, to: Path) -> None:
    with reporting("move", path):
        patiently(lambda: path.replace(to))


def fresh_path(folder: Path, suffix: str) -> Path:
    """A name that no other game will choose."""
    return folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}{suffix}"


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that it is neither read again nor lost."""
    names = (path.with_name(f"{path.name}.damaged{number or ''}") for number in count())
    aside = next(name for name in names if not name.exists())
    move(path, aside)
    return aside


def newest_first(folder: Path, suffix: str) -> list[Path]:
    try:
        return by_age(path for path in folder.iterdir() if path.name.endswith(suffix))
    except OSError:
        return []


def by_age(paths: Iterable[Path]) -> list[Path]:
    """Newest first. A date in the future is from a wrong clock, so it counts as the oldest."""
    dated = []
    for path in paths:
        with suppress(OSError):  # another game may remove one at any moment
            dated.append((path.stat().st_mtime_ns, path))
    soon = time.time_ns() + 2 * 10**9  # some disks round a date up
    dated.sort(key=lambda item: (item[0] <= soon, item), reverse=True)
    return [path for _, path in dated]


def stamp_of(path: Path) -> Stamp | None:
    try:
        facts = os.stat(path)
    except OSError:
        return None
    return Stamp(facts.st_ino, facts.st_size, facts.st_mtime_ns)


def _has_ended(process: int) -> bool:
    """Whether a process is known to be gone."""
    if sys.platform != "win32":  # where this call would end it
        try:
            os.kill(process, 0)
        except OSError as error:
            return isinstance(error, ProcessLookupError)
    return False


@lru_cache(maxsize=16)
def hidden_beside(path: Path, ending: str) -> Path:
    """`.NAME` and `ending`. Cached, since pathlib interns every name, which takes memory."""
    return path.with_name(f".{path.name}{ending}")


def _open_at_once(path: str, flags: int) -> int:
    """Opening a pipe would otherwise wait for ever for its other end."""
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _wait_for_writer(pipe: int) -> None:
    if sys.platform != "win32":
        select.select([pipe], [], [], PIPE_SECONDS)
        os.set_blocking(pipe, True)


def _remove_abandoned(target: Path) -> None:
    """Remove what a killed game left of its writes, to this file or to others of its kind."""
    with suppress(OSError):
        for entry in os.listdir(target.parent):
            found = _TEMPORARY.fullmatch(entry)
            if found and _same_kind(found["name"], target):
                temporary = target.with_name(entry)
                old = time.time() - temporary.stat().st_mtime > ABANDONED_SECONDS
                if old or _has_ended(int(found["process"])):
                    temporary.unlink()


def _same_kind(name: str, target: Path) -> bool:
    """A text file may lie among other programs' files; the other kinds have a folder each."""
    return name == target.name or (target.suffix != ".txt" and name.endswith(target.suffix))


def _megabytes(size: int) -> str:
    return f"{size / 1_000_000:g} MB"
