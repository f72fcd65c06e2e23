"""A month of a club, under a clock that the test sets."""

import json
from datetime import date, datetime, timezone
from types import SimpleNamespace

import pytest

from termbreak.arcade.score_cache import read_whole
from termbreak.arcade.visit.commands import parse_request
from termbreak.arcade.visit.text_visit import TextVisit
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.measures import ticks
from termbreak.storage.scores import score_file
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry, Table
from tests.arcade.in_process import InProcessArcade, key_of
from tests.conftest import clock


class Club(InProcessArcade):
    def __init__(self, folder, monkeypatch, capfd):
        super().__init__(folder)
        self.board, self._monkeypatch, self._capfd = ScoreFile.in_folder(folder), monkeypatch, capfd
        for name in ("ann", "ben", "cy", "dee"):
            self.players.give_name(key_of(name), name)

    def turn_to(self, day):
        self.day = day
        noon = datetime(day.year, day.month, day.day, 12, tzinfo=timezone.utc)
        self._monkeypatch.setattr(clock, "START", noon)
        self._monkeypatch.setattr(clock, "time", SimpleNamespace(monotonic=lambda: clock._STARTED))

    def mark(self, name):
        return self.players.named(name).player

    def write(self, name, score, difficulty="medium", seconds=100):
        mark = f"{int(name[6:]):016x}" if name.startswith("guest-") else self.mark(name)
        facts = f"{self.day}T12:00:00", f"daily:{self.day}", difficulty, name, seconds, False, mark
        self.board.add(ScoreEntry(score, *facts))

    def play(self, name, seconds, guest=False):
        """A bot plays today's run for a while, and then lets the ball go."""
        visit = self.visit(name, "daily", guest=guest)
        screen, pilot = visit.top, Autopilot(1)
        session, game = screen.session, screen.game
        while not game.over and game.tick < ticks(seconds):
            session.step(pilot.command(game))
        game.field.lives = 1
        screen._steering.move = lambda game: -32
        while not game.over:
            visit.press("space")
            visit.stack.tick()
        self.run_until(lambda: "play again" in visit.text())
        text = visit.text()
        visit.leave()
        return game.score, text

    def says(self, words):
        visit, request = self.visit("ann"), parse_request(words)
        self._capfd.readouterr()
        request.entry.function(TextVisit(request, visit.line, visit.profile, visit.board, False))
        visit.leave()
        said = self._capfd.readouterr().out
        return json.loads(said) if request.json else said

    def points(self):
        return [(row["name"], row["points"]) for row in self.says("season --json")]

    def read_anew(self):
        self.score_cache.adopt(read_whole(self.folder))


@pytest.fixture
def club(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr("termbreak.session.play.bot_score.BotScore.finish", lambda bot: 1000)
    club = Club(tmp_path, monkeypatch, capfd)
    club.turn_to(date(2027, 3, 1))
    return club


def test_a_month_of_a_club(club):
    assert club.points() == [] and "Nobody has played" in club.says("season")
    guests, _ = club.play("passer-by", 30, guest=True)
    anns, _ = club.play("ann", 20)
    bens, result = club.play("ben", 8)
    assert guests > anns > bens and f"You are 3rd of 3 · {anns - bens:,} behind ann" in result
    assert "in the top ten" not in result
    assert f"Your best, {anns:,}, is 2nd of 3" in club.play("ann", 8)[1]
    assert club.points() == [("ann", 100), ("ben", 90)]

    for day in range(2, 32):
        club.turn_to(date(2027, 3, day))
        club.write("guest-10001", 9000)
        club.write("dee", 9000, "hard")
        club.write("ben", 500)
        if day <= 21:
            club.write("ann", 600 if day <= 11 else 400)
        if day == 31:
            club.write("cy", 500, seconds=200)
            club.write("dee", 1)
    # Ann has 11 wins and 10 second places; Ben has 20 wins and 11 second places.
    march = [("ben", 2000), ("ann", 1100 + 9 * 90), ("cy", 100), ("dee", 85)]
    assert club.points() == march and "Champions" not in club.says("season")

    assert not club.players.give_name(key_of("ben"), "benno")
    assert club.points() == [("benno", 2000), *march[1:]]

    club.turn_to(date(2027, 4, 1))
    assert club.points() == [] and "March 2027    2000  benno" in club.says("season")
    club.play("ben", 8)
    record = club.score_cache.season_of(club.mark("ben"))
    assert (record.standing.points, record.players, record.titles) == (100, 1, ("2027-03",))

    club.turn_to(date(2027, 6, 2))
    assert club.board.remove(lambda it: it.name == "ben" and "03-12" <= it.date[5:10] <= "03-15")
    club.read_anew()
    assert "March 2027    1960  benno" in club.says("season")
    assert club.board.remove(lambda it: it.name == "ben" and "03-16" <= it.date[5:10] <= "03-18")
    club.read_anew()
    assert club.says("season").endswith("April 2027     100  benno\nMarch 2027    1980  ann\n")
    assert club.score_cache.season_of(club.mark("ann")).titles == ("2027-03",)


def test_equal_totals_share_a_place_and_a_title_and_a_late_run_still_counts(club):
    for name, score in (("ann", 5), ("ben", 5), ("cy", 4)):
        club.write(name, score)
    assert [row["place"] for row in club.says("season --json")] == [1, 1, 3]
    club.turn_to(date(2027, 5, 1))
    club.read_anew()
    assert club.says("season").endswith("100  ann\nMarch 2027     100  ben\n")
    club.day = date(2027, 3, 1)  # a saved game is finished
    club.write("cy", 6)
    assert club.says("season").endswith("Champions\nMarch 2027     100  cy\n")


def crowded(club, players=43):
    for number in range(players - 1):
        facts = f"{club.day}T10:00:00", f"daily:{club.day}", "medium", f"p{number}", 9, False
        club.board.add(ScoreEntry(5000 - 100 * number, *facts, f"{number + 1:016x}"))
    club.write("ann", 3550)


def test_last_place_still_scores(club):
    crowded(club, 100)
    assert [points for _, points in club.points()][:6] == [100, 90, 85, 80, 79, 78]
    assert club.points()[-1][1] == 10


def test_scores_prints_every_row_of_a_mode_and_plainly_no_past_daily(club):
    club.write("ben", 7)
    club.turn_to(date(2027, 3, 2))
    crowded(club)
    club.write("cy", 8, "hard")
    rows = club.says("scores daily medium --json")
    assert len(rows) == 43 and rows[15]["name"] == "ann"
    assert len(club.says("scores daily --json")) == 44 and club.says("scores classic --json") == []
    assert " 43  " in club.says("scores daily") and "ben" in club.says("scores daily:2027-03-01")
    assert len(club.says("scores --json")) == 12
    text = club.says("scores")
    assert "ben" not in text and "cy" in text and text.endswith("scores daily:2027-03-01\n")
    assert not parse_request("scores nothing") and not parse_request("scores daily nothing")


def test_high_scores_tell_a_newcomer_how_many_have_played(club):
    crowded(club)
    zoe = club.visit("zoe", size=(72, 23))
    zoe.press("enter")  # accepts the name
    zoe.click("High Scores")
    assert "43 players. You have no score here yet" in zoe.text()


@pytest.mark.parametrize("glyphs", ["", "ascii"])
def test_the_pages_show_ones_own_place(club, glyphs):
    crowded(club)
    ann = club.visit("ann", size=(72, 23))
    if glyphs:
        ann.prefs.change("glyphs", "ascii")
    ann.click("High Scores")
    assert "550 is 16th of 43" in ann.text() and "50 behind p14" in ann.text()
    ann.press("escape")
    ann.click("Season")
    text = ann.text()
    assert (
        "You are 16th of 43 with 68 points" in text and "1 behind p14" in text and "31 days" in text
    )
    assert text.isascii() == bool(glyphs)
    ann.press("pagedown")
    assert " 16  ann " in ann.text()
    ann.press("enter")
    assert ann.top.session.table == Table("daily", "2027-03-01", "medium")
    guest = club.visit("someone", guest=True)
    guest.click("Season")
    assert "Guests take no part" in guest.text()


def test_a_guest_beyond_the_third_is_told_the_place_that_a_key_would_give(club):
    for number in (10001, 10002, 10003):
        club.write(f"guest-{number}", 900_000)
    assert "With an SSH key you would be 4th of 4" in club.play("someone", 8, guest=True)[1]


def test_the_file_is_searched_at_login_only_for_games_that_no_record_has(club, monkeypatch):
    searches = []
    reader = "termbreak.storage.player.own_scores.read_if_present"
    monkeypatch.setattr(reader, lambda path, limit: searches.append(path) or path.read_bytes())
    club.write("ann", 5)
    assert not club.visit("ben").profile.record().totals and not searches
    club.play("ann", 8)
    assert club.visit("ann").profile.record().totals["daily"][0] == 2 and len(searches) == 1


def test_places_and_the_season_outlast_a_full_file(club, monkeypatch):
    crowded(club)
    for _ in range(20):
        club.write("ann", 1)
    before = club.points()
    monkeypatch.setattr(score_file, "SIZE_LIMIT", club.board.path.stat().st_size + 10)
    club.write("ann", 1)
    club.read_anew()
    assert club.board.archives() and club.points() == before
