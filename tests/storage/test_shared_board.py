import errno
import os
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest

from termbreak.storage import shared_board
from termbreak.storage.board import Board
from termbreak.storage.files import StorageError
from termbreak.storage.scores import ScoreEntry, read_lines
from termbreak.storage.shared_board import SharedBoard, SharedShelf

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
    pass


@pytest.fixture
def board(tmp_path):
    board = SharedBoard(tmp_path / "shared.txt")
    board.add(ANN)
    board.add(BOB)
    return board


def entries(board):
    return [entry for _, _, entry in read_lines(board.path.read_bytes()) if entry]


def fail_after(patch, size, error):
    """Writes go a byte at a time, and the one after the first `size` fails."""
    written = count()

    class Failing(shared_board.FileIO):
        def write(self, data):
            if next(written) == size:
                raise error
            return super().write(data[:1])

    patch.setattr(shared_board, "FileIO", Failing)
    patch.setattr(os, "fsync", lambda descriptor: None)


def test_it_writes_what_an_own_board_would_and_leaves_nothing_beside_it(board, tmp_path):
    assert os.listdir(tmp_path) == ["shared.txt"]
    own = Board.in_folder(tmp_path)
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


@pytest.mark.parametrize(("limit", "value"), [("SIZE_LIMIT", 280), ("MOST_LINES", 5)])
def test_a_full_file_is_refused_and_kept(board, monkeypatch, limit, value):
    before = board.path.read_bytes()
    monkeypatch.setattr(shared_board, limit, value)
    with pytest.raises(StorageError, match="it is full"):
        board.add(CY)
    assert board.path.read_bytes() == before


def test_writers_that_start_at_once_on_a_missing_file_lose_nothing(tmp_path):
    board = SharedBoard(tmp_path / "shared.txt")

    def finish(score):
        board.add(entry := ANN._replace(score=score))
        board.rename(entry, f"player {score}")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(finish, range(40)))
    assert sorted(entries(board)) == [ANN._replace(score=n, name=f"player {n}") for n in range(40)]


def test_a_held_lock_stops_writers_with_a_message_and_no_reader(board, monkeypatch):
    with board._locked():
        monkeypatch.setattr(shared_board, "LOCK_SECONDS", 0.05)
        assert board.read().top(ANN.table) == [ANN, BOB]
        with pytest.raises(StorageError, match="another program has it locked"):
            board.add(CY)


@posix
def test_a_file_replaced_just_before_the_lock_is_opened_again(board, tmp_path, monkeypatch):
    (edited := tmp_path / "edited").write_text(BOB.line())
    try_lock = shared_board._try_lock

    def late_lock(file):
        if edited.exists():
            edited.replace(board.path)
        return try_lock(file)

    monkeypatch.setattr(shared_board, "_try_lock", late_lock)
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
    (board := SharedBoard(tmp_path / "shared.txt")).add(ANN)
    assert entries(board) == [ANN] and os.listdir(tmp_path) == ["shared.txt"]


@posix
def test_a_link_stays_a_link_and_a_mode_is_kept(board, tmp_path):
    board.path.chmod(0o660)
    (link := tmp_path / "link").symlink_to(board.path)
    SharedBoard(link).add(CY)
    assert link.is_symlink() and CY in entries(board)
    assert stat.S_IMODE(board.path.stat().st_mode) == 0o660


@posix
@pytest.mark.parametrize("name", ["folder", "pipe", "dangling", "missing/shared.txt", "x" * 300])
def test_what_is_no_file_gives_a_message(tmp_path, name):
    (tmp_path / "folder").mkdir()
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "dangling").symlink_to("nowhere")
    with pytest.raises(StorageError, match="cannot write"):
        SharedBoard(tmp_path / name).add(ANN)
    assert sorted(os.listdir(tmp_path)) == ["dangling", "folder", "pipe"]


def test_pruning_keeps_the_top_tens_of_both_boards(board, tmp_path):
    shelf, own = SharedShelf(tmp_path), Board.in_folder(tmp_path)
    own_best, unranked, *latest = (ANN._replace(score=score) for score in range(1, 23))
    own.add(own_best)
    for score in range(1000, 1009):  # with these, the shared table is full of better scores
        board.add(BOB._replace(score=score))
    shelf.folder.mkdir()
    for age, entry in enumerate([own_best, unranked, ANN, *latest]):
        shelf.path_of(entry).touch()
        os.utime(shelf.path_of(entry), (age, age))
    for path in (own.path, board.path):
        whole = path.read_bytes()
        path.write_bytes(whole + b"an unreadable line\n")
        shelf.prune(board.read())
        assert len(shelf.paths()) == 23
        path.write_bytes(whole)
    shelf.prune(board.read())
    assert set(shelf.paths()) == set(map(shelf.path_of, [own_best, ANN, *latest]))
