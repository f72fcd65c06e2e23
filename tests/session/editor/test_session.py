"""Opening, saving and recovering a pack."""

import os
from pathlib import Path

import pytest

from termbreak.breakout.levels.code import code_of
from termbreak.breakout.levels.document import Tile
from termbreak.breakout.levels.drawing import Place
from termbreak.breakout.levels.text import built_in, parse_levels
from termbreak.session.editor.session import EditorSession
from termbreak.session.editor.sources import copy_of, named, new_pack, own_packs
from termbreak.storage.files import StorageError
from termbreak.storage.levels.pack_file import ChangedOutside
from termbreak.storage.levels.packs import load_pack
from tests.waiting import eventually

SAMPLES = Path(__file__).parents[2] / "samples"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "pack.txt").write_text("name: A\n1\n")
    return tmp_path / "pack.txt"


@pytest.fixture
def edit(data):
    sessions = []

    def start(word=None, brick=None):
        sessions.append(EditorSession(named(str(word), data) if word else new_pack(), data))
        if brick:
            draw(sessions[-1], brick)
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


def draw(session, brick):
    session.state.paint([Place(0, 0)], Tile(brick))


def first_brick(path):
    return load_pack(path).levels[0].wall.bricks[0]


def drafts(data):
    return sorted(data.glob("drafts/*.txt"))


def test_a_missing_file_is_made_only_on_saving(edit, tmp_path):
    path = tmp_path / "new" / "pack.txt"
    session = edit(path, "3")
    assert not path.exists()
    session.save()
    assert first_brick(path) == "3" and session.close() == f"Saved {path}"


def test_two_new_packs_take_two_names(edit, data):
    one, other = edit(brick="2"), edit(brick="3")
    for session in (one, other, one):
        session.save()
    saved = {path.name: first_brick(path) for path in (data / "levels").iterdir()}
    assert saved == {"my-levels.txt": "2", "my-levels-2.txt": "3"}


def test_a_built_in_pack_and_a_code_open_as_copies(edit, data):
    edit("CAMPAIGN").save()
    assert load_pack(data / "levels" / "campaign-copy.txt").levels == built_in("campaign")
    (level,) = parse_levels("name: ../../Up\nr1 2F")
    edit(code_of(level)).save()
    assert load_pack(data / "levels" / "up-copy.txt").levels == [level]


def test_an_lbreakout_set_is_left_as_it_is(edit, data, tmp_path):
    text = (
        "Level:\nMe\nOne\nBricks:\n" + "dea...........\n" * 18 + "Bonus:\n" + ("." * 14 + "\n") * 18
    )
    (original := tmp_path / "Set").write_text(text)
    edit(original).save()
    assert original.read_text() == text
    assert load_pack(data / "levels" / "set-copy.txt").levels == load_pack(original).levels


def test_an_own_pack_is_edited_in_place_by_its_name_or_else_copied(edit, data):
    edit(brick="2").save()
    edit("My-Levels", "3").save()
    EditorSession(copy_of(own_packs(data)[0]), data).save()
    saved = {path.name: first_brick(path) for path in (data / "levels").iterdir()}
    assert saved == {"my-levels.txt": "3", "my-levels-copy.txt": "3"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"name: A\n1\n1 Q\n", r"pack.txt:3: 'Q' is not a cell"),
        ("1 2".encode("utf-16"), "not UTF-8"),
        (b"#" * 2_000_001, "limit of 2 MB"),
    ],
    ids=["mistake", "UTF-16", "large"],
)
def test_a_file_that_cannot_be_read_is_reported_and_left(edit, file, content, message):
    file.write_bytes(content)
    with pytest.raises(StorageError, match=message):
        edit(file)
    assert file.read_bytes() == content


def test_line_ends_a_byte_order_mark_and_foreign_bytes_are_kept(edit, file):
    file.write_bytes(b"\xef\xbb\xbf# caf\xe9\r\n\r\nname: A\r\n1\r\n")
    edit(file, "2").save()
    assert file.read_bytes() == b"\xef\xbb\xbf# caf\xe9\r\n\r\nname: A\r\n2" + b"  ." * 13 + b"\r\n"


def test_a_file_of_comments_alone_opens_with_an_empty_level(edit, file):
    file.write_text("# To do.\n")
    edit(file, "2").save()
    assert file.read_text().startswith("# To do.\n\nname: Level 1\n2 ")


def test_what_would_pass_the_limit_is_not_saved_but_has_a_draft(edit, file):
    file.write_text(text := "#" * 1_999_996 + "\n1\n")
    session = edit(file, "2")
    with pytest.raises(StorageError, match="2 MB"):
        session.save()
    session.close()
    assert file.read_text() == text and edit(file).left


def test_a_read_only_file_is_not_replaced(edit, file, data, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: path != file)  # root may write anything
    session = edit(file, "2")
    with pytest.raises(StorageError, match="read-only"):
        session.save()
    session.save_copy()
    assert (first_brick(file), first_brick(data / "levels" / "pack.txt")) == ("1", "2")


def test_the_second_of_two_editors_is_stopped_until_it_insists(edit, file):
    one, other = edit(file, "2"), edit(file, "3")
    one.save()
    with pytest.raises(ChangedOutside):
        other.save()
    assert first_brick(file) == "2"
    other.save(overwrite=True)
    assert first_brick(file) == "3"


def test_loading_the_changed_file_can_be_undone(edit, file):
    session = edit(file, "2")
    file.write_text("name: A\n5")
    session.reload()
    assert not session.changed and session.state.as_level().wall.bricks[0] == "5"
    session.state.undo()
    session.save()
    assert first_brick(file) == "2"


def test_a_draft_is_offered_only_once_its_editor_has_gone(edit, file, data):
    one = edit(file, "2")
    eventually(lambda: drafts(data))
    assert edit(file).left is None
    assert "unsaved changes" in one.close()
    later = edit(file)
    later.recover()
    assert len(drafts(data)) == 1
    later.save()
    assert first_brick(file) == "2" and not os.listdir(data / "drafts")


def test_a_recovered_draft_does_not_overwrite_what_was_saved_since(edit, file):
    edit(file, "2").close()
    file.write_text("5")
    session = edit(file)
    session.recover()
    with pytest.raises(ChangedOutside):
        session.save()


def test_a_new_pack_that_was_saved_and_then_changed_is_recovered_into_its_file(edit, data):
    session = edit(brick="2")
    session.save()
    draw(session, "3")
    session.close()
    later = edit()
    later.recover()
    later.save()
    assert [*map(first_brick, (data / "levels").iterdir())] == ["3"]


def test_changes_that_are_undone_or_discarded_leave_no_draft(edit, file, data):
    undone, discarded = edit(file, "2"), edit(file, "3")
    eventually(lambda: len(drafts(data)) == 2)
    undone.state.undo()
    discarded.discard_changes()
    assert (undone.close(), discarded.close(), drafts(data)) == (None, None, [])


def test_the_sample_draft_is_recovered_and_a_damaged_one_is_left(edit, data):
    edit(brick="2").close()
    (path,) = drafts(data)
    path.write_text("# termbreak draft 1 of new\nnonsense")
    assert edit().left is None and path.exists()
    path.write_bytes((SAMPLES / "draft-1.txt").read_bytes())
    session = edit()
    session.recover()
    assert [level.name for level in session.state.levels] == ["Gate", "Walls"]


def test_the_player_is_told_when_no_draft_can_be_kept(edit, file, data):
    data.write_text("a file where the folder should be")
    session = edit(file, "2")
    assert "are lost" in session.close() and session.unprotected
    session.save()
    assert first_brick(file) == "2"
