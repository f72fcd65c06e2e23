"""What an arcade shows, keeps and removes, as its visitors and its host meet it."""

import shutil

import pytest

from termbreak.arcade.guests import Guests
from termbreak.breakout import Command
from termbreak.breakout.levels.document import Tile
from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.setup import pack_setup
from termbreak.cli import main
from termbreak.session.play.games import today
from termbreak.storage.background import finish_writes
from termbreak.storage.files import StorageError
from termbreak.storage.formats.save import read_save
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table
from tests.arcade.in_process import InProcessArcade
from tests.arcade.played import RELEASED, finish, host
from tests.storage.recorded_games import drive, entries

EXTREME = Table("classic", "", "extreme")
RUDE = pack_setup("Rude", parse_levels("name: Very rude\n" + "* " * 14), "medium", 1)


@pytest.fixture
def arcade(tmp_path):
    return InProcessArcade(tmp_path)


def add_daily(arcade, score, difficulty, name, assisted=False, player=None):
    player = player or name.encode().hex().ljust(16, "0")
    entry = ScoreEntry(score, today(), f"daily:{today()}", difficulty, name, 9, assisted, player)
    ScoreFile.in_folder(arcade.folder).add(entry)


def test_only_the_guests_folders_that_a_server_made_are_removed(tmp_path):
    left = Guests(tmp_path, b"").new_folder()
    hosts = [tmp_path / "guests" / name for name in ("list.txt", "guest-list/a.txt", "tmpab/a")]
    for path in hosts:
        path.parent.mkdir(exist_ok=True)
        path.touch()
    Guests(tmp_path, b"")
    assert not left.exists() and all(path.exists() for path in hosts)


def test_the_hosts_own_data_folder_is_no_arcade_unless_it_already_was_one(tmp_path, capsys):
    (tmp_path / "scores.txt").write_text("5 2026-01-01 classic easy me\n")
    assert main(["serve", "remove", "me"]) == 1
    assert f"no arcade in {tmp_path / 'arcade'}" in capsys.readouterr().err
    (tmp_path / "host_key").touch()
    assert main(["serve", "remove", "me"]) == 0


def test_one_user_at_one_address_is_one_guest_and_guests_hold_three_rows(arcade):
    callers = [("a", "10.0.0.1")] * 2 + [("a", "10.0.0.2"), ("b", "10.0.0.1"), ("c", "10.0.0.1")]
    results = []
    for number, (user, address) in enumerate(callers, 1):
        guest = arcade.visit(user, guest=True, address=address)
        results.append(finish(arcade, guest, points=9000 * number).entry)
        guest.leave()
        assert len(arcade.score_cache.scores.top(EXTREME)) == (1, 1, 2, 3, 3)[number - 1]
    assert results[0].name == results[1].name and len({it.player for it in results}) == 4
    assert arcade.score_cache.scores.top(EXTREME) == results[:1:-1]
    assert "10.0" not in (arcade.folder / "scores.txt").read_text()
    assert Guests(arcade.folder, b"another").player("10.0.0.1", "a") != results[0].player


def test_a_guest_who_quits_in_mid_game_is_told_that_it_is_gone(arcade):
    guest = arcade.visit("a", "classic", guest=True)
    guest.press("q")
    assert guest.stack.exit_messages == ["Your unfinished game is not kept, nor is its score."]


def test_a_row_that_rises_by_a_removal_has_its_replay(arcade):
    ann, shelf = arcade.visit("ann", "quest"), ReplayFolder(arcade.folder)
    second, best = (finish(arcade, ann, points=points).entry for points in (5000, 9000))
    assert host(arcade, "remove", "ann", str(best.score)) == 0
    assert arcade.score_cache.scores.top(EXTREME) == [second] and shelf.paths() == [
        shelf.path_of(second)
    ]


def test_a_full_allowance_costs_no_save_and_no_replay_of_the_board(tmp_path):
    arcade = InProcessArcade(tmp_path, player_mb=1)
    ann = arcade.visit("ann", "classic extreme")
    session = drive(ann.top.session, 60)
    (ann.profile.folder / "filler").write_bytes(bytes(2_000_000))
    drive(session, 3000)
    while session.game.lives == 4:
        session.step(Command(-32, serve=True))
    ann.press("p", "m")
    assert read_save(session.save_file)[0].tick == session.game.tick
    result = finish(arcade, ann, points=5000)
    assert "are full" in result.warning and ReplayFolder(tmp_path).has(result.entry)
    ann.press("enter", "1", "p", "m", "1", "p", "m", "1")
    assert "No room for another game" in ann.text() and len(ann.profile.saves.games()) == 3
    ann.leave()
    assert "No room for another game" in arcade.visit("ann", "daily").text()


def test_a_full_allowance_refuses_the_editors_draft_and_its_pack(tmp_path):
    ann = InProcessArcade(tmp_path, player_mb=1).visit("ann", "quest")
    (ann.profile.folder / "filler").write_bytes(bytes(2_000_000))
    session = ann.routes.editor().by_choice().session
    session.state.paint([session.state.cursor], Tile("1"))
    with pytest.raises(StorageError, match="are full"):
        session.save()
    assert "no draft could be written" in session.close()


def test_a_score_that_would_be_one_table_too_many_is_refused_with_the_reason(arcade, monkeypatch):
    monkeypatch.setattr("termbreak.storage.scores.top_tens.MOST_TABLES", 1)
    add_daily(arcade, 5, "easy", "ben")
    ann = arcade.visit("ann", "quest")
    finish(arcade, ann, points=5000)
    assert "at its limit" in ann.text() and "high score" not in ann.text()


def test_high_scores_opens_on_what_was_just_played(arcade):
    add_daily(arcade, 5, "easy", "ben")
    ann = arcade.visit("ann", "quest")
    ann.profile.shelf.publish(RUDE.levels[0])
    finish(arcade, ann, RUDE)
    add_daily(arcade, 5, "hard", "ben")
    ann.leave()
    for name, title in (("ann", "Very-rude · Medium"), ("cy", f"Daily {today()} · Hard")):
        visit = arcade.visit(name, "quest")
        visit.open(visit.routes._panels.scores())
        assert title in visit.text()


def test_the_start_screen_ranks_each_difficulty_apart_and_shows_ones_own_best(arcade):
    ann = arcade.visit("ann", "watch")
    add_daily(arcade, 264_000, "easy", "ben")
    add_daily(arcade, 12_000_000, "hard", "cy", assisted=True)
    for number in range(10):
        add_daily(arcade, 200_000 + number, "easy", f"bot{number}")
    add_daily(arcade, 7, "easy", "ann", player=ann.profile.player)
    (ann.profile.folder / "progress.txt").write_text(f"streak 3 {today()}")
    ann.press("escape")
    arcade.run(3)
    left = next(line.index("Today's") for line in ann.lines() if "Today's daily run" in line)
    rows = [" ".join(line[left:].split()) for line in ann.lines() if ",00" in line[left:]]
    assert rows[:2] == ["Easy ben 264,000", "bot9 200,009"] and rows[-1] == "Hard cy 12,000,000*"
    ann.press("y", "escape")
    assert "* assisted" in ann.text() and "on Easy · best today 7 · streak 3 days" in ann.text()


def test_a_released_arcade_opens_whole(tmp_path):
    arcade = InProcessArcade(shutil.copytree(RELEASED, tmp_path / "arcade"))
    shelf, lines = ReplayFolder(arcade.folder), entries(arcade.folder)
    assert [it.score for it in arcade.score_cache.scores.top(EXTREME)] == [5450, 2650, 2300, 2050]
    assert len(arcade.score_cache.scores.tables) == 2 and all(map(shelf.has, lines))
    visit = arcade.visit("autopilot")
    arcade.run(0.1)
    assert "Paused" in visit.text() and "Campaign" in visit.text()
    finish_writes()
    assert entries(arcade.folder) == lines and len(visit.profile.replays.paths()) == 2


def test_a_kill_while_a_visit_ends_leaves_its_game_to_be_picked_up(arcade, monkeypatch):
    def killed(*_):
        raise SystemExit(137)

    ann = arcade.visit("ann", "classic")
    arcade.run(1)
    finish_writes()
    save = ann.top.session.save_file
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr("os.fsync", killed)
        ann.profile.note_playing(save)
    assert ann.profile.interrupted() == save.name
