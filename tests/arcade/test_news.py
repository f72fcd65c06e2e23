"""Runs sent to race, and the news at login."""

import shutil
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from termbreak.arcade.social.news import MOST_AHEAD
from termbreak.breakout.levels.text import built_in
from termbreak.breakout.setup import pack_setup
from termbreak.screens.arcade.news_panel import NewsPanel
from termbreak.storage.arcade import last_visit, sent_runs
from termbreak.storage.arcade.allowance import BLOCK
from termbreak.storage.arcade.opt_outs import OptOuts, read_opt_outs
from termbreak.storage.arcade.sent_runs import KEPT_DAYS, MOST_WAITING, SentRuns
from termbreak.storage.background import finish_writes
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import read_summary
from termbreak.storage.scores.score_file import ScoreFile
from tests.arcade.in_process import InProcessArcade, key_of
from tests.arcade.steps import accept, at_start, entry, lose, switch, told

SAMPLE = Path(__file__).parents[1] / "samples" / "arcade-social"


@pytest.fixture
def arcade(tmp_path):
    arcade = InProcessArcade(tmp_path, per_address=20)
    at_start(arcade, "ben").leave()
    return arcade


def finish(arcade, visit):
    lose(arcade, visit)
    finish_writes()
    visit.stack._back_to(visit.stack.screens[0])
    return visit


def with_a_run(arcade):
    return finish(arcade, arcade.visit("ann", "classic"))


def open_card(visit, name):
    visit.click("People")
    visit.type(name)
    visit.press("enter")


def send_to_ben(arcade):
    ann = with_a_run(arcade)
    open_card(ann, "ben")
    ann.press("s", "enter")
    assert "Your run waits for ben" in ann.text()
    return ann


def score(arcade, name, points):
    account = arcade.players.with_key(key_of(name))
    mark = account.player if account else name.encode().hex()
    ScoreFile.in_folder(arcade.folder).add(entry(points, mark, name))


def sent(arcade):
    return list((arcade.folder / "sent").glob("*"))


def test_a_card_offers_a_challenge_to_one_who_is_here(arcade):
    ann, ben = at_start(arcade, "ann"), arcade.visit("ben")
    arcade.run(0.1)
    open_card(ann, "ben")
    ann.press("c")
    arcade.run(0.1)
    accept(arcade, ben, ann)


def test_a_run_outlasts_its_replay_and_a_race_against_it_can_be_continued(arcade):
    ann = send_to_ben(arcade)
    shutil.rmtree(ann.board.replays.folder)
    shutil.rmtree(ann.profile.replays.folder)
    ben = arcade.visit("ben")
    assert "ann: 5," in ben.text()
    ben.press("enter")
    arcade.run(0.5)
    assert (ben.top.session.ghost.name, sent(arcade)) == ("ann", [])
    ben.leave()
    assert arcade.visit("ben").top.session.ghost.name == "ann"


def test_a_row_of_ones_own_is_sent_and_one_who_is_here_is_told(arcade):
    ann, ben = with_a_run(arcade), arcade.visit("ben")
    ann.press("h", "s")
    for name, why in (("zed", "No player here"), ("ann", "That is you"), ("BEN", "waits for ben")):
        ann.press(*["backspace"] * 3)
        ann.type(name)
        ann.press("enter")
        assert why in ann.text()
    assert told(ben) == ["ann sent you a run to race: see Versus"]
    ben.press("h")
    assert "ann" in ben.text()
    assert "S send" not in ben.text()


def test_news_keeps_out_of_a_games_way_and_is_shown_once(arcade):
    send_to_ben(arcade)
    ben = arcade.visit("ben", "classic")
    assert not any(isinstance(it, NewsPanel) for it in ben.stack.screens)
    ben.press("p", "n")
    ben.leave()
    ben = arcade.visit("ben")
    assert "Since your last visit" in ben.text()
    ben.leave()
    ben = arcade.visit("ben")
    assert len(ben.stack.screens) == 1
    ben.press("v")
    ben.click("Races")
    ben.press("delete")
    assert sent(arcade) == []


def test_nothing_is_sent_to_one_who_is_away_and_takes_no_challenges(arcade):
    ben = arcade.visit("ben")
    switch(ben, "Challenges")
    ben.leave()
    ann = with_a_run(arcade)
    open_card(ann, "ben")
    ann.press("s")
    assert "ben takes no challenges" in ann.text()


def test_a_run_on_unpublished_levels_cannot_be_sent(arcade):
    ann = at_start(arcade, "ann")
    ann.open(ann.routes.play(pack_setup("mine", built_in("campaign")[1:2], "medium", 1, 0)))
    finish(arcade, ann)
    assert ann.profile.replays.paths()
    ann.press("h", "s")
    assert "no replay on the public board" in ann.text()
    ann.press("escape", "escape")
    open_card(ann, "ben")
    ann.press("s")
    assert "No run to send" in ann.text()


def test_a_sent_run_takes_the_senders_space_and_not_the_recipients(arcade):
    ann, ben = send_to_ben(arcade), arcade.visit("ben")
    assert ann.profile.allowance.elsewhere() >= BLOCK
    assert ben.profile.allowance.elsewhere() == 0
    sent(arcade)[0].unlink()
    ann.profile.allowance._limit = ann.profile.allowance._used()
    ann.press("enter", "s", "enter")
    assert "MB here are full" in ann.text()


def test_sent_runs_are_bounded_in_number_size_and_age(tmp_path, monkeypatch):
    runs, replay = SentRuns(tmp_path), next((SAMPLE / "sent").iterdir())

    def send(sender, recipient):
        runs.send(replay, sender, recipient, lambda more_bytes: None)

    for number in range(MOST_WAITING):
        send("a", f"c{number}")
        send(f"d{number}", "b")
    send("a", "c0")
    assert len(runs.waiting_for(["c0"])) == 1
    for sender, recipient in (("a", "e"), ("e", "b")):
        with pytest.raises(StorageError, match="already wait"):
            send(sender, recipient)
    monkeypatch.setattr(sent_runs, "SIZE_LIMIT", 10)
    with pytest.raises(StorageError, match="its replay is over"):
        send("e", "f")

    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + timedelta(KEPT_DAYS, 5)

    monkeypatch.setattr(sent_runs, "datetime", Later)
    assert runs.waiting_for(["b"]) == list((tmp_path / "sent").iterdir()) == []


@pytest.mark.parametrize("size", [(72, 23), (80, 24)])
def test_only_those_who_have_passed_the_player_are_news(arcade, size):
    score(arcade, "cat", 900)
    score(arcade, "ben", 500)
    arcade.visit("ben").leave()
    for name, points in (("cat", 950), ("dan", 990), ("eve", 600), ("fay", 100)):
        score(arcade, name, points)
    arcade.visit("ben", "watch").leave()
    ben = arcade.visit("ben", "--ascii", size=size)
    (line,) = [it for it in ben.lines() if "you are 4th" in it]
    assert " dan, eve " in line
    assert "cat" not in line
    ben.leave()
    assert len(arcade.visit("ben").stack.screens) == 1


def test_far_down_a_table_the_news_is_a_count(arcade):
    score(arcade, "ben", 5)
    for number in range(MOST_AHEAD + 3):
        if number == MOST_AHEAD + 1:
            arcade.visit("ben").leave()
        score(arcade, f"p{number}", 100 + number)
    assert "2 more" in arcade.visit("ben").text()


def test_damaged_files_cost_only_the_news(arcade):
    send_to_ben(arcade)
    sent(arcade)[0].write_bytes(b"rubbish")
    (arcade.players.folder_of(key_of("ben")) / last_visit.FILE).write_text("[")
    assert len(arcade.visit("ben").stack.screens) == 1


def test_the_samples_open(tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "copy")
    (run,) = SentRuns(folder).waiting_for(["a" * 16])
    last = last_visit.read_last_visit(folder)
    assert (run.sender, read_summary(run.path).score) == ("b" * 16, 1450)
    assert (last.places["classic hard"].ahead, last.runs) == (["b" * 16], [run.path.name])
    assert read_opt_outs(folder) == OptOuts(reactions=True, watchers=True)
