"""A recovered draft stays on disk until another has replaced it."""

from contextlib import closing

from termbreak.breakout.levels.document import Tile
from termbreak.breakout.levels.drawing import Place
from termbreak.session.editor.session import EditorSession
from termbreak.session.editor.sources import new_pack
from termbreak.storage.files import StorageError


def editing(folder):
    return closing(EditorSession(new_pack(), folder))


def full_disk(*_):
    raise StorageError("the disk is full")


def test_a_draft_that_is_recovered_on_a_full_disk_can_be_recovered_again(tmp_path, monkeypatch):
    with editing(tmp_path) as first:
        first.state.paint([Place(0, 0)], Tile("2"))

    with monkeypatch.context() as patch:
        patch.setattr("termbreak.storage.levels.drafts.write_within", full_disk)
        with editing(tmp_path) as second:
            second.recover()
            assert second.unprotected

    with editing(tmp_path) as third:
        assert third.left, "the only copy of the work was deleted"
        third.recover()
        assert third.state.levels == first.state.levels
    assert len([*tmp_path.glob("drafts/*.txt")]) == 1
