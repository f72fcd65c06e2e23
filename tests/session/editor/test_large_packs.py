"""Memory and file size stay in proportion to a pack of many small levels."""

import tracemalloc

from hypothesis import given
from hypothesis import strategies as st

from termbreak.breakout.levels.document import Tile
from termbreak.breakout.levels.document_text import document_text, read_document
from termbreak.breakout.levels.drawing import Place
from termbreak.breakout.levels.text import built_in_text, parse_levels
from termbreak.session.editor.session import EditorSession
from termbreak.session.editor.sources import named
from termbreak.session.editor.state import EditorState
from termbreak.storage.levels.packs import load_pack

LEVEL = "name:a\n" + "1\n" * 24


def peak_of(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_reading_takes_memory_in_proportion():
    text = LEVEL * 500
    assert peak_of(lambda: parse_levels(text)) < 50 * len(text)
    assert peak_of(lambda: read_document(text, "pack")) < 80 * len(text)


def test_the_undo_history_does_not_grow_with_the_pack():
    state = EditorState(read_document("name:a\n1\n" * 3000, "pack"))

    def change():
        for par in range(1, 101):
            state.revise(state.level._replace(par=par))

    assert peak_of(change) < 400_000


@given(st.lists(st.sampled_from(["paint", "add", "copy", "remove", "up", "down", "next"])))
def test_undo_and_redo_pass_through_every_state(steps):
    state = EditorState(read_document("name:a\n1\n" * 3, "pack"))
    actions = {
        "paint": lambda: state.paint([Place(0, len(states) % 14)], Tile("2")),
        "add": state.add_level,
        "copy": lambda: state.add_level(copy=True),
        "remove": state.remove_level,
        "up": lambda: state.move_level(-1),
        "down": lambda: state.move_level(1),
        "next": lambda: state.select(state.number + 1),
    }
    states = [state.document]
    for step in steps:
        actions[step]()
        if state.document != states[-1]:
            states.append(state.document)
    assert [state.document for _ in iter(state.undo, False)] == states[-2::-1]
    assert [state.document for _ in iter(state.redo, False)] == states[1:]


def test_a_pack_that_aligning_would_make_too_large_is_drafted_and_saved_short(tmp_path):
    (file := tmp_path / "pack.txt").write_text(text := LEVEL * 2500)
    session = EditorSession(named(str(file), tmp_path), tmp_path)
    session.state.paint([Place(0, 0)], Tile("2"))
    session.close()
    (draft,) = tmp_path.glob("drafts/*.txt")
    assert draft.stat().st_size < 1.1 * len(text)
    session.save()
    assert file.read_text() == text.replace("1", "2", 1) and len(load_pack(file).levels) == 2500


def test_the_short_form_keeps_every_level_and_comment():
    extra = "\n# above\nname: x\n# note\n. 2+ r1 . > # comment\n# between\n.\nW 1\n# below\n\n"
    document = read_document(built_in_text("campaign") + extra + "name: y\nW\n\n# end", "pack")
    assert read_document(document_text(document, room=0), "pack") == document
