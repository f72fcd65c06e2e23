"""A player's profile and progress."""

from pathlib import Path

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.frame import Camera
from termbreak.breakout.scoring import Medal, Tally
from termbreak.session.events import Ended, GameKind, InGame
from termbreak.session.profile import Profile
from termbreak.storage.formats.save import read_save
from termbreak.storage.locks import lock_for
from tests.breakout.scenes import practice_game

SILVER = Tally(play_ticks=900, par=600, best_chain=3, lives_lost=0)


@pytest.mark.parametrize(
    ("game", "stage", "reached", "levels"),
    [
        (new_game("hard", mode="campaign"), 4, 6, [5]),
        (new_game("hard", mode="campaign"), 23, 1, ["dragon"]),
        (practice_game("hard", 1, 5), 5, 1, ["goblin"]),
        (practice_game("hard", 1, 4), 4, 1, [5]),
        (new_game("hard", mode="endless"), 4, 1, []),
        (new_game("hard"), 0, 1, []),
    ],
)
def test_runs_and_practice_win_medals_but_only_runs_open_levels(
    tmp_path, game, stage, reached, levels
):
    profile = Profile(tmp_path)
    profile.note_cleared(game.setup, stage, SILVER)
    assert profile.progress().reached == reached
    assert profile.progress().bests == {(level, "hard"): (Medal.SILVER, 900) for level in levels}


def test_a_saved_campaign_with_a_wall_at_level_six_notes_it_as_a_level(tmp_path):
    game, _ = read_save(Path(__file__).parents[1] / "samples" / "save-2-campaign.tbs")
    profile = Profile(tmp_path)
    profile.note_cleared(game.setup, 5, SILVER)
    assert [*profile.progress().bests] == [(6, game.setup.difficulty)]


def test_a_cleared_level_does_not_wait_for_another_windows_lock(tmp_path):
    profile = Profile(tmp_path)
    with lock_for(tmp_path / "progress.txt"):
        profile.note_cleared(new_game(mode="campaign").setup, 0, SILVER)
    assert profile.progress().reached == 2


@pytest.mark.parametrize(("mode", "streak"), [("daily", 1), ("classic", 0)])
def test_only_a_daily_run_counts_for_the_streak(tmp_path, mode, streak):
    profile = Profile(tmp_path)
    game = new_game(mode=mode)
    profile.events.publish(InGame(Ended(False), GameKind.SOLO, game, Camera(game).shoot()))
    assert profile.streak() == streak


@pytest.mark.parametrize(("name", "limit"), [("progress.txt", "0.1 MB"), ("packs.txt", "1 MB")])
def test_a_progress_file_over_its_limit_is_reported_and_kept(tmp_path, name, limit):
    (tmp_path / name).write_bytes(before := b"#\n" * 600_000)
    profile = Profile(tmp_path)
    assert profile.read_problems() == [f"{tmp_path / name}: larger than the limit of {limit}"]
    profile.note_reached(3)
    profile.progress()
    assert bool(profile.write_problems) == (name == "progress.txt")
    assert (tmp_path / name).read_bytes() == before
