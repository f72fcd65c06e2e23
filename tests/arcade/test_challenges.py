"""Challenges by name, and the news that a rival waits."""

import pytest

from termbreak.arcade.social.challenges import MOST_UNTAKEN, REPEAT_SECONDS
from termbreak.screens.arcade.challenge_line import SECONDS_IN_PLAY
from termbreak.screens.play.pause import PausePanel
from termbreak.session.arcade.messages import QuietLine
from termbreak.session.arcade.social_messages import CHALLENGE_SECONDS
from termbreak.storage.background import finish_writes
from tests.arcade.in_process import InProcessArcade
from tests.arcade.steps import accept, at_start, challenge, skip, told

CHALLENGED = "ann challenges you"


@pytest.fixture
def arcade(tmp_path):
    return InProcessArcade(tmp_path, per_address=20)


def test_a_game_is_saved_for_the_match_and_is_there_paused_afterwards(arcade):
    ben = arcade.visit("ben", "classic")
    ben.press("space")
    arcade.run(1)
    game = ben.top.game
    ann = challenge(arcade, "ann", "BEN")
    assert CHALLENGED in ben.lines()[-1]
    tick = game.tick
    accept(arcade, ben, ann)
    finish_writes()
    assert len(ben.profile.saves.games()) == 1
    assert CHALLENGED not in ben.text()
    ben.press("q", "q")
    assert isinstance(ben.top, PausePanel)
    assert (ben.stack.screens[-2].game, game.tick) == (game, tick)


@pytest.mark.parametrize("size", [(72, 23), (80, 24), (120, 36)])
@pytest.mark.parametrize("words", ["classic", "classic --ascii"])
def test_the_line_changes_only_the_last_row(arcade, size, words):
    ben = arcade.visit("ben", words, size=size)
    ben.prefs.change("glyphs", "ascii" if "ascii" in words else "unicode")
    challenge(arcade, "a-name-of-sixteen", "ben")
    *above, last = ben.lines()
    ben.press("ctrl-n")
    field = ben.top.view.layout.field
    assert above == ben.lines()[:-1]
    assert field.y + field.height <= len(above)
    assert "Ctrl-N declines" in last
    assert last.isascii() == ("ascii" in words)


def test_the_line_leaves_a_moving_game_and_stands_at_its_pause_panel(arcade, monkeypatch):
    ben = arcade.visit("ben", "classic")
    ann = challenge(arcade, "ann", "ben")
    clock = "termbreak.screens.arcade.challenge_line.monotonic"
    monkeypatch.setattr(clock, lambda: 0)
    assert CHALLENGED in ben.text()
    monkeypatch.setattr(clock, lambda: SECONDS_IN_PLAY + 1)
    assert CHALLENGED not in ben.text()
    ben.press("p")
    assert CHALLENGED in ben.text()
    accept(arcade, ben, ann)


@pytest.mark.parametrize("place", ["editor", "quest"])
def test_the_editor_and_the_quest_are_as_they_were_left(arcade, place):
    ben = at_start(arcade, "ben")
    ben.open(ben.routes.editor().by_choice() if place == "editor" else ben.routes.quest())
    for key in ("enter", "space"):
        arcade.run(0.1)
        ben.press(key)
    arcade.run(0.1)
    screens, before = list(ben.stack.screens), ben.text()
    accept(arcade, ben, challenge(arcade, "ann", "ben"))
    ben.press("q", "q")
    assert (ben.stack.screens, ben.text()) == (screens, before)
    assert len(screens) > 1


def test_one_who_waits_or_watches_stops_that_to_accept(arcade):
    ben = arcade.visit("ben", "versus den")
    ben.press("b")
    accept(arcade, ben, challenge(arcade, "ann", "ben"))
    assert len(ben.stack.screens) == 2


def test_a_challenge_hides_no_line_of_the_hosts(arcade):
    ben = at_start(arcade, "ben")
    challenge(arcade, "ann", "ben")
    ben.presence.tell(QuietLine("Closing at ten"))
    ben.stack.announcements.advance(0)
    assert "Closing at ten" in ben.text()
    ben.stack.announcements.advance(60)
    assert CHALLENGED in ben.text()


def test_the_versus_item_lists_who_can_be_challenged(arcade):
    ann, ben = at_start(arcade, "ann"), at_start(arcade, "ben")
    arcade.run(0.1)
    ann.press("v", "down", "enter", "enter")
    arcade.run(0.1)
    assert "Waiting for ben" in ann.text()
    accept(arcade, ben, ann)


def test_a_room_with_a_persons_name_tells_them_and_stays_open(arcade):
    ben, ann = at_start(arcade, "ben"), arcade.visit("ann", "versus ben")
    arcade.run(0.1)
    assert CHALLENGED in ben.text()
    ben.press("ctrl-n")
    assert told(ann) == ["ben is here, and has been told", "ben says not now"]
    cat = arcade.visit("cat", "versus ben")
    arcade.run_until(lambda: ann.in_live_match and cat.in_live_match, 5)


def test_a_room_with_a_persons_name_can_be_accepted(arcade):
    ben, ann = at_start(arcade, "ben"), arcade.visit("ann", "versus ben")
    arcade.run(0.1)
    accept(arcade, ben, ann)


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (lambda arcade, ben: ben.press("ctrl-n"), "ben says not now"),
        (lambda arcade, ben: skip(arcade, CHALLENGE_SECONDS), "ben did not answer"),
        (lambda arcade, ben: ben.leave(), "ben is not here"),
    ],
)
def test_the_challenger_learns_why_there_is_no_match(arcade, answer, why):
    ben = at_start(arcade, "ben")
    ann = challenge(arcade, "ann", "ben")
    answer(arcade, ben)
    arcade.run(0.1)
    assert why in ann.text()
    assert ben not in arcade.visits or CHALLENGED not in ben.text()


def test_nobody_absent_in_a_match_or_oneself_is_challenged(arcade):
    ben, cat = arcade.visit("ben", "versus"), arcade.visit("cat", "versus")
    arcade.run_until(lambda: ben.in_live_match and cat.in_live_match, 5)
    assert "ben is in a match" in challenge(arcade, "ann", "ben").text()
    assert not ben.line.challenged.name
    assert "zed is not here" in challenge(arcade, "ann", "zed").text()
    assert "cannot challenge yourself" in challenge(arcade, "ann", "ann").text()


def test_a_withdrawn_challenge_goes_and_cannot_be_repeated_at_once(arcade):
    ben = arcade.visit("ben", "quest")
    challenge(arcade, "ann", "ben").press("escape")
    arcade.run(0.1)
    assert "asked lately" in challenge(arcade, "ann", "ben").text()
    assert CHALLENGED not in ben.text()
    skip(arcade, REPEAT_SECONDS)
    challenge(arcade, "ann", "ben")
    assert CHALLENGED in ben.text()


def test_one_that_was_taken_may_be_repeated(arcade):
    ben = at_start(arcade, "ben")
    accept(arcade, ben, challenge(arcade, "ann", "ben"))
    ben.press("q", "q")
    challenge(arcade, "ann", "ben")
    assert CHALLENGED in ben.text()


def test_neither_a_guests_new_name_nor_a_crowd_can_pester(arcade):
    ben = at_start(arcade, "ben")
    challenge(arcade, "one", "ben", guest=True).leave()
    assert "asked lately" in challenge(arcade, "two", "ben", guest=True).text()
    for number in range(1, MOST_UNTAKEN):
        challenge(arcade, f"key{number}", "ben").leave()
    assert "asked lately" in challenge(arcade, "ann", "ben").text()
    assert not ben.line.challenged.name


def test_those_in_a_menu_learn_once_that_a_rival_waits(arcade):
    arcade.run(0.1)
    ben, cat = at_start(arcade, "ben"), arcade.visit("cat", "classic")
    ann = arcade.visit("ann", "versus")
    arcade.run(0.2)
    news = ["ann waits for a rival: Versus, on the start screen"]
    assert (told(ann), told(ben), told(cat)) == ([], news, [])
    cat.press("p")
    arcade.run(0.2)
    assert (told(ben), told(cat)) == ([], news)
    ann.leave()
    arcade.run(0.1)
    arcade.visit("ann", "versus")
    arcade.run(0.2)
    assert told(ben) == []
