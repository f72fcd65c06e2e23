"""Writing, reading and verifying replays."""

import gzip
import os
import time
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout import Game, new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.events import BrickHit
from termbreak.breakout.frame import Camera
from termbreak.screens.watch.viewer import Viewer
from termbreak.session.play.verify import verify
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import read_replay
from termbreak.storage.games.replays import ReplayFolder
from tests.breakout.scenes import CHAINED, scene, setup_of
from tests.screens.stage import Stage
from tests.storage.recorded_games import drive, edit, entries, games_in, record, store, tracks

SAMPLE = Path(__file__).parents[2] / "samples" / "replay-1.tbr"
LEVELS, FIRST_CHUNK = 1, 2  # lines of a file
SURE_WIN = setup_of("* " * 14)


def discrepancy(path):
    with pytest.raises(StorageError, match="not verified") as caught:
        verify(path)
    return str(caught.value)


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    game = scene("1L 2 1D * 1F 2 1S 2 1+ 1_ 1 W 1U 1\n" * 2, difficulty="hard", mode=CHAINED)
    path = tmp_path_factory.mktemp("replays") / "game.tbr"
    store(path, game, record(game))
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
    assert f"Score {replay.summary.score} " in stage.text() and replay.summary.score > 1000


def test_the_picture_track_holds_every_frame_and_every_hit_with_its_points(tmp_path):
    game, pilot = new_game("extreme", 3), Autopilot(3)
    camera = Camera(game)
    frames = [camera.shoot(), *(camera.shoot(pilot.play(game)[1]) for _ in range(1500))]
    store(tmp_path / "a.tbr", game, record(new_game("extreme", 3), 1500))
    stored, _ = tracks(tmp_path / "a.tbr")
    for ours, theirs in zip(frames, stored, strict=True):
        assert ours[:3] == theirs[:3]
        assert all(hit in theirs.events for hit in ours.events if isinstance(hit, BrickHit))


def test_a_minute_with_twelve_balls_is_under_40_kb(tmp_path):
    game, pilot = scene(("7 " * 14 + "\n") * 12, difficulty="extreme"), Autopilot(1)
    recorder = record(game, 0)
    for _ in range(60):
        for mark in "DDDD_":
            game.field.grant(mark)
        record(game, 60, recorder, pilot)
    store(tmp_path / "a.tbr", game, recorder)
    assert (tmp_path / "a.tbr").stat().st_size * 3600 / game.tick <= 40_000


def test_a_replay_keeps_its_ramp_its_first_stage_and_instant_bonuses(tmp_path):
    game = scene(
        "1+ 1D * * * * * * * * * * 1F 1",
        mode=CHAINED,
        ramp=0.04,
        first_stage=7,
        instant_bonuses=True,
    )
    store(tmp_path / "a.tbr", game, record(game))
    assert read_replay(tmp_path / "a.tbr").setup == game.setup
    assert verify(tmp_path / "a.tbr") == game.score


def test_verifying_stops_at_the_first_wrong_frame_and_tells_how_far_it_is(path):
    shares = []
    verify(path, progress=shares.append)
    assert shares == sorted(shares) and len(shares) > 2 and shares[-1] == 1
    edit(path, lambda lines: lines[0]["setup"].update(seed=2))
    with pytest.raises(StorageError, match="part at 0:0"):
        verify(path, progress=lambda share: pytest.fail("it read on"))


def test_an_honest_replay_verifies(path):
    assert verify(path) == read_replay(path).summary.score


def test_changed_commands_are_found_with_the_time(path):
    edit(
        path,
        lambda lines: lines[FIRST_CHUNK + 1]["commands"].__setitem__(slice(60, 80), [64, -64] * 10),
    )
    assert "part at 0:11 (tick 660), in the positions" in discrepancy(path)


def test_a_score_forged_in_both_places_is_found(path):
    def forge(lines):
        lines[0]["score"] = lines[-1]["scenes"][-1][1][5] = 999_999

    edit(path, forge)
    assert "in the score" in discrepancy(path)


def test_a_replay_from_other_rules_opens_and_says_so(path):
    edit(path, lambda lines: lines[0]["setup"].update(rules=99))
    assert "other rules" in discrepancy(path)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda lines: lines.pop(), "cut short"),
        (lambda lines: lines.append(lines[-1]), "longer than it says"),
        (lambda lines: lines[0].update(score=1), "altered"),
        (lambda lines: lines[0].update(version=99), "newer termbreak"),
        (lambda lines: lines[0].update(format="termbreak save"), "not a termbreak replay"),
        (lambda lines: lines[FIRST_CHUNK]["motion"][0].pop(), "uneven"),
        (lambda lines: lines[FIRST_CHUNK]["scenes"][0][1].__setitem__(8, 99), "<= 12"),
        (lambda lines: lines[FIRST_CHUNK]["scenes"][0][1].__setitem__(1, "e" * 999), "<= 200"),
        (lambda lines: lines[LEVELS][0].__setitem__(0, "e" + "\u0301" * 400_000), "<= 200"),
        (lambda lines: lines[0].update(mode="a\nb"), "mode"),
        (lambda lines: lines[0].update(difficulty="odd"), "no difficulty"),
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
    path.write_bytes(gzip.compress(b" " * 17_000_000) * 1000)
    with pytest.raises(StorageError, match="past the limit"):
        read_replay(path)


@settings(max_examples=80)
@given(st.data())
def test_any_one_wrong_value_is_refused_or_harmless(tmp_path_factory, original, data):
    def spoil(lines):
        node = data.draw(
            st.sampled_from(
                [lines[0], lines[FIRST_CHUNK]["scenes"][0][1], lines[FIRST_CHUNK], lines[LEVELS]]
            )
        )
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
        with suppress(StorageError):
            verify(folder / "a.tbr")
        stage.open(Viewer(replay))
        stage.run(0.1)
        assert all(line.isprintable() for line in stage.lines())


@pytest.mark.parametrize("ahead", [600, 86_400])
def test_replays_dated_in_the_future_do_not_crowd_out_new_ones(tmp_path, ahead):
    replay_folder, later = ReplayFolder(tmp_path), time.time() + ahead
    replay_folder.folder.mkdir()
    for n in range(20):
        path = replay_folder.folder / f"2999-01-01T00-00-{n:02}_classic_easy_1.tbr"
        path.touch()
        os.utime(path, (later, later))
    (tmp_path / "scores.txt").write_text("9999 2026-01-01 test medium a\n" * 10)
    new = [drive(games_in(tmp_path).start(SURE_WIN)).result.entry for _ in range(2)]
    assert replay_folder.paths()[:2] == [replay_folder.path_of(entry) for entry in reversed(new)]


def test_two_games_that_end_in_one_second_with_one_score_have_a_replay_each(tmp_path, monkeypatch):
    monkeypatch.setattr("termbreak.storage.scores.tables.now", lambda: "2026-12-25T23:59:59")
    for seed in (1, 2):
        drive(games_in(tmp_path).start(SURE_WIN._replace(seed=seed)))
    replays = [read_replay(ReplayFolder(tmp_path).path_of(entry)) for entry in entries(tmp_path)]
    assert [(it.summary.score, it.setup.seed) for it in replays] == [(3500, 1), (3500, 2)]
