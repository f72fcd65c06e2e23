"""The arcade's board: its file, its tables and their replays."""

import os
import shutil
import threading
from pathlib import Path

import pytest

from termbreak.arcade.ledger import Ledger, read_whole
from termbreak.arcade.reception import Refusal
from termbreak.storage import board as board_module
from termbreak.storage.board import Board, append_score
from termbreak.storage.files import StorageError
from termbreak.storage.replays import ReplayShelf
from termbreak.storage.scores import ScoreEntry, Table
from tests.arcade.floor import Floor
from tests.storage.games import entries

HARD = Table("classic", "", "hard")
APPEND = "termbreak.session.arcade.visitor.append_score"
ANN, BEN = "a" * 16, "b" * 16


def entry(score, player=ANN, name="ann", table=HARD):
    return ScoreEntry(
        score, "2026-01-01T10:00:00", table.word, table.difficulty, name, 9, False, player
    )


def ledger_of(folder):
    ledger = Ledger(folder)
    ledger.adopt(read_whole(folder))
    return ledger


def test_a_table_has_each_players_best_under_whatever_name(tmp_path):
    board = Board.in_folder(tmp_path)
    for each in (
        entry(5),
        entry(9, name="anna"),
        entry(7, BEN, "ben"),
        entry(8),
        entry(6, "", "me"),
    ):
        append_score(board.path, each)
    append_score(board.path, entry(4, "", "me"))
    assert [it.score for it in board.read().top(HARD)] == [9, 7, 6, 4]
    assert [it.score for it in ledger_of(tmp_path).scores.top(HARD)] == [9, 7, 6]


def test_the_sample_of_the_first_format_opens_whole(tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "arcade-1", tmp_path / "arcade")
    floor = Floor(tmp_path / "arcade")
    player = floor.players.named("FIRST")
    assert (player.name, player.wins, player.losses) == ("second", 3, 1)
    assert floor.players.folder_of(player.key).is_dir()
    assert [(it.score, it.name) for it in floor.ledger.scores.top(HARD)] == [(900, "second")]
    with pytest.raises(Refusal, match="banned"):
        floor.visit("banned")


def test_appended_lines_are_followed_and_any_other_change_is_read_anew(tmp_path):
    board, ledger = Board.in_folder(tmp_path), ledger_of(tmp_path)
    for score in (5, 6):
        append_score(board.path, entry(score))
        assert ledger.catch_up() and ledger.scores.top(HARD) == [entry(score)]
    for change in (
        lambda: board.path.write_text(board.path.read_text().replace("6", "77")),
        lambda: board.remove(lambda it: it.score == 5),
        lambda: board.path.write_text(board.path.read_text() + "half a li"),
        board.path.unlink,
    ):
        change()
        assert not ledger.catch_up()
        ledger.adopt(read_whole(tmp_path))
        assert ledger.catch_up() and ledger.scores.tables == board.read().tables


def test_only_the_replays_of_rows_are_kept_and_the_hosts_own_are_left_alone(tmp_path):
    board, ledger, shelf = Board.in_folder(tmp_path), ledger_of(tmp_path), ReplayShelf(tmp_path)
    shelf.folder.mkdir()
    kept = [entry(7), entry(7, BEN, "ben"), entry(1, "", "host")]
    for each in (entry(5), *kept, entry(6)):
        shelf.path_of(each).touch()
        append_score(board.path, each)
    assert ledger.catch_up() and {*shelf.paths()} == {*map(shelf.path_of, kept)}
    board.remove(lambda it: it.name in ("ben", "host"))
    for path in shelf.paths():
        os.utime(path, (0, 0))
    read_whole(tmp_path)
    assert {*shelf.paths()} == {shelf.path_of(kept[0]), shelf.path_of(kept[2])}


def test_the_days_board_has_each_player_once_across_difficulties(tmp_path):
    day, board = "2026-01-01", Board.in_folder(tmp_path)
    easy, hard = Table("daily", day, "easy"), Table("daily", day, "hard")
    best = [entry(9, table=hard), entry(8, BEN, "ben", easy)]
    for each in (
        entry(5, table=easy),
        *best,
        entry(99, table=Table("daily", "2025-12-31", "easy")),
    ):
        append_score(board.path, each)
    assert list(ledger_of(tmp_path).best_of_day(day)) == best


def test_appending_mends_a_cut_last_line_and_archives_a_full_file(tmp_path, monkeypatch):
    board = Board.in_folder(tmp_path)
    board.path.write_text("3  2026-01-01  classic  hard  cut")
    append_score(board.path, entry(5))
    assert [it.name for it in entries(tmp_path)] == ["cut", "ann"]
    monkeypatch.setattr(board_module, "SIZE_LIMIT", 1000)
    for score in range(6, 16):
        append_score(board.path, entry(score))
    assert (tmp_path / "scores-old-1.txt").exists() and board.read().top(HARD)[0] == entry(15)


def test_removing_a_score_leaves_every_other_line_as_it_was(tmp_path):
    board = Board.in_folder(tmp_path)
    before = b"\xef\xbb\xbf# title\r\n\r\n1,2026-01-01,classic,hard,b\xe9n\r\nnonsense\r\n"
    board.path.write_bytes(before)
    append_score(board.path, entry(5))
    assert board.remove(lambda it: it.name == "ann") == [entry(5)]
    assert board.path.read_bytes() == before


def lose(floor, visit):
    game = visit.top.game
    game.score, game.play.lives = 5000, 1
    visit.top._steering.move = lambda game: -32
    while not game.over:
        visit.press("space")
        visit.stack.tick()


def test_a_visit_never_reads_the_score_file_and_frames_go_on_while_it_writes(tmp_path, monkeypatch):
    lines = (f"{n}  2026-01-01  classic  hard  bot{n}\n" for n in range(100))
    (tmp_path / "scores.txt").write_text("".join(lines))
    floor, slow_disk = Floor(tmp_path), threading.Event()
    monkeypatch.delattr(Board, "_data")
    monkeypatch.setattr(APPEND, lambda *args: slow_disk.wait(30) and append_score(*args))
    ann = floor.visit("ann", "classic hard")
    assert "High 99 " in ann.text()
    lose(floor, ann)
    for _ in range(200):
        ann.stack.tick()
    assert ann.top.session.being_entered and "Score" in ann.text()
    slow_disk.set()
    floor.run_until(lambda: "A new high score" in ann.text())
    assert floor.ledger.scores.top(HARD)[0].name == "ann"


def test_a_score_is_entered_even_if_the_server_has_just_died(tmp_path):
    floor = Floor(tmp_path)
    ann = floor.visit("ann", "classic hard")
    ann.sendall = lambda data: None
    ann.line._answers.put(None)
    lose(floor, ann)
    assert ann.top.session.result.place == 1 and entries(tmp_path)[0].name == "ann"


def test_a_score_that_cannot_be_written_is_logged_and_written_later(tmp_path, monkeypatch, capsys):
    def refuse(path, entry):
        raise StorageError("the disk is full")

    monkeypatch.setattr(APPEND, refuse)
    floor = Floor(tmp_path)
    ann = floor.visit("ann", "classic hard")
    lose(floor, ann)
    result = ann.top.session.result
    assert "will try again" in result.warning and result.entry.line() in capsys.readouterr().err
    floor.ledger.write_unwritten()
    assert entries(tmp_path) == [result.entry] and not floor.ledger.unwritten
