"""Reading and changing progress.txt."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termbreak.breakout.scoring import Medal
from termbreak.storage.files import StorageError
from termbreak.storage.player.progress import (
    LONGEST_TIME,
    SIZE_LIMIT,
    Best,
    Progress,
    Streak,
    note_best,
    note_daily,
    note_reached,
    read_progress,
)

SAMPLES = Path(__file__).parents[2] / "samples"
CLEAN = (SAMPLES / "progress-3.txt").read_text("utf-8")
GOLD = Best(Medal.GOLD, 600)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.txt"


def test_the_first_formats_sample_opens_and_progress_never_goes_back(tmp_path, path):
    assert read_progress(tmp_path).reached == 1
    shutil.copy(SAMPLES / "progress-1.txt", path)
    nothing_else = {"bests": {}, "streak": None, "knows_controls": False}
    assert vars(read_progress(tmp_path)) == {"reached": 3, **nothing_else}
    note_reached(tmp_path, 2)
    assert read_progress(tmp_path).reached == 3


def test_the_second_formats_sample_opens(tmp_path, path):
    shutil.copy(SAMPLES / "progress-2.txt", path)
    progress = read_progress(tmp_path)
    assert (progress.reached, len(progress.bests)) == (8, 7)
    assert progress.bests[2, "medium"] == (Medal.SILVER, 5281)
    assert progress.bests[1, "hard"] == (Medal.SILVER, 1626)
    assert progress.streak == (date(2026, 12, 24), 4)


def test_the_third_formats_sample_keeps_bosses_apart_from_walls(tmp_path, path):
    path.write_text(CLEAN)
    bests = read_progress(tmp_path).bests
    assert bests["goblin", "medium"] == (Medal.SILVER, 5706)
    assert bests[6, "medium"] == (Medal.GOLD, 3164)


def test_a_result_against_a_boss_leaves_the_older_lines_alone(tmp_path, path):
    shutil.copy(SAMPLES / "progress-2.txt", path)
    before = path.read_text()
    note_best(tmp_path, "goblin", "medium", Best(Medal.GOLD, 6000))
    note_best(tmp_path, "goblin", "medium", Best(Medal.BRONZE, 5706))
    assert path.read_text() == before + "boss goblin medium gold 95.10\n"


@pytest.mark.parametrize(
    "edited",
    [
        CLEAN.upper(),
        CLEAN.replace(" ", ":"),
        CLEAN.replace("110.50", "1:50.5").replace("140.00", "2:20"),
        CLEAN.replace(" ", "\t"),
        CLEAN.replace(" ", ", "),
        CLEAN.replace(" ", ";").replace(".", ",").replace("\n", ";;\n"),
        '"' + CLEAN.replace(" ", '","').replace("\n", '"\n"'),
        "\ufeff" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  # mine\n  ").replace("-", "/"),
        "\n".join(sorted(CLEAN.splitlines() * 2)),
    ],
    ids=range(11),
)
def test_an_edited_file_reads_like_a_clean_one(tmp_path, path, edited):
    path.write_bytes(edited.encode())
    assert vars(read_progress(tmp_path)) == vars(Progress(CLEAN.splitlines()))


def test_progress_is_noted_after_an_edit_that_left_no_line_end(tmp_path, path):
    path.write_bytes(b"\xef\xbb\xbf# mine\r\nCampaign: 7")
    assert read_progress(tmp_path).reached == 7
    note_best(tmp_path, 7, "easy", GOLD)
    note_reached(tmp_path, 8)
    assert path.read_bytes() == b"# mine\ncampaign 8\nlevel 7 easy gold 10.00\n"


@pytest.mark.parametrize(
    "line",
    [
        b"level 1 easy platinum 3",
        b"level 1 tricky gold 3",
        b"level 1 easy gold 0",
        b"level 1 easy gold -3",
        b"level 1 easy gold nan",
        b"level 1 easy gold 1:01:05",
        b"level 1 easy gold " + b"9" * 5000,
        b"streak 3 2026-02-30",
        b"streak 1234567 2026-12-25",
        b"campaign 1234",
        b"caf\xe9 \x00\xff",
    ],
    ids=lambda line: repr(line[:30]),
)
def test_a_line_that_makes_no_sense_is_passed_over_and_kept(tmp_path, path, line):
    path.write_bytes(line)
    assert vars(read_progress(tmp_path)) == vars(Progress([]))
    note_best(tmp_path, 1, "easy", GOLD)
    note_daily(tmp_path, date(2026, 12, 25))
    assert path.read_bytes() == line + b"\nlevel 1 easy gold 10.00\nstreak 1 2026-12-25\n"


def test_the_best_medal_and_the_best_time_are_kept_apart_in_one_line(tmp_path, path):
    for result in (
        (Medal.BRONZE, 900),
        (Medal.GOLD, 1200),
        (Medal.SILVER, 601),
        (Medal.BRONZE, 700),
    ):
        note_best(tmp_path, 3, "hard", Best(*result))
    assert path.read_text() == "level 3 hard gold 10.02\n"


@given(st.integers(1, LONGEST_TIME))
def test_two_decimals_keep_a_time_to_the_tick(play_ticks):
    progress = Progress([f"level 1 easy gold {play_ticks / 60:.2f}"])
    assert progress.bests[1, "easy"].play_ticks == play_ticks


def test_a_time_past_the_bound_is_stored_as_the_bound(tmp_path):
    note_best(tmp_path, 1, "easy", Best(Medal.BRONZE, 10**9))
    assert read_progress(tmp_path).bests[1, "easy"].play_ticks == LONGEST_TIME


def test_two_windows_do_not_undo_each_other(tmp_path):
    def play(difficulty):
        for level in range(1, 7):
            note_best(tmp_path, level, difficulty, GOLD)

    with ThreadPoolExecutor() as windows:
        list(windows.map(play, ["easy", "hard"]))
    assert len(read_progress(tmp_path).bests) == 12


def test_a_file_too_large_shows_nothing_and_is_left_alone(tmp_path, path):
    path.write_text(CLEAN + "#" * SIZE_LIMIT)
    assert read_progress(tmp_path).reached == 1
    with pytest.raises(StorageError):
        note_reached(tmp_path, 2)
    assert path.read_text().startswith(CLEAN)


@pytest.mark.parametrize(
    ("stored", "noted"),
    [
        ("4 2028-02-29", "5 2028-03-01"),
        ("4 2028-03-01", "4 2028-03-01"),
        ("4 2028-02-28", "1 2028-03-01"),
        ("4 2028-03-02", "4 2028-03-02"),
        ("4 2099-01-01", "1 2028-03-01"),
    ],
)
def test_a_streak_grows_once_a_day_and_starts_again_after_a_gap(tmp_path, path, stored, noted):
    path.write_text(f"streak {stored}")
    note_daily(tmp_path, date(2028, 3, 1))
    assert path.read_text().strip() == f"streak {noted}"


def test_a_streak_lives_through_the_next_day():
    streak = Streak(date(2026, 12, 31), 4)
    assert [streak.days_on(date(2027, 1, day)) for day in (1, 2)] == [4, 0]
