"""The arcade's board: its file, its tables and their replays."""

import shutil
import threading
from pathlib import Path

import pytest

from termbreak.arcade.admission import Refusal
from termbreak.arcade.score_cache import ScoreCache, read_whole
from termbreak.storage.arcade.allowance import BLOCK
from termbreak.storage.arcade.board_replays import trim_and_measure
from termbreak.storage.files import StorageError
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores import score_file as board_module
from termbreak.storage.scores.score_file import ScoreFile
from tests.arcade.in_process import InProcessArcade
from tests.arcade.steps import BEN, HARD, entry, lose
from tests.storage.recorded_games import entries

APPEND = "termbreak.storage.scores.score_file.ScoreFile.add"


def score_cache_of(folder):
    score_cache = ScoreCache(folder)
    score_cache.adopt(read_whole(folder))
    return score_cache


def test_a_table_has_each_players_best_under_whatever_name(tmp_path):
    board = ScoreFile.in_folder(tmp_path)
    for each in (
        entry(5),
        entry(9, name="anna"),
        entry(7, BEN, "ben"),
        entry(8),
        entry(6, "", "me"),
    ):
        board.add(each)
    board.add(entry(4, "", "me"))
    assert [it.score for it in board.read().top(HARD)] == [9, 7, 6, 4]
    assert [it.score for it in score_cache_of(tmp_path).scores.top(HARD)] == [9, 7, 6]


def test_the_sample_of_the_first_format_opens_whole(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "arcade-1", tmp_path / "arcade")
    arcade = InProcessArcade(tmp_path / "arcade")
    player = arcade.players.named("FIRST")
    assert (player.name, player.wins, player.losses) == ("second", 3, 1)
    assert arcade.players.folder_of(player.key).is_dir()
    assert [(it.score, it.name) for it in arcade.score_cache.scores.top(HARD)] == [(900, "second")]
    with pytest.raises(Refusal, match="banned"):
        arcade.visit("banned")


def test_appended_lines_are_followed_and_any_other_change_is_read_anew(tmp_path):
    board, score_cache = ScoreFile.in_folder(tmp_path), score_cache_of(tmp_path)
    for score in (5, 6):
        board.add(entry(score))
        assert score_cache.catch_up() and score_cache.scores.top(HARD) == [entry(score)]
    for change in (
        lambda: board.path.write_text(board.path.read_text().replace("6", "77")),
        lambda: board.remove(lambda it: it.score == 5),
        lambda: board.path.write_text(board.path.read_text() + "half a li"),
        board.path.unlink,
    ):
        change()
        assert not score_cache.catch_up()
        score_cache.adopt(read_whole(tmp_path))
        assert score_cache.catch_up() and score_cache.scores.tables == board.read().tables


def test_a_removal_that_an_append_hides_is_still_found(tmp_path):
    board = ScoreFile.in_folder(tmp_path)
    for score in range(9, 0, -1):
        board.add(entry(score))
    score_cache = score_cache_of(tmp_path)
    board.add(entry(1, BEN))
    assert (
        score_cache.catch_up()
        and score_cache.unchecked
        and score_cache.check()
        and not score_cache.unchecked
    )
    board.remove(lambda it: it.score == 9)
    board.add(entry(2, BEN))
    assert score_cache.catch_up() and not score_cache.check()


def test_replays_go_only_when_they_fill_their_share_and_the_least_likely_to_rise_first(tmp_path):
    board, shelf = ScoreFile.in_folder(tmp_path), ReplayFolder(tmp_path)
    shelf.folder.mkdir()
    top = [entry(100 + n, f"{n:016x}", f"bot{n}") for n in range(10)]
    eleventh, beaten, hosts = entry(9), entry(5), [entry(1, "", "host"), entry(2, BEN)]
    for each in (eleventh, beaten, *top, *hosts):
        shelf.path_of(each).touch()
        if each is not hosts[1]:
            board.add(each)
    for files, kept in ((14, [eleventh, beaten]), (13, [eleventh]), (0, [])):
        trim_and_measure(tmp_path, (files + 1) * BLOCK)
        assert {*shelf.paths()} == {*map(shelf.path_of, [*top, *hosts, *kept])}


def test_appending_mends_a_cut_last_line_and_archives_a_full_file(tmp_path, monkeypatch):
    board = ScoreFile.in_folder(tmp_path)
    board.path.write_text("3  2026-01-01  classic  hard  cut")
    board.add(entry(5))
    assert [it.name for it in entries(tmp_path)] == ["cut", "ann"]
    monkeypatch.setattr(board_module, "SIZE_LIMIT", 1000)
    for score in range(6, 16):
        board.add(entry(score))
    assert (tmp_path / "scores-old-1.txt").exists() and board.read().top(HARD)[0] == entry(15)


def test_a_visit_never_ranks_the_score_file_and_frames_go_on_while_it_writes(tmp_path, monkeypatch):
    lines = (f"{n}  2026-01-01  classic  hard  bot{n}\n" for n in range(100))
    (tmp_path / "scores.txt").write_text("".join(lines))
    arcade, slow_disk = InProcessArcade(tmp_path), threading.Event()
    monkeypatch.delattr(ScoreFile, "read")
    monkeypatch.setattr(APPEND, lambda *args, add=ScoreFile.add: slow_disk.wait(30) and add(*args))
    ann = arcade.visit("ann", "classic hard")
    assert "High 99 " in ann.text()
    lose(arcade, ann)
    for _ in range(200):
        ann.stack.tick()
    assert ann.top.session.being_entered and "Score" in ann.text()
    slow_disk.set()
    arcade.run_until(lambda: "A new high score" in ann.text())
    assert arcade.score_cache.scores.top(HARD)[0].name == "ann"


def test_a_score_is_entered_even_if_the_server_has_just_died(tmp_path):
    arcade = InProcessArcade(tmp_path)
    ann = arcade.visit("ann", "classic hard")
    ann.sendall = lambda data: None
    ann.line._answers.put(None)
    lose(arcade, ann)
    assert ann.top.session.result.place == 1 and entries(tmp_path)[0].name == "ann"


def test_a_score_that_cannot_be_written_is_logged_and_written_later(tmp_path, monkeypatch, capsys):
    def refuse(path, entry):
        raise StorageError("the disk is full")

    monkeypatch.setattr(APPEND, refuse)
    arcade = InProcessArcade(tmp_path)
    ann = arcade.visit("ann", "classic hard")
    lose(arcade, ann)
    result = ann.top.session.result
    assert "will try again" in result.warning and result.entry.line() in capsys.readouterr().err
    monkeypatch.undo()
    arcade.score_cache.write_unwritten()
    assert entries(tmp_path) == [result.entry] and not arcade.score_cache.unwritten
