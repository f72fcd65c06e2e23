"""A brick game with a shared score file, through the real program."""

import os

from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from tests.e2e.harness import CTRL_C, ENTER


def win(play, tmp_path, shared):
    (level := tmp_path / "fuse.txt").write_text("name: Fuse\n" + "* " * 14)
    game = play("--level", level, "--difficulty", "easy", "--seed", "1", "--scores", shared)
    game.wait_for("Ready")
    game.send(" ")
    game.wait_for("You win")
    game.send("Zoë 李" + ENTER)
    game.wait_for("play again")
    game.send(CTRL_C)
    game.wait_for_exit()
    return game


def test_a_win_is_signed_in_the_shared_file_and_spares_the_players_best_replays(play, tmp_path):
    own, replays = ScoreFile.in_folder(tmp_path / "data"), ReplayFolder(tmp_path / "data")
    games = [ScoreEntry(n, "2020-01-01T10:00:00", "classic", "hard", "me") for n in range(1, 31)]
    own.add(games[0])
    before = own.path.read_bytes()
    replays.folder.mkdir()
    for age, entry in enumerate(games):
        replays.add(entry, lambda path, *_: path.touch(), own)
        os.utime(replays.path_of(entry), (age, age))
    win(play, tmp_path, shared := tmp_path / "shared.txt")
    ((entry,),) = ScoreFile(shared).read().tables.values()
    assert entry.name == "Zoë 李" and own.path.read_bytes() == before
    assert set(replays.paths()) == set(map(replays.path_of, [entry, games[0], *games[-19:]]))


def test_a_win_that_cannot_be_written_is_left_in_the_shell(play, tmp_path):
    game = win(play, tmp_path, tmp_path / "missing" / "shared.txt")
    game.wait_for("This score was not saved")
