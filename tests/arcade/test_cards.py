"""The People list, and players' cards."""

import json
import shutil

import pytest

from termbreak.arcade.admission import Client
from termbreak.arcade.ratings import Ratings
from termbreak.arcade.visit.commands import parse_request
from termbreak.session.arcade import card_report
from termbreak.session.arcade.people import People
from termbreak.session.feats import report
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from tests.arcade.in_process import InProcessArcade, key_of

NAMES = "abe", "ann", "anna", "ben", "cat", "dan"


@pytest.fixture
def arcade(tmp_path):
    accounts, board = Accounts(tmp_path), ScoreFile.in_folder(tmp_path)
    for name in NAMES:
        accounts.give_name(key_of(name), name)
    Ratings(accounts).count(key_of("ben"), key_of("ann"))
    accounts.count_match(key_of("ben"), won=True)
    for name, mode, score in (
        ("ben", "daily:2026-12-03", 500),
        ("ben", "daily:2027-01-14", 700),
        ("dan", "daily:2027-01-14", 900),
    ):
        player = accounts.named(name).player
        board.add(ScoreEntry(score, "2027-01-14T10:00:00", mode, "medium", name, player=player))
    return InProcessArcade(tmp_path)


def open_people(visit):
    visit.stack.screens.append(visit.routes._list_people().screen)


def listed(visit):
    words = visit.text().partition("Rating")[2].partition("Enter card")[0].split()
    return [word for word in words if word in NAMES]


def test_the_list_has_those_present_then_the_rated_then_the_recent(arcade):
    arcade.visit("cat")
    guest = arcade.visit("someone", guest=True)
    shutil.rmtree(arcade.players.folder_of(key_of("abe")))
    arcade.run(1)
    assert "People" in guest.text()
    open_people(guest)
    assert listed(guest) == ["cat", "ben", "ann", "dan", "anna"]
    guest.press("n", "n")
    assert listed(guest) == ["ann", "anna"] and "2 of 5" in guest.text()
    guest.press("q", "enter")
    assert "Nobody has such a name" in guest.text()


@pytest.mark.parametrize(("size", "words"), [((80, 24), ""), ((72, 23), "--ascii")])
def test_a_card_has_the_season_the_rating_and_a_way_to_watch(arcade, size, words):
    ann = arcade.visit("ann", words, size=size)
    if words:
        ann.prefs.change("glyphs", "ascii")
    open_people(ann)
    ann.press("b", "e", "n", "enter")
    season = "2nd of 2", "90 points", "Champion of December 2026", "700  2nd"
    for fact in (*season, "1016", "1 won, 0 lost", "0 - 1", "you trail", "Away", "Feats "):
        assert fact in ann.text()
    assert "W watch" not in ann.text() and ann.text().isascii() == bool(words)
    ann.press("f")
    assert "Record of ben" in ann.text()
    ann.press("escape")
    ben = arcade.visit("ben", "classic")
    arcade.run(1)
    assert "Here now" in ann.text()
    ann.press("w")
    assert ben.line.watchers == 1


def test_the_json_has_the_records_keys_and_nothing_of_a_private_pack(arcade):
    own = ScoreFile.in_folder(arcade.players.folder_of(key_of("ben")))
    own.add(ScoreEntry(50, "2027-01-14T10:00:00", "level:secret-0123abcd", "medium", "ben"))
    people = People(arcade.visit("ann").line, arcade.folder)
    card = people.card("BEN")
    record = people.record(card)
    text = card_report.as_json(card, record)
    facts = json.loads(text)
    assert facts.keys() > json.loads(report.as_json(record)).keys() and facts["games"] == 3
    assert (facts["name"], facts["rating"], facts["season"]["points"]) == ("ben", 1016, 90)
    shown = text + card_report.as_text(card, record)
    assert not any(word in shown for word in ("secret", "0123abcd", card.player))


def test_a_report_holds_no_seat_and_is_not_in_the_lobby(tmp_path):

    arcade = InProcessArcade(tmp_path, sessions=1)
    arcade.visit("ben", "quest").leave()
    ann = arcade.visit("ann", "quest")
    client = Client("::1", "::1", "ben", key_of("ben"))
    _, visit_setup = arcade.admission.admit(client, parse_request("stats"), {}, ann, 0)
    assert visit_setup.me.name == "ben" and not ann.dismissed
    assert [person.name for person in arcade.hub.lobby().people] == ["ann"]
