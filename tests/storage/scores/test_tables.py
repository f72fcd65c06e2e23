"""The lines of the score file, and its tables."""

import errno
import os
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from termbreak.storage.files import StorageError
from termbreak.storage.scores import score_file
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table
from tests.storage.recorded_games import entries

SAMPLE = Path(__file__).parents[3] / "scores" / "sample.txt"
ENTRY = ScoreEntry(12450, "2026-12-25", "classic", "hard", 'Zoë "a/b" 李')


@pytest.fixture
def book(tmp_path):
    return ScoreFile.in_folder(tmp_path)


def test_the_sample_table_reads_whole(book):
    book.path.write_bytes(SAMPLE.read_bytes())
    scores = book.read()
    assert not scores.problems and len(entries(book.path.parent)) == 6
    assert scores.top(ENTRY.table)[1] == ENTRY._replace(name='sample "a/b" ë 李')
    assert scores.in_order()[:2] == [Table("classic", "", "easy"), ENTRY.table]
    assert Table("some-later-mode", "", "hard") in scores.tables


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
    assert (entries(book.path.parent), book.read().problems) == ([ENTRY], [])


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
    assert [entry.name for entry in entries(book.path.parent)] == ["B", "C"]
    assert [problem.split(":")[-2] for problem in scores.problems] == ["1", "2", "3"]


def test_a_full_file_is_archived_whole_and_keeps_its_top_tens(book, monkeypatch):
    for score in range(40):
        book.add(ENTRY._replace(score=score % 20, name=f"n{score}"))
    full, top = book.path.read_bytes(), book.read().top(ENTRY.table)
    monkeypatch.setattr(score_file, "SIZE_LIMIT", len(full) + 5)
    book.add(ENTRY)
    assert book.read().top(ENTRY.table) == [ENTRY, *top[:9]]
    assert (book.path.parent / "scores-old-1.txt").read_bytes() == full


@pytest.mark.parametrize("line", ["x\n", "1 2026-01-01 classic easy a\n"])
def test_reading_takes_memory_near_the_size_of_the_file(book, monkeypatch, line):
    book.path.write_text(line * (400_000 // len(line)))
    monkeypatch.setattr(score_file, "SIZE_LIMIT", 400_000)
    tracemalloc.start()
    try:
        scores = book.read()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 1_000_000 and (scores.tables or scores.more_problems == 200_000 - 20)


def test_a_file_of_too_many_lines_is_refused_and_never_written(book, monkeypatch):
    monkeypatch.setattr(score_file, "MOST_LINES", 50)
    book.path.write_text("x\r" * 51)
    with pytest.raises(StorageError, match="limit of 50 lines"):
        book.read()
    book.path.write_text("x\n" * 50)
    book.add(ENTRY)
    assert book.read().top(ENTRY.table) == [ENTRY]


def test_the_number_of_tables_and_the_length_of_a_name_are_bounded(book, monkeypatch):
    monkeypatch.setattr("termbreak.storage.scores.top_tens.MOST_TABLES", 2)
    book.path.write_text("".join(f"1 2026-01-01 {mode} easy {'e' * 9999}\n" for mode in "abc"))
    scores = book.read()
    assert [len(top[0].name) for top in scores.tables.values()] == [200, 200]
    assert ":3: more than 2 tables" in scores.problems[0]


def test_a_full_disk_is_reported_and_loses_nothing(book, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    book.add(ENTRY)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageError, match="No space left"):
        book.add(ENTRY._replace(score=1))
    assert entries(book.path.parent) == [ENTRY] and not list(book.path.parent.glob("*.tmp"))


def add_in_a_process(folder, score, before=""):
    script = f"""
import os, pathlib, sys
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
{before}
book = ScoreFile.in_folder(pathlib.Path(sys.argv[1]))
entry = ScoreEntry({score}, "2026-01-01", "m", "d", "a")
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
    assert sorted((e.score, e.name) for e in entries(book.path.parent)) == [
        (n, "b") for n in range(20)
    ]


def test_a_kill_in_mid_write_loses_no_line_and_blocks_no_later_game(book, tmp_path):
    book.add(ENTRY)
    game = add_in_a_process(tmp_path, 1, before="os.fsync = lambda _: os._exit(9)")
    game.stdin.close()
    assert game.wait() == 9
    book.add(ENTRY)
    assert [entry.score for entry in entries(book.path.parent)] == [ENTRY.score, 1, ENTRY.score]


def test_of_equal_scores_the_faster_ranks_first_and_one_with_no_time_last(book):
    for day, seconds in enumerate([None, 200.5, 90.25, 200.5], 1):
        book.add(ENTRY._replace(date=f"2026-01-0{day}", seconds=seconds))
    assert [entry.date[-1] for entry in book.read().top(ENTRY.table)] == list("3241")


def test_details_leave_the_score_line_as_it_was_and_survive_a_rename_and_a_sort(book):
    entry = ENTRY._replace(seconds=174.25, assisted=True)
    for each in (entry, ENTRY._replace(score=5)):
        book.add(each)
    book.rename(entry, "b")
    lines = book.path.read_text("utf-8").splitlines()
    assert lines[2].rstrip() == "12450  2026-12-25  classic  hard  b" and lines[1].startswith("#")
    for text in (lines, sorted(lines), [line.rstrip().replace("  ", ";") for line in lines]):
        book.path.write_text("\r\n".join(text), "utf-8")
        assert book.read().top(ENTRY.table) == [entry._replace(name="b"), ENTRY._replace(score=5)]


def test_details_whose_line_was_deleted_go_to_no_other(book):
    book.path.write_text("#: 7 2026-01-01 seconds=5 assisted=yes\n" + ENTRY.line(), "utf-8")
    assert entries(book.path.parent) == [ENTRY] and not book.read().problems
