"""Ratings, head-to-head records, and the file of matches."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from termbreak.arcade.ratings import Ratings, stake
from termbreak.storage.arcade import match_file
from termbreak.storage.arcade.accounts import Accounts
from tests.arcade.in_process import InProcessArcade, key_of

SAMPLE = Path(__file__).parents[1] / "samples" / "arcade-matches" / "matches.txt"
ANN, BEN, CAT = map(key_of, ("ann", "ben", "cat"))


@pytest.fixture
def accounts(tmp_path):
    accounts = Accounts(tmp_path)
    for name in ("ann", "ben", "cat"):
        accounts.give_name(key_of(name), name)
    return accounts


def give_up(arcade, loser, winner):
    arcade.run_until(lambda: loser.in_live_match and winner.in_live_match)
    arcade.run(1)
    loser.leave()
    arcade.run_until(lambda: "You win" in winner.text())


def test_an_upset_is_worth_more():
    assert [stake(1000, 1000), stake(1400, 1000), stake(1000, 1400)] == [16, 3, 29]


def test_a_forfeit_is_rated_and_shown_and_outlasts_the_server(tmp_path):
    arcade = InProcessArcade(tmp_path)
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    arcade.run_until(lambda: "Rated 1000 and 1000 · your first match" in ann.text())
    give_up(arcade, ben, ann)
    assert "Rating 1016 (+16) · head to head 1 - 0" in ann.text()
    ann.leave()

    arcade = InProcessArcade(tmp_path)
    _, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    arcade.run_until(lambda: "Rated 984 and 1016 · head to head 0 - 1" in ben.text())


@pytest.mark.parametrize("rival", [{"user": "ann"}, {"user": "ben", "guest": True}])
def test_a_match_with_oneself_or_a_guest_is_not_rated(tmp_path, rival):
    arcade = InProcessArcade(tmp_path)
    ann, other = arcade.visit("ann", "versus"), arcade.visit(words="versus", **rival)
    give_up(arcade, other, ann)
    assert "Rating" not in ann.text() and not (tmp_path / "matches.txt").exists()


@pytest.mark.parametrize(
    "edit",
    [str, str.upper, lambda text: "\ufeff" + text.replace(" ", ";").replace("\n", "\r\n\r\n")],
)
def test_the_sample_opens_however_it_was_saved(accounts, tmp_path, edit):
    (tmp_path / "matches.txt").write_bytes(edit(SAMPLE.read_text()).encode())
    assert Ratings(accounts).between(ANN, BEN) == (1012, 988, 2, 1)


def test_a_line_that_was_cut_short_is_logged_and_spoils_no_other(accounts, tmp_path, capsys):
    (tmp_path / "matches.txt").write_bytes(SAMPLE.read_bytes()[:-9])
    Ratings(accounts).count(ANN, BEN)
    assert "matches.txt:4: not a date and two player marks" in capsys.readouterr().err
    assert Ratings(accounts).between(ANN, BEN)[2:] == (3, 0)


def test_a_match_that_cannot_be_written_goes_with_the_next(accounts, monkeypatch, capsys):
    ratings = Ratings(accounts)
    with monkeypatch.context() as patch:
        patch.setattr(match_file, "SIZE_LIMIT", 10)
        assert ratings.count(ANN, BEN) == 16 and "it is full" in capsys.readouterr().err
    ratings.count(ANN, BEN)
    assert Ratings(accounts).between(ANN, BEN) == ratings.between(ANN, BEN) == (1031, 969, 2, 0)


def test_linked_accounts_share_their_matches_but_for_those_with_each_other(accounts):
    ratings = Ratings(accounts)
    for winner, loser in ((ANN, CAT), (BEN, CAT), (ANN, BEN)):
        ratings.count(winner, loser)
    ann, ben = accounts.named("ann"), accounts.named("ben")
    accounts.save(replace(ann, more_keys=(BEN,), joined=(ben.id,)))
    shutil.rmtree(accounts.folder / ben.id)
    assert ratings.between(BEN, CAT) == (1031, 969, 2, 0) and ratings.between(ANN, BEN) is None
