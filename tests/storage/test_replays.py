import gzip
import os
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout import Game, new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.frame import frame_of
from termbreak.screens.viewer import Viewer
from termbreak.storage.files import StorageError
from termbreak.storage.recording import Recording
from termbreak.storage.replays import ReplayShelf, discrepancy, read_replay, write_replay
from termbreak.storage.scores import ScoreEntry, Scores
from tests.breakout.scenes import scene
from tests.screens.stage import Stage
from tests.storage.games import edit, record

SAMPLE = Path(__file__).parents[1] / "samples" / "replay-1.tbr"


def entry_of(game):
    return ScoreEntry(game.score, "2026-12-25T10:00:00", game.mode, game.difficulty, "")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    game = scene("1L 2 1D * 1F 2 1S 2 1+ 1_ 1 W 1U 1\n" * 2, difficulty="hard")
    path = tmp_path_factory.mktemp("replays") / "game.tbr"
    recording = record(game)
    write_replay(path, entry_of(game), recording)
    return path.read_bytes()


@pytest.fixture
def path(tmp_path, original):
    (tmp_path / "game.tbr").write_bytes(original)
    return tmp_path / "game.tbr"


def test_the_first_formats_sample_plays_to_its_end_without_the_rules(tmp_path, monkeypatch):
    monkeypatch.delattr(Game, "step")
    stage, replay = Stage(tmp_path, glyphs="ascii"), read_replay(SAMPLE)
    stage.open(Viewer(replay))
    stage.press("up", "up", "up")
    stage.run_until(lambda: "End" in stage.text())
    assert f"Score {replay.header.score} " in stage.text() and replay.header.score > 1000


def test_the_picture_track_holds_every_frame(tmp_path):
    game, pilot = new_game("extreme", 3), Autopilot(3)
    recording, frames = Recording.of(game), [frame_of(game)]
    for _ in range(1500):
        record(game, 1, recording, pilot)
        frames.append(frame_of(game))
    write_replay(tmp_path / "a.tbr", entry_of(game), recording)
    stored = read_replay(tmp_path / "a.tbr").recording
    assert [stored.frame(tick) for tick in range(len(stored))] == frames


def test_a_minute_with_twelve_balls_is_under_40_kb(tmp_path):
    game, pilot = scene(("7 " * 14 + "\n") * 12, difficulty="extreme"), Autopilot(1)
    recording = Recording.of(game)
    for _ in range(60):
        for mark in "DDDD_":
            game.grant(mark)
        record(game, 60, recording, pilot)
    write_replay(tmp_path / "a.tbr", entry_of(game), recording)
    assert (tmp_path / "a.tbr").stat().st_size * 3600 / len(recording) <= 40_000


def test_an_honest_replay_verifies(path):
    assert discrepancy(read_replay(path)) is None


def test_changed_commands_are_found_with_the_time(path):
    edit(path, lambda lines: lines[2]["commands"].__setitem__(slice(60, 80), [64, -64] * 10))
    assert "part at 0:11 (tick 660), in the positions" in discrepancy(read_replay(path))


def test_a_score_forged_in_both_places_is_found(path):
    def forge(lines):
        lines[0]["score"] = lines[-1]["scenes"][-1][1][5] = 999_999

    edit(path, forge)
    assert "in the score" in discrepancy(read_replay(path))


def test_a_replay_from_other_rules_opens_and_says_so(path):
    edit(path, lambda lines: lines[0]["setup"].update(rules=99))
    assert "other rules" in discrepancy(read_replay(path))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda lines: lines.pop(), "cut short"),
        (lambda lines: lines.append(lines[-1]), "longer than it says"),
        (lambda lines: lines[0].update(score=1), "altered"),
        (lambda lines: lines[0].update(version=2), "newer termbreak"),
        (lambda lines: lines[0].update(format="termbreak save"), "not a termbreak replay"),
        (lambda lines: lines[1]["motion"][0].pop(), "uneven"),
    ],
)
def test_an_edited_file_gets_a_clear_message(path, change, message):
    edit(path, change)
    with pytest.raises(StorageError, match=message):
        read_replay(path)


def test_every_cut_and_every_changed_byte_is_noticed(path, original):
    for at in range(0, len(original), 37):
        changed = original[:at] + bytes([original[at] ^ 0x10]) + original[at + 1 :]
        path.write_bytes(original[:at])
        with pytest.raises(StorageError, match="damaged replay"):
            read_replay(path)
        path.write_bytes(changed)
        with suppress(StorageError):  # gzip ignores a few bytes of its own header
            read_replay(path)
            assert gzip.decompress(changed) == gzip.decompress(original)


def test_a_bomb_is_refused_without_being_unpacked(path):
    path.write_bytes(gzip.compress(b" " * 5_000_000) * 2000)
    with pytest.raises(StorageError, match="past the limit"):
        read_replay(path)


@settings(max_examples=80)
@given(st.data())
def test_any_one_wrong_value_is_refused_or_harmless(tmp_path_factory, original, data):
    def spoil(lines):
        node = data.draw(st.sampled_from([lines[0], lines[1]["scenes"][0][1], lines[1]]))
        while True:
            key = data.draw(st.sampled_from(list(node if type(node) is dict else range(len(node)))))
            if not (isinstance(node[key], dict | list) and node[key]):
                break
            node = node[key]
        node[key] = data.draw(st.sampled_from([-1, 0, 99, 10**30, None, "", "\x1b[2J", [], 1.5]))

    folder = tmp_path_factory.mktemp("spoilt")
    (folder / "a.tbr").write_bytes(original)
    edit(folder / "a.tbr", spoil)
    with suppress(StorageError):
        replay, stage = read_replay(folder / "a.tbr"), Stage(folder)
        discrepancy(replay)
        stage.open(Viewer(replay))
        stage.run(0.1)
        assert all(line.isprintable() for line in stage.lines())


def test_the_shelf_keeps_the_top_tens_the_last_twenty_and_strangers(tmp_path):
    shelf = ReplayShelf(tmp_path)
    shelf.folder.mkdir()
    entries = [
        ScoreEntry(100 - n, f"2026-12-25T10:00:{n:02}", "level:a-1", "hard", "a") for n in range(40)
    ]
    copy = shelf.folder / f"{shelf.path_of(entries[15]).stem}-best.tbr"
    paths = [copy, *map(shelf.path_of, entries)]
    for age, path in enumerate(paths):
        path.touch()
        os.utime(path, (age, age))
    shelf.prune(Scores([], ["an unreadable line"]))
    assert len(shelf.paths()) == 41
    shelf.prune(Scores(entries, []))
    assert shelf.paths() == (paths[:11] + paths[-20:])[::-1]
    assert shelf.find("last") == paths[-1] == shelf.find(paths[-1].name)
