"""An arcade's players, when a host has edited their files."""

import pytest

from termbreak.cli import main
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry

ANN, BEN = ("SHA256:" + name.ljust(43, "A") for name in ("ann", "ben"))


@pytest.fixture
def file(tmp_path):
    players = Accounts(tmp_path)
    players.give_name(ANN, "ann")
    return players.folder_of(ANN) / "player.json"


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.replace(b"],", b"]"),
        lambda data: data.replace(b'"ann"]', b'"ann","\xe9"]'),
        lambda data: data.replace(b'"wins"', b'"x":' + b"[" * 9000 + b',"wins"'),
        lambda data: data.replace(b"SHA256:ann", b"SHA256:anx"),
    ],
    ids=["a comma", "Latin-1", "deep", "its key"],
)
def test_a_damaged_file_is_reported_and_keeps_its_name_until_it_is_mended(tmp_path, file, damage):
    whole = file.read_bytes()
    file.write_bytes(damage(whole))
    players = Accounts(tmp_path)
    assert players.problems[0].startswith(f"{file}: ") and players.is_unreadable(ANN)
    assert players.offer_for("ann") == "ann2" and "another key" in players.give_name(BEN, "Ann")
    assert not players.give_name(BEN, "ben")
    file.write_bytes(b"\xef\xbb\xbf" + whole.replace(b",", b",\r\n"))
    assert not players.is_unreadable(ANN) and [it.key for it in players.all_named("ann")] == [ANN]


def test_two_keys_with_one_name_are_reported_and_neither_is_banned_by_it(tmp_path, file, capsys):
    file.write_text(file.read_text().replace('"ann"]', '"typo"]'))
    Accounts(tmp_path).give_name(BEN, "ann")
    file.write_text(file.read_text().replace("typo", "ann"))
    assert "the name ann is also in" in Accounts(tmp_path).problems[0]
    assert main(["serve", "ban", "ann", "--data-dir", str(tmp_path)]) == 1
    message = capsys.readouterr().err
    assert ANN in message and BEN in message and not (tmp_path / "banned.txt").exists()


def test_a_deleted_player_frees_their_names(tmp_path, file):
    players = Accounts(tmp_path)
    file.unlink()
    assert not players.give_name(BEN, "ann") and not players.give_name(ANN, "anna")
    assert [it.key for it in players.all_named("ann")] == [BEN]


def test_the_hosts_rename_shows_on_the_board_and_spares_other_lines(tmp_path, file):
    players = Accounts(tmp_path)
    players.give_name(BEN, "ben")
    board = ScoreFile.in_folder(tmp_path)
    for name in ("ann", "ben"):
        mark = players.named(name).player
        board.add(ScoreEntry(5, "2026-12-25T12:00:00", "classic", "hard", name, player=mark))
    before = board.content()
    assert "another key" in players.rename("ann", "Ben") and "No player" in players.rename("x", "y")
    assert not players.rename("ANN", "annabel")
    assert board.content() == before.replace(b"  ann\n", b"  annabel\n")
    assert Accounts(tmp_path).marked(players.named("ann").player).name == "annabel"
