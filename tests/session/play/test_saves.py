import copy
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout import new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.setup import pack_setup
from termbreak.session.play.verify import verify
from termbreak.storage.files import StorageError
from termbreak.storage.formats import container
from termbreak.storage.formats.save import read_save, read_summary
from termbreak.storage.games.saves import Saves
from termbreak.storage.levels.packs import SIZE_LIMIT, load_pack
from tests.breakout.scenes import setup_of
from tests.storage.recorded_games import drive, edit, entries, games_in, lines_of

SAMPLES = Path(__file__).parents[2] / "samples"


def saved(folder, setup, ticks):
    session = drive(games_in(folder).start(setup), ticks)
    assert session.close().startswith("Game saved")
    return Saves(folder).games()[0]


@pytest.fixture(params=[1, 2], ids=["version 1", "version 2"])
def path(tmp_path, request):
    (tmp_path / "saves").mkdir()
    return Path(shutil.copy(SAMPLES / f"save-{request.param}-level.tbs", tmp_path / "saves"))


@pytest.mark.parametrize("mode", MODES)
def test_a_game_saved_and_continued_goes_on_as_one_never_stopped(tmp_path, mode):
    setup, pilot = new_game("extreme", 5, mode).setup, Autopilot(5)
    straight = drive(games_in(tmp_path / "other").start(setup), 1234, pilot)
    twin = games_in(tmp_path).take_over(saved(tmp_path, setup, 1234))
    drive(twin, 2000, copy.deepcopy(pilot))
    drive(straight, 2000, pilot)
    assert twin.game == straight.game


def test_a_new_game_leaves_the_old_save_and_a_finished_one_leaves_nothing(tmp_path, path):
    session = drive(games_in(tmp_path).start(setup_of("* " * 14)), 40)
    session.save_soon()
    assert drive(session).result.won
    assert {file.name for file in path.parent.iterdir()} - {".claims.lock"} == {path.name}


def change_game(**changes):
    return lambda path: edit(path, lambda lines: lines[0]["game"].update(changes))


def change_ball(**changes):
    return lambda path: edit(path, lambda lines: lines[0]["game"]["balls"][0].update(changes))


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(path.read_bytes()[:-9]),
        lambda path: path.write_text("hello"),
        change_game(difficulty="odd"),
        change_game(balls=[]),
        change_game(score="many"),
        change_game(score=10**14),
        change_game(won=True),
        change_game(effects={"+": 10**400}),
        change_game(effects={"+": 10**8}),
        change_game(fuses=[[1, 335]]),
        change_game(stage=7),
        change_game(mode="classic\n99999 2026-01-01 classic hard"),
        change_game(mode="two words"),
        change_game(mode=""),
        change_game(level=["e" + "\u0301" * 400_000, "", ["1" * 14, "." * 14, ""]]),
        change_game(rng={"state": -1}),
        change_ball(wait=-500),
        change_ball(dx=0.0, dy=0.2),
        lambda path: edit(path, lambda lines: lines[0]["setup"].update(seed=10**400)),
    ],
)
def test_a_damaged_save_is_kept_aside_and_reported(tmp_path, path, damage):
    damage(path)
    data = path.read_bytes()
    with pytest.raises(StorageError, match=r"damaged save.*kept as") as caught:
        games_in(tmp_path).take_over(path)
    assert len(str(caught.value)) < 500
    assert not Saves(tmp_path).games() and Path(f"{path}.damaged").read_bytes() == data


@settings(max_examples=120)
@given(st.data())
def test_a_save_with_any_one_wrong_value_is_refused_or_plays_and_saves_on(tmp_path_factory, data):
    def spoil(lines):
        node = lines[0][data.draw(st.sampled_from(["game", "game", "setup"]))]
        while True:
            key = data.draw(st.sampled_from(list(node if type(node) is dict else range(len(node)))))
            if not (isinstance(node[key], dict | list) and node[key]):
                break
            node = node[key]
        node[key] = data.draw(st.sampled_from([-1, 0, 1, 99, 10**9, 10**30, None, "", True, 0.5]))

    folder = tmp_path_factory.mktemp("spoilt")
    path = Path(shutil.copy(SAMPLES / "save-2-level.tbs", folder))
    edit(path, spoil)
    try:
        session = games_in(folder).take_over(path)
    except StorageError as error:
        assert "damaged save" in str(error)
    else:
        drive(session, 60).close()
        assert session.result or (not session.unsaved and read_save(path)[0] == session.game)


def test_a_newer_releases_save_is_left_alone(tmp_path, path):
    edit(path, lambda lines: lines[0].update(version=99))
    with pytest.raises(StorageError, match="newer termbreak"):
        games_in(tmp_path).take_over(path)
    assert path.exists()


@pytest.mark.parametrize("level", ["name: L\n" + "1\n" * 22, "name:\n" + ".\n" * 23 + "1\n"])
def test_a_game_of_the_largest_pack_is_saved_and_continued(tmp_path, level):
    (tmp_path / "big.txt").write_text(level * (SIZE_LIMIT // len(level) // 4))
    pack = load_pack(tmp_path / "big.txt")
    setup = pack_setup(pack.name, pack.levels, "easy", 1)
    assert len(pack.levels) > 9000
    assert games_in(tmp_path).take_over(saved(tmp_path, setup, 5)).game.setup == setup


def test_the_releases_save_of_a_pack_of_3400_levels_opens(tmp_path):
    def lengthen(lines):
        levels = [["L", "", ["1" * 308, "." * 308, ""]]] * 3400
        lines[0]["game"]["upcoming"] += levels
        lines[0]["setup"]["levels"] += levels

    path = Path(shutil.copy(SAMPLES / "save-1-level.tbs", tmp_path))
    edit(path, lengthen)
    assert games_in(tmp_path).take_over(path).game.setup.stages == 3402


@pytest.mark.parametrize(
    ("limit", "value"), [("MOST_FRAMES", 1000), ("MOST_CHUNKS", 2), ("SIZE_LIMIT", 202_000)]
)
def test_a_game_too_long_to_record_is_still_saved_and_scored(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(container, limit, value)
    path = saved(tmp_path, new_game("extreme", 1).setup, 3000)
    assert lines_of(path)[0]["frames"] == 0
    result = drive(games_in(tmp_path).take_over(path)).result
    assert "too long to record" in result.warning and entries(tmp_path) == [result.entry]


def test_a_state_that_could_not_be_read_does_not_replace_one_that_can(tmp_path, path):
    session, score = games_in(tmp_path).take_over(path), read_summary(path).score
    session.game.score = 10**20
    assert "not saved" in session.close() and read_summary(path).score == score


def test_a_recording_larger_than_what_is_kept_in_memory_is_whole(tmp_path, monkeypatch):
    monkeypatch.setattr("termbreak.storage.games.recorder._MOST_IN_MEMORY", 500)
    session = drive(games_in(tmp_path).start(new_game("extreme", 1).setup))
    assert verify(next((tmp_path / "replays").iterdir())) == session.game.score
