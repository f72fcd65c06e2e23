"""Reading and finding level packs."""

import pytest

from termbreak.display.text import TEXT_LIMIT
from termbreak.storage.files import StorageError
from termbreak.storage.levels import packs
from termbreak.storage.levels.packs import SIZE_LIMIT, find_packs, load_pack
from tests.breakout.foreign import foreign_level


def written(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return path


def refusal(path):
    with pytest.raises(StorageError) as caught:
        load_pack(path)
    return str(caught.value)


def test_a_pack_and_its_unnamed_level_take_the_name_of_the_file(tmp_path):
    pack = load_pack(written(tmp_path / "My wall.txt", "\ufeff1 2\r\n"))
    assert (pack.name, pack.levels[0].name, pack.levels[0].wall.breakable) == ("My wall",) * 2 + (
        2,
    )


def test_zeros_after_the_last_level_of_a_set_are_only_a_warning(tmp_path):
    pack = load_pack(written(tmp_path / "Set", foreign_level(["d"]) + "\0" * 9))
    assert len(pack.levels) == 1 and "Only the levels before it" in pack.warning


def test_an_imported_level_with_nothing_to_break_is_left_out(tmp_path):
    text = foreign_level(["EE"], name="Title") + foreign_level(["d"])
    pack = load_pack(written(tmp_path / "A.B.C.", text))
    assert (pack.name, [level.name for level in pack.levels], pack.skipped) == (
        "A.B.C.",
        ["Gate"],
        1,
    )


def test_a_stray_byte_in_a_name_does_not_stop_a_set(tmp_path):
    data = foreign_level(["d"], name="Café").encode("latin-1")
    assert load_pack(written(tmp_path / "Set", data)).levels[0].name == "Caf\ufffd"


def test_an_endless_name_is_cut(tmp_path):
    pack = load_pack(written(tmp_path / "long", f"name: {'a' * 9999}\n1"))
    assert pack.levels[0].name == "a" * TEXT_LIMIT


def test_the_credit_puts_the_main_author_first(tmp_path):
    text = "".join(foreign_level(["d"], author=name) for name in ("Al\x1b", "Bo", "", "Bo"))
    assert load_pack(written(tmp_path / "Set", text)).credit == "Bo, Al?"


def test_each_mistake_has_a_line_with_file_line_and_cause(tmp_path):
    path = written(tmp_path / "bad.txt", "1\n9\n1Q")
    first, second = refusal(path).split("\n")
    assert first.startswith(f"{path}:2: '9' is not a cell")
    assert second.startswith(f"{path}:3: '1Q' has an unknown bonus mark")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        pytest.param("1 2".encode("utf-16"), "save it as UTF-8", id="utf-16"),
        pytest.param(foreign_level(["E"]), "no level has a brick to break", id="only walls"),
        pytest.param(b"1" * (SIZE_LIMIT + 1), "larger than the limit of 2 MB", id="too large"),
    ],
)
def test_a_file_that_cannot_be_played_says_why(tmp_path, data, cause):
    assert cause in refusal(written(tmp_path / "pack", data))


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    assert refusal(tmp_path / "absent").startswith("cannot read")
    assert refusal(tmp_path).startswith("cannot read")


def test_packs_are_found_in_order_and_once(tmp_path, monkeypatch):
    for name in ("levels/b.txt", "levels/A.txt", "levels/.hidden", "levels/b.txt~", "levels/x/y"):
        written(tmp_path / name, "1")
    for name in ("hd/Zoo", "two/Zoo", "two/Ant"):
        written(tmp_path / name, foreign_level(["d"]))
    folders = [str(tmp_path / name) for name in ("hd", "absent", "two")]
    monkeypatch.setattr(packs, "LBREAKOUT_FOLDERS", folders)
    sources = find_packs(tmp_path)
    assert [(source.name, source.origin, len(source.load().levels)) for source in sources] == [
        ("Classic", "built in", 1),
        ("Campaign", "built in", 24),
        ("A", "yours", 1),
        ("b", "yours", 1),
        ("Ant", "LBreakout", 1),
        ("Zoo", "LBreakout", 1),
    ]
    assert sources[-1].path == tmp_path / "hd" / "Zoo"
