"""The record's lines in progress.txt."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termbreak.session.feats.record import PlayerRecord
from termbreak.session.feats.report import as_json, as_text
from termbreak.storage.player.progress import SIZE_LIMIT, note_reached, progress_lines
from termbreak.storage.player.record_notes import (
    DONE,
    MOST_PACKS,
    MOST_SCORES,
    RecordNotes,
    Series,
    add_to_record,
)

CLEAN = (Path(__file__).parents[2] / "samples" / "progress-4.txt").read_text("utf-8")


def read(folder, text):
    (folder / "progress.txt").write_bytes(text.encode())
    return RecordNotes.read(progress_lines(folder))


def game(series, score):
    news = RecordNotes()
    news.add_game(series.mode, score, 10, series)
    return news


def test_the_sample_opens_whole(tmp_path):
    notes = read(tmp_path, CLEAN)
    assert [*notes.lines().values()] == CLEAN.splitlines()[4:]
    record = PlayerRecord(notes)
    assert (record.games, record.seconds, record.last_played) == (
        17,
        4628,
        ("endless", "hard", "knight"),
    )
    assert record.fusions == ["Ball Lightning", "Railgun"]
    assert record.kits == ["standard", "knight", "assassin", "wizard"]
    assert record.scores["classic", "medium"] == [-400, 9350, 7200]


@pytest.mark.parametrize(
    "edited",
    [
        CLEAN.upper(),
        *(CLEAN.replace(" ", gap) for gap in (",", "; ", "\t", ":")),
        "\ufeffMy record\r\n\r\n" + CLEAN.replace("\n", "  # mine\r\n"),
        CLEAN.replace("good-catch", "Good Catch").replace("ball-lightning", "Ball Lightning"),
        CLEAN + "feat rally 3\ntotal classic 1 1 1\nfeat\nlast endless sideways\n",
    ],
)
def test_an_edited_file_reads_alike(tmp_path, edited):
    assert read(tmp_path, edited) == read(tmp_path, CLEAN)


def test_only_the_lines_concerned_change(tmp_path):
    mine = "# mine\nFEAT Rally DONE  # at last\nfeat from-the-future 3\nnonsense\n"
    read(tmp_path, mine + "Feat, Fingertips, 1\nscores classic easy 5\nfeat fingertips 2\n")
    note_reached(tmp_path, 2)
    news = [RecordNotes({"fingertips": 4, "rally": 9}), game(Series("classic", "easy"), 7)]
    assert add_to_record(tmp_path, news).feats["rally"] == DONE
    added = "feat fingertips 4\ncampaign 2\ntotal classic 1 10 7\nscores classic easy 5 7\n"
    assert (tmp_path / "progress.txt").read_text() == mine + added


def test_it_stays_small_whatever_is_played(tmp_path):
    kinds = [Series(f"level-{number:08x}", "easy") for number in range(3 * MOST_PACKS)]
    news = [game(series, 10**15) for series in kinds for _ in range(MOST_SCORES + 5)]
    for part in (news[: len(news) // 2], news[len(news) // 2 :]):
        add_to_record(tmp_path, part)
    notes = RecordNotes.read(progress_lines(tmp_path))
    assert [*notes.scores] == kinds[-MOST_PACKS:] and notes.totals["level"].games == len(news)
    assert {len(scores) for scores in notes.scores.values()} == {MOST_SCORES}
    assert (tmp_path / "progress.txt").stat().st_size < SIZE_LIMIT / 5


WORDS = st.sampled_from([*CLEAN.split(), "0", "-5", "9" * 5000, "٣", "\x1b[2J", "sprint"])


@given(st.lists(st.lists(WORDS, max_size=6).map(" ".join), max_size=8))
def test_any_lines_give_a_plain_report(lines):
    record = PlayerRecord(RecordNotes.read(lines))
    assert (as_text(record) + as_json(record)).replace("\n", "").isprintable()
