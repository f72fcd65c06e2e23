"""Reading and changing packs.txt."""

from pathlib import Path

import pytest

from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.scoring import Medal
from termbreak.breakout.setup import layout_hash
from termbreak.storage.files import StorageError
from termbreak.storage.levels.packs import load_pack
from termbreak.storage.player import pack_progress
from termbreak.storage.player.pack_progress import (
    BestMedal,
    Bookmark,
    note_bookmark,
    note_file,
    note_medal,
    read_pack_progress,
)

SAMPLES = Path(__file__).parents[2] / "samples"
A, B, C, D = parse_levels("name: A\n1\nname: B\n2\nname: C\n3\nname: D\n4")
GOLD = BestMedal(Medal.GOLD, "easy")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace(" ", "\t").replace("my\t", "my "),
        lambda text: text.replace(" ", ";").replace("my;", "my ").replace("\n", ";;\n"),
        lambda text: text.upper().replace("/TMP/MY WALLS.TXT", '"/tmp/my walls.txt"'),
    ],
)
def test_the_sample_is_read_however_it_was_saved(tmp_path, saved):
    (tmp_path / "packs.txt").write_bytes(saved((SAMPLES / "packs-1.txt").read_text()).encode())
    progress, pack = read_pack_progress(tmp_path), load_pack(SAMPLES / "level-1.txt")
    status = progress.status(pack.name, pack.levels)
    assert (status.medals, status.next_stage) == ([GOLD, None], 1)
    assert [it.name for it in progress.bookmarks] == ["caves", "level-1"]
    assert progress.files == [Path("/tmp/my walls.txt")]


@pytest.mark.parametrize(
    ("levels", "cleared", "next_stage"),
    [
        pytest.param([A, B, C], [False, True, False], 2, id="unchanged"),
        pytest.param([B, C, A], [True, False, False], 1, id="reordered"),
        pytest.param([A, B._replace(name="New"), D, C], [False, True, False, False], 3, id="added"),
        pytest.param([A, D, C], [False, False, False], 2, id="the cleared level edited"),
        pytest.param([B, D], [True, False], 1, id="the next level edited"),
    ],
)
def test_medals_and_the_place_follow_the_bricks(tmp_path, levels, cleared, next_stage):
    note_medal(tmp_path, B, GOLD)
    note_bookmark(tmp_path, Bookmark("mine", layout_hash([A, B, C]), 3, layout_hash([C])))
    status = read_pack_progress(tmp_path).status("Mine", levels)
    assert ([bool(won) for won in status.medals], status.next_stage) == (cleared, next_stage)


def test_a_worse_medal_changes_nothing_and_other_lines_are_kept(tmp_path):
    path, others = tmp_path / "packs.txt", b"# my pack\nlevel caf\xe9\npack of nonsense\n"
    path.write_bytes(others)
    for medal in (Medal.BRONZE, Medal.GOLD, Medal.SILVER):
        note_medal(tmp_path, A, BestMedal(medal, "easy"))
        note_bookmark(tmp_path, Bookmark("mine", "0123abcd"))
    ours = f"level {layout_hash([A])} easy gold\npack mine-0123abcd\n"
    assert path.read_bytes() == others + ours.encode()


def test_only_the_latest_files_are_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(pack_progress, "MOST_FILES", 2)
    for name in ("a", "b", "a", "c #1", "two\nlines"):
        note_file(tmp_path, tmp_path / name)
    assert read_pack_progress(tmp_path).files == [tmp_path / "a", tmp_path / "c #1"]


def test_a_file_too_large_to_read_shows_nothing_and_is_left_alone(tmp_path):
    data = b"pack a-0123abcd\n" * 70_000
    (tmp_path / "packs.txt").write_bytes(data)
    with pytest.raises(StorageError):
        note_medal(tmp_path, A, GOLD)
    assert not read_pack_progress(tmp_path).bookmarks
    assert (tmp_path / "packs.txt").read_bytes() == data
