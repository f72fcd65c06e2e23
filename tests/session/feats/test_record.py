"""What does and does not enter a player's record, and what their old scores prove."""

import shutil
from pathlib import Path

import pytest

from termbreak.breakout import Command, new_game
from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.setup import mode_setup
from termbreak.session.editor.playtest import playtest
from termbreak.session.events import GameKind, Replayed
from termbreak.session.feats.keeper import read_record
from termbreak.session.play.recorded_game import RecordedGame
from termbreak.session.profile import Profile
from termbreak.storage.background import finish_writes
from termbreak.storage.locks import lock_for
from termbreak.storage.player.own_scores import MOST_GAMES, SharedScores
from termbreak.storage.player.record_notes import MOST_SCORES
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table
from tests.arcade.in_process import InProcessArcade
from tests.session.feats.window import Window, catch, clear, earned_in, lose, miss, return_ball

SAMPLES = Path(__file__).parents[2] / "samples"
EASY_LEVELS = "name: one\n1" + " ." * 13 + "\n\nname: two\nboss: goblin\n"
CLASSIC = Table("classic", "", "medium")


@pytest.fixture
def window(tmp_path):
    return Window(tmp_path)


def show_off(session, levels=1):
    return clear(return_ball(catch(session, "+<F"), 30), levels)


def no_progress(record):
    return not any(feat.have for feat in record.feats)


def entry(score, mode="classic", difficulty="medium", name="me", **more):
    return ScoreEntry(score, "2026-01-01", mode, difficulty, name, **more)


def test_a_demo_and_a_replay_leave_nothing(window, tmp_path):
    demo = show_off(RecordedGame(new_game(), GameKind.DEMO, window.profile.events))
    for event in demo.frame.events:
        window.profile.events.publish(Replayed(event, demo.frame))
    assert no_progress(window.profile.record()) and not [*tmp_path.iterdir()]


def test_test_play_earns_only_the_editors_feat_and_is_no_game(window):
    for level in [*parse_levels(EASY_LEVELS), new_game().field.level]:
        show_off(playtest(level, 1, False, window.profile.events))
    record = window.profile.record()
    assert {feat.name for feat in record.feats if feat.have} == {"Test Pilot"}
    assert (record.games, record.last_played) == (0, None)


@pytest.mark.parametrize("file", ["levels/mine.txt", "elsewhere.txt", "campaign.txt"])
def test_ones_own_levels_and_a_race_on_them_earn_nothing_but_are_games(window, tmp_path, file):
    (tmp_path / "levels").mkdir()
    (tmp_path / file).write_text(EASY_LEVELS)
    ghost = window.ghost_of(show_off(miss(window.pack(tmp_path / file)), 2))
    race = window.games.race(ghost)
    race.close()
    assert show_off(window.games.take_over(race.save_file), 2).result.won
    record = read_record(tmp_path)
    assert no_progress(record) and record.games_in("level") == 2


def test_a_race_on_a_replays_own_levels_earns_nothing(window, tmp_path):
    other = Window(tmp_path / "other")
    setup = new_game(mode="daily").setup._replace(levels=tuple(parse_levels(EASY_LEVELS)))
    race = window.games.race(other.ghost_of(lose(other.games.start(setup))))
    assert show_off(race, 2).result.won and not race.game.setup.mode.ranked
    record = window.profile.record()
    assert no_progress(record) and (record.games_in("race"), record.scores) == (1, {})


@pytest.mark.parametrize("unlocked", [False, True])
def test_a_race_with_a_kit_is_ranked_once_that_is_unlocked(window, tmp_path, unlocked):
    other = Window(tmp_path / "other")
    ghost = other.ghost_of(lose(other.start("endless", kit="knight")))
    return_ball(window.start(), 25 if unlocked else 24)
    setup = window.games.race(ghost).game.setup
    assert (setup.kit, setup.mode.ranked) == ("knight", unlocked)


def test_a_kit_is_kept_for_the_next_game_and_only_endless_takes_one(window):
    session = lose(window.start("endless", kit="wizard"))
    assert window.games.again(session, 0).game.setup.kit == "wizard"
    assert window.start(kit="wizard").game.setup.kit == "standard"
    daily = window.start("daily", kit="wizard").game.setup
    assert daily == mode_setup(daily.mode, "medium", 0, daily.variant)


def test_a_continued_game_counts_once_and_cannot_hide_what_it_took(window, tmp_path):
    session = return_ball(catch(window.start(), "D"), 20)
    session.close()
    finish_writes()
    later = Window(tmp_path)
    continued = show_off(later.games.take_over(session.save_file))
    assert "Good Catch" not in [feat.name for feat in later.profile.feats_just_earned]
    record = read_record(tmp_path)
    assert (record.games, record.seconds) == (1, round(continued.game.tick / 60))
    session = catch(later.start(), "D")
    session.close()
    clear(later.games.take_over(session.save_file))
    assert "Bare Hands" not in later.earned()


def test_a_feat_is_on_disk_at_once_and_progress_when_its_game_is_left(window, tmp_path):
    session = return_ball(catch(window.start(), "+"), 7)
    finish_writes()
    assert Window(tmp_path).earned() == {"Good Catch"}
    session.close()
    finish_writes()
    assert Window(tmp_path).feat("Rally").progress == "7/25"


def test_two_windows_lose_nothing_and_count_old_scores_once(tmp_path):
    ScoreFile.in_folder(tmp_path).add(entry(900))
    one, two = Window(tmp_path), Window(tmp_path)
    first, second = one.start(), two.start()
    lose(catch(first, "+"))
    lose(return_ball(second, 25, off_centre=2))
    record = one.profile.reread_record()
    assert earned_in(record) == {"Good Catch", "Rally"} and record.games == 3
    assert [*record.scores.values()] == [[900, first.game.score, second.game.score]]


def test_play_and_the_record_do_not_wait_for_another_windows_lock(window, tmp_path):
    with lock_for(tmp_path / "progress.txt"):
        catch(window.start(), "+")
        assert window.earned() == {"Good Catch"} and not earned_in(read_record(tmp_path))
    finish_writes()
    assert earned_in(read_record(tmp_path)) == {"Good Catch"}


def test_what_could_not_be_written_is_kept_and_written_later(window, tmp_path):
    (tmp_path / "progress.txt").mkdir()
    lose(catch(window.start(), "+"))
    assert window.profile.write_problems and window.profile.reread_record().games == 1
    (tmp_path / "progress.txt").rmdir()
    lose(window.start())
    record = read_record(tmp_path)
    assert record.games == 2 and earned_in(record) == {"Good Catch"}


def test_the_latest_games_feats_are_known_until_the_next_begins(window):
    lose(catch(window.start(), "+"))
    assert [feat.name for feat in window.profile.feats_just_earned] == ["Good Catch"]
    window.start()
    assert window.profile.feats_just_earned == []


def test_what_was_last_played_keeps_the_kit_and_difficulty_last_chosen(window, tmp_path):
    return_ball(window.start(), 25)
    miss(window.start("endless", "hard", kit="knight"))
    assert window.profile.record().last_played == ("endless", "hard", "knight")
    miss(window.start("daily", "easy"))
    window.quest().walk_in("goblin")
    finish_writes()
    assert read_record(tmp_path).last_played == ("quest", "easy", "knight")


def test_the_nearest_feat_is_the_easiest_or_most_advanced_of_a_mode(window):
    assert window.profile.record().nearest_feat().name == "Good Catch"
    assert window.profile.record().nearest_feat("versus").name == "Good Catch"
    assert window.profile.record().nearest_feat("quest").name == "Keyholder"
    return_ball(window.start(), 20, off_centre=2)
    assert window.profile.record().nearest_feat("classic").name == "Rally"


def test_a_place_is_among_the_latest_of_the_same_kind(tmp_path):
    board = ScoreFile.in_folder(tmp_path)
    for score in range(1, 61):
        board.add(entry(score, f"daily:2026-01-{score % 28 + 1:02}"))
    for score in (500, 700, 600):
        board.add(entry(score))
    record = read_record(tmp_path)
    assert record.place_among_own(CLASSIC, 600) == (2, 3)
    assert not record.place_among_own(CLASSIC, 600).recent
    assert record.place_among_own(CLASSIC._replace(scoring="+instant"), 600) is None
    daily = record.place_among_own(Table("daily", "2027-01-01", "medium"), 58)
    assert daily == (3, MOST_SCORES) and daily.recent


def test_old_scores_and_medals_earn_quietly_and_nothing_is_written(window, tmp_path):
    won = clear(miss(Window(tmp_path / "other").start())).game.score
    shutil.copy(SAMPLES / "progress-3.txt", tmp_path / "progress.txt")
    window.board.add(entry(won, difficulty="extreme", seconds=100))
    for _ in range(MOST_SCORES):  # they push the win out of the recent scores
        window.board.add(entry(won - 600, difficulty="extreme", seconds=10))
    window.board.add(entry(13_000, "quest", "wizard"))
    assert window.earned() == {
        *("Clean Sweep", "No Blinking", "Gold Standard", "Giant Killer", "Habit"),
        *("Halfway", "Keyholder", "Dragonslayer"),
    }
    record = window.profile.record()
    assert (record.games, record.seconds, record.kits) == (52, 600, ["standard", "assassin"])
    assert not window.profile.announcements.take_all()
    assert (tmp_path / "progress.txt").read_text() == (SAMPLES / "progress-3.txt").read_text()


def test_the_best_score_that_loses_classic_proves_no_win(window, tmp_path):
    session = miss(miss(miss(window.start())))
    field = session.game.field
    for cell in field.wall.targets()[1:]:
        field.strike(cell, 9)
    session.game.score += sum(event.points for event in field.events if hasattr(event, "cell"))
    field.pellets = []
    session.step(Command())
    assert lose(session).game.score > 5000 and "Clean Sweep" not in window.earned()


def test_on_a_shared_board_only_ones_own_scores_count_and_only_once(window, tmp_path):
    board = ScoreFile(tmp_path / "club.txt", shared=True)
    window.profile.remember_name("ann")
    for score, name in ((100, "ann"), (2_000_000, "joanna"), (300, "ann")):
        board.add(entry(score, "endless", name=name, seconds=30))
    window.profile.shared_board = board
    lose(window.start())
    again = Profile(tmp_path)
    again.shared_board = board
    assert again.record().totals["endless"] == (2, 60, 300) and not earned_in(again.record())


def test_an_arcades_lines_are_known_by_their_key_or_else_their_name(tmp_path):
    board = ScoreFile(tmp_path / "board.txt")
    rows = ((1, "old", "ab12"), (2, "ann", "cd34"), (3, "ann", ""), (4, "bob", ""))
    for score, name, player in rows:
        board.add(entry(score, name=name, player=player))
    assert [it.score for it in SharedScores(board, "ann", "ab12").entries()] == [1, 3]
    assert SharedScores(board, "", "").entries() == []


def test_only_the_latest_of_a_long_score_file_are_counted(tmp_path):
    lines = [entry(score).line() for score in range(3 * MOST_GAMES)]
    (tmp_path / "scores.txt").write_text("\n".join([*lines, "5 2026-01-01 other hard me"]))
    assert read_record(tmp_path).totals == {"classic": (MOST_GAMES - 1, 0, 3 * MOST_GAMES - 1)}


@pytest.mark.parametrize("guest", [False, True])
def test_each_visitor_of_an_arcade_has_a_record_of_their_own(tmp_path, guest):
    arcade = InProcessArcade(tmp_path)
    ann, bob = arcade.visit("ann", "classic", guest=guest), arcade.visit("bob", "classic")
    lose(catch(ann.top.session, "+"))
    for record in (ann.profile.record(), read_record(ann.profile.folder)):
        assert (record.games, earned_in(record)) == (1, {"Good Catch"})
    assert bob.profile.reread_record().games == 0
