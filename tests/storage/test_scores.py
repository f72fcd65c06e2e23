import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from termbreak.storage.files import StorageError
from termbreak.storage.scores import ScoreBook, ScoreEntry

SAMPLE = Path(__file__).parents[2] / "scores" / "sample.txt"
ENTRY = ScoreEntry(12450, "2026-12-25", "classic", "hard", 'Zoë "a/b" 李')


@pytest.fixture
def book(tmp_path):
    return ScoreBook(tmp_path)


def test_the_sample_table_reads_whole(book):
    book.path.write_bytes(SAMPLE.read_bytes())
    scores = book.read()
    assert not scores.problems and len(scores.entries) == 6
    assert scores.top(("classic", "hard"))[1] == ENTRY._replace(name='sample "a/b" ë 李')
    assert list(scores.tables())[:2] == [("classic", "easy"), ("classic", "hard")]
    assert ("some-later-mode", "hard") in scores.tables()


@pytest.mark.parametrize(
    "text",
    [
        '12450  2026-12-25  classic  hard  Zoë "a/b" 李',
        '\ufeff12450\t2026-12-25\tClassic\tHARD\tZoë "a/b" 李\r\n\r\n',
        '# mine\r  12,450 2026-12-25 classic hard Zoë "a/b" 李  \r',
        '12450;2026-12-25;classic;hard;Zoë "a/b" 李\n;;;;\n',
    ],
)
def test_a_line_reads_the_same_however_it_was_typed(book, text):
    book.path.write_bytes(text.encode())
    assert (book.read().entries, book.read().problems) == ([ENTRY], [])


def test_a_table_is_the_ten_best_with_the_earlier_first(book):
    for number, score in enumerate([5, 9, 9, 1, 2, 3, 4, 6, 7, 8, 10, 11]):
        book.add(ENTRY._replace(score=score, name=f"n{number}"))
    top = book.read().top(ENTRY.table)
    assert [entry.score for entry in top] == [11, 10, 9, 9, 8, 7, 6, 5, 4, 3]
    assert [entry.name for entry in top[2:4]] == ["n1", "n2"]


def test_unreadable_lines_are_reported_by_number_and_kept_byte_for_byte(book):
    old = b"oops \xff\r\n5 yesterday classic hard A\n7 2026-01-01 classic\n9 2026-01-01 x y B"
    book.path.write_bytes(old)
    book.add(ENTRY)
    book.rename(ENTRY, "C")
    scores = book.read()
    assert book.path.read_bytes().startswith(old + b"\n")
    assert [entry.name for entry in scores.entries] == ["B", "C"]
    assert [problem.split(":")[-2] for problem in scores.problems] == ["1", "2", "3"]


def test_the_last_name_is_offered_or_else_the_login(book, monkeypatch):
    monkeypatch.setenv("LOGNAME", "login")
    assert book.read().offered_name() == "login"
    book.add(ENTRY)
    assert book.read().offered_name() == ENTRY.name


def test_a_full_disk_is_reported_and_loses_nothing(book, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    book.add(ENTRY)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        book.add(ENTRY._replace(score=1))
    assert book.read().entries == [ENTRY] and not list(book.path.parent.glob("*.tmp"))


def add_in_a_process(folder, score, before=""):
    script = f"""
import os, pathlib, sys
from termbreak.storage.scores import ScoreBook, ScoreEntry
{before}
book, entry = ScoreBook(pathlib.Path(sys.argv[1])), ScoreEntry({score}, "2026-01-01", "m", "d", "a")
sys.stdin.read()
book.add(entry)
book.rename(entry, "b")
"""
    return subprocess.Popen([sys.executable, "-c", script, folder], stdin=subprocess.PIPE)


def test_twenty_games_finishing_at_once_lose_no_line(book, tmp_path):
    games = [add_in_a_process(tmp_path, score) for score in range(20)]
    for game in games:
        game.stdin.close()
    assert [game.wait() for game in games] == [0] * 20
    assert sorted((e.score, e.name) for e in book.read().entries) == [(n, "b") for n in range(20)]


def test_a_kill_in_mid_write_loses_no_line_and_blocks_no_later_game(book, tmp_path):
    book.add(ENTRY)
    game = add_in_a_process(tmp_path, 1, before="os.fsync = lambda _: os._exit(9)")
    game.stdin.close()
    assert game.wait() == 9
    book.add(ENTRY)
    assert book.read().entries == [ENTRY, ENTRY]
