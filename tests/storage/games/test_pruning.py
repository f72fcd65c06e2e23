"""The game prunes only the replays that it made, and that nothing needs."""

import os
import shutil

import pytest

from termbreak.session.play.race import read_ghost
from termbreak.session.profile import Profile
from termbreak.storage.background import finish_writes
from termbreak.storage.files import write_atomically
from termbreak.storage.games.replays import KEEP_LATEST, ReplayFolder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from tests.breakout.scenes import setup_of
from tests.storage.recorded_games import drive, games_in

SURE_WIN = setup_of("* " * 14)


def game(score):
    return ScoreEntry(score, "2026-12-25T10:00:00", "level:a-1", "hard", "a")


def finish(replay_folder, board, *scores):
    """Games whose replays are all older than any made later, the first the oldest."""
    paths = []
    for score in scores:
        entry = replay_folder.add(game(score), lambda path, *_: write_atomically(path, []), board)
        board.add(entry)
        paths.append(replay_folder.path_of(entry))
        os.utime(paths[-1], (0, len(replay_folder.paths())))
    return paths


@pytest.fixture
def replay_folder(tmp_path):
    return ReplayFolder(tmp_path)


@pytest.fixture
def own(tmp_path):
    return ScoreFile.in_folder(tmp_path)


def test_the_top_ten_and_the_last_twenty_stay(replay_folder, own):
    paths = finish(replay_folder, own, *range(100, 60, -1))
    replay_folder.prune(list)
    assert replay_folder.paths() == (paths[:10] + paths[-KEEP_LATEST:])[::-1]
    assert replay_folder.find("last") == paths[-1] == replay_folder.find(paths[-1].name)
    assert len((replay_folder.folder.parent / ".replays-made.txt").read_text().splitlines()) == 30


def test_a_friends_replay_and_a_renamed_one_stay(replay_folder, own):
    (renamed,) = finish(replay_folder, own, 1)
    renamed = renamed.rename(renamed.with_stem("mine"))
    (friends := replay_folder.path_of(game(2))).touch()
    os.utime(friends, (0, 0))
    finish(replay_folder, own, *range(100, 140))
    replay_folder.prune(list)
    assert renamed.exists() and friends.exists() and len(replay_folder.paths()) == KEEP_LATEST + 2


def test_a_game_without_the_shared_file_keeps_that_files_top_ten(replay_folder, own, tmp_path):
    shared = ScoreFile(tmp_path / "all of us.txt", shared=True)
    beaten, best = finish(replay_folder, shared, 1, 5000)
    for score in range(1000, 1009):
        shared.add(game(score)._replace(name="someone else"))
    finish(replay_folder, own, *range(100, 120))
    replay_folder.prune(list)
    assert best.exists() and not beaten.exists()


@pytest.mark.parametrize("fault", ["a bad line", "unmounted", "unreadable"])
def test_nothing_goes_that_a_file_with_a_fault_may_rank(replay_folder, own, tmp_path, fault):
    shared = ScoreFile(tmp_path / "shared.txt", shared=True)
    paths = finish(replay_folder, shared, *range(1, 41))
    shared.path.unlink()
    if fault == "a bad line":
        shared.path.write_text(f"{game(99).line()}\nan unreadable line\n")
    elif fault == "unreadable":
        shared.path.mkdir()
    replay_folder.prune(list)
    assert replay_folder.paths() == paths[::-1]


@pytest.mark.parametrize("whose", ["own", "a friend's"])
def test_a_saved_race_keeps_its_ghost(replay_folder, own, tmp_path, whose):
    home = tmp_path if whose == "own" else tmp_path / "friend"
    ghost = ReplayFolder(home).path_of(drive(games_in(home).start(SURE_WIN)).result.entry)
    if whose != "own":
        replay_folder.folder.mkdir()
        ghost = replay_folder.folder / shutil.copy(ghost, replay_folder.folder)
    os.utime(ghost, (0, 0))
    own.path.unlink(missing_ok=True)  # so that it is in no table
    race = drive(games_in(tmp_path).race(read_ghost(ghost)), 60)
    race.close()
    finish(replay_folder, own, *range(100, 125))
    Profile(tmp_path).prune_replays()
    finish_writes()
    assert len(replay_folder.paths()) == KEEP_LATEST + 1
    assert games_in(tmp_path).take_over(race.save_file).ghost.path == ghost
