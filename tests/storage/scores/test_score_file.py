"""Writing a score file."""

import errno
import os
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from termbreak.storage import locked_file
from termbreak.storage.files import StorageError
from termbreak.storage.scores.lines import read_lines
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")

ANN = ScoreEntry(900, "2026-12-25T10:00:00", "classic", "hard", "ann", 61.5, True)
BOB = ScoreEntry(800, "2026-12-25T10:00:01", "classic", "hard", "bob", 70.0)
CY = ScoreEntry(700, "2026-12-25T10:00:02", "quest", "knight", "cy")
CHANGES = {
    "add": lambda board: board.add(CY),
    "shorter name": lambda board: board.rename(ANN, "a"),
    "longer name, last line": lambda board: board.rename(BOB, "Roberta 李"),
    "longer name, earlier line": lambda board: board.rename(ANN, "Annabel 李"),
}


class Killed(BaseException):
    """Stands in for a kill in the middle of a write."""


@pytest.fixture(params=[True, False], ids=["shared", "own"])
def board(tmp_path, request):
    board = ScoreFile(tmp_path / "shared.txt", shared=request.param)
    board.add(ANN)
    board.add(BOB)
    return board


def entries(board):
    return [entry for _, _, entry in read_lines(board.path.read_bytes()) if entry]


def fail_after(patch, size, error):
    """Writes go a byte at a time, and the one after the first `size` fails."""
    written = count()

    class Failing(locked_file.FileIO):
        """A file whose writes fail."""

        def write(self, data):
            if next(written) == size:
                raise error
            return super().write(data[:1])

    patch.setattr(locked_file, "FileIO", Failing)
    patch.setattr(os, "fsync", lambda descriptor: None)


def test_it_writes_what_an_own_board_would_and_leaves_nothing_beside_it(board, tmp_path):
    assert os.listdir(tmp_path) == ["shared.txt"]
    own = ScoreFile.in_folder(tmp_path)
    own.add(ANN)
    own.add(BOB)
    for each in (own, board):
        each.rename(BOB, "Roberta")
        each.rename(CY, "not there before")
    assert board.path.read_bytes() == own.path.read_bytes()


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
@pytest.mark.parametrize(("signed", "other"), [(ANN, BOB), (BOB, ANN)])
def test_a_score_can_be_signed_again_and_again(board, signed, other, ending):
    board.path.write_bytes(board.path.read_bytes().replace(b"\n", ending))
    for name in ("a", "ab", r"Zoë (.*) \1 %b 李", "z", "x" * 200):
        board.rename(signed, name)
        signed = signed._replace(name=name)
        assert sorted(entries(board)) == sorted([signed, other]) and not board.read().problems


def test_a_name_that_only_starts_alike_is_left_alone(board):
    board.add(twin := ANN._replace(name="ann b"))
    board.rename(ANN, "x")
    assert entries(board) == [ANN._replace(name="x"), BOB, twin]


@pytest.mark.parametrize("change", CHANGES)
def test_a_kill_at_any_byte_loses_no_score(board, monkeypatch, change):
    before, later = board.path.read_bytes(), CY._replace(score=5)
    for size in count():
        board.path.write_bytes(before)
        with monkeypatch.context() as patch:
            fail_after(patch, size, Killed())
            try:
                CHANGES[change](board)
                break
            except Killed:
                pass
        board.add(later)
        left = entries(board)
        assert later in left and (ANN in left or BOB in left)
        assert {ANN[:4], BOB[:4]} <= {entry[:4] for entry in left}
    assert size > 30


@pytest.mark.parametrize("change", ["add", "longer name, last line", "longer name, earlier line"])
@pytest.mark.parametrize("size", [0, 10, 43])
def test_a_full_disk_leaves_the_file_as_it_was(board, monkeypatch, change, size):
    before = board.path.read_bytes()
    fail_after(monkeypatch, size, OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(StorageError, match=r"cannot write .*shared.txt: No space left"):
        CHANGES[change](board)
    assert board.path.read_bytes() == before


@pytest.mark.parametrize(("limit", "value"), [("SIZE_LIMIT", 2000), ("MOST_LINES", 36)])
def test_a_full_file_is_archived_in_place(board, tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(f"termbreak.storage.scores.score_file.{limit}", value)
    file = board.path.stat().st_ino
    for score in range(1, 21):
        board.add(ANN._replace(score=score))
    (archive,) = board.archives()
    assert {it.score for it in entries(ScoreFile(archive)) + entries(board)} == {
        900,
        800,
        *range(1, 21),
    }
    assert board.read().top(ANN.table)[:2] == [ANN, BOB] and board.path.stat().st_ino == file


def test_a_full_file_that_cannot_be_archived_is_refused_and_kept(board, monkeypatch):
    def refuse(path, parts):
        raise StorageError(f"cannot write {path}: Permission denied")

    before = board.path.read_bytes()
    monkeypatch.setattr("termbreak.storage.scores.score_file.MOST_LINES", 5)
    monkeypatch.setattr("termbreak.storage.scores.score_file.write_atomically", refuse)
    with pytest.raises(StorageError, match=r"is full, and cannot write .*old-1"):
        board.add(CY)
    assert board.path.read_bytes() == before


@pytest.mark.parametrize("locks", [True, pytest.param(False, marks=posix)])
def test_games_that_own_a_file_and_games_that_share_it_lose_nothing(tmp_path, monkeypatch, locks):
    def no_locks(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    def finish(score):
        board = ScoreFile(tmp_path / "scores.txt", shared=bool(score % 2))
        board.add(entry := ANN._replace(score=score))
        board.rename(entry, f"player {score}")

    if not locks:
        monkeypatch.setattr("fcntl.flock", no_locks)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(finish, range(40)))
    signed = [ANN._replace(score=n, name=f"player {n}") for n in range(40)]
    assert sorted(entries(ScoreFile.in_folder(tmp_path))) == signed


def test_removing_a_score_blanks_its_lines_and_moves_no_other(board):
    first = b"\xef\xbb\xbf1,2026-01-01,classic,hard,ann"
    rest = b"\r\n\r\n2,2026-01-01,classic,hard,b\xe9n\r\nnonsense\r\n"
    board.path.write_bytes(first + rest)
    board.add(ANN)
    assert [it.score for it in board.remove(lambda it: it.name == "ann")] == [1, 900]
    data = board.path.read_bytes()
    assert data.startswith(b"\xef\xbb\xbf# removed ") and data.index(rest) == len(first)
    assert b"ann" not in data and b"seconds" not in data and len(entries(board)) == 1


def test_a_held_lock_stops_writers_with_a_message_and_no_reader(board, monkeypatch):
    with locked_file.locked(board.path, True):
        monkeypatch.setattr(locked_file, "LOCK_SECONDS", 0.05)
        assert board.read().top(ANN.table) == [ANN, BOB]
        with pytest.raises(StorageError, match="another program has it locked"):
            board.add(CY)


@posix
def test_a_file_replaced_just_before_the_lock_is_opened_again(board, tmp_path, monkeypatch):
    (edited := tmp_path / "edited").write_text(BOB.line())
    try_lock = locked_file._try_lock

    def late_lock(*args):
        if edited.exists():
            edited.replace(board.path)
        return try_lock(*args)

    monkeypatch.setattr(locked_file, "_try_lock", late_lock)
    board.add(CY)
    assert [entry.name for entry in entries(board)] == ["bob", "cy"]


@posix
def test_an_existing_file_is_never_opened_to_be_created(board):
    """With fs.protected_regular, Linux would refuse that in a sticky folder."""
    opened = []

    def watch(event, details):
        if event == "open" and str(details[0]) == str(board.path):
            opened.append(details[2])

    sys.addaudithook(watch)
    board.add(CY)
    board.rename(CY, "Cyril")
    assert opened and not any(flags & os.O_CREAT for flags in opened)


def test_a_disk_without_links_gets_its_file_too(tmp_path, monkeypatch):
    def link(*paths):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", link)
    (board := ScoreFile(tmp_path / "shared.txt", shared=True)).add(ANN)
    assert entries(board) == [ANN] and os.listdir(tmp_path) == ["shared.txt"]


@posix
def test_a_link_stays_a_link_and_a_mode_is_kept(board, tmp_path):
    board.path.chmod(0o660)
    (link := tmp_path / "link").symlink_to(board.path)
    ScoreFile(link, shared=True).add(CY)
    assert link.is_symlink() and CY in entries(board)
    assert stat.S_IMODE(board.path.stat().st_mode) == 0o660


@posix
@pytest.mark.parametrize("name", ["folder", "pipe", "dangling", "missing/shared.txt", "x" * 300])
def test_what_is_no_file_gives_a_message(tmp_path, name):
    (tmp_path / "folder").mkdir()
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "dangling").symlink_to("nowhere")
    with pytest.raises(StorageError, match="cannot write"):
        ScoreFile(tmp_path / name, shared=True).add(ANN)
    assert sorted(os.listdir(tmp_path)) == ["dangling", "folder", "pipe"]
