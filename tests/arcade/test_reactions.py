"""Reactions, and the settings that turn off reactions, challenges and watchers."""

import pytest

from termbreak.arcade.social.reactions import SENDER_SECONDS
from termbreak.session.arcade.social_messages import React
from termbreak.storage.arcade.opt_outs import FILE, OptOuts, read_opt_outs
from tests.arcade.in_process import InProcessArcade
from tests.arcade.steps import at_start, challenge, skip, switch, told
from tests.screens.stage import Stage


@pytest.fixture
def arcade(tmp_path):
    return InProcessArcade(tmp_path, per_address=20)


def watched(arcade, *watchers):
    visits = [arcade.visit("ann", "classic"), *(arcade.visit(it, "watch ann") for it in watchers)]
    arcade.run(0.5)
    return visits


def matched(arcade):
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    arcade.run_until(lambda: ann.in_live_match and ben.in_live_match, 5)
    return ann, ben


def test_a_watchers_reaction_reaches_the_player_and_the_other_watchers(arcade):
    ann, ben, cat = watched(arcade, "ben", "cat")
    assert "1 nice  2 wow  3 ouch  4 GG" in ben.lines()[-1]
    ben.press("2")
    assert told(ann) == told(ben) == told(cat) == ["ben: Wow!"]


def test_the_server_limits_the_rate_and_takes_only_an_index(arcade):
    ann, ben, cat = watched(arcade, "ben", "cat")
    for number in (-1, 4, "hello", None):
        ben.line.send(React(number))
    ben.press("1", "2", "3")
    cat.press("4")
    assert told(ann) == ["ben: Nice shot!"]
    assert "Try again" in told(cat)[-1]
    skip(arcade, SENDER_SECONDS)
    cat.press("4")
    assert told(ann) == ["cat: Good game!"]


def test_rivals_react_in_play_and_at_the_result_but_not_with_a_bound_key(arcade):
    ann, ben = matched(arcade)
    ann.prefs.change("key-left", "1")
    arcade.run_until(lambda: "2 wow" in ann.lines()[-1], 10)
    assert "1 nice" not in ann.text()
    ann.press("1", "3")
    assert told(ben) == ["ann: Ouch, so close!"]
    arcade.run_until(lambda: "rematch" in ben.text(), 600)
    assert "4 GG" in ben.text()
    ben.press("4")
    assert "ben: Good game!" in told(ann)


def test_reactions_can_be_turned_off(arcade):
    ann, ben = watched(arcade, "ben")
    switch(ann, "Reactions")
    arcade.run(0.5)
    assert "nice" not in ben.text()
    ben.line.send(React(0))
    assert (told(ann), told(ben)) == ([], ["ann has turned reactions off"])


def test_turning_challenges_off_ends_the_one_that_stands_and_lasts(arcade):
    ben = at_start(arcade, "ben")
    ann = challenge(arcade, "ann", "ben")
    switch(ben, "Challenges")
    arcade.run(0.1)
    assert "ben takes no challenges" in ann.text()
    ben.leave()
    ben = arcade.visit("ben")
    assert "ben takes no challenges" in challenge(arcade, "cat", "ben").text()
    assert "challenges you" not in ben.text()


def test_watchers_are_told_and_get_no_frames_until_they_are_let_in_again(arcade):
    ann, ben = watched(arcade, "ben")
    other_window = arcade.visit("ann", "quest")
    switch(other_window, "Watchers")
    assert told(ben) == ["ann's game is now closed to watchers"]
    cat = arcade.visit("cat", "watch ann")
    arcade.run(0.5)
    assert not (ann.presence.audience or cat.line.live_frames)
    assert not cat.line.lobby.named("ann").activity.watchable
    assert "closed to watchers" in ben.text()
    switch(ann, "Watchers")
    arcade.run(0.5)
    assert "Score" in ben.text()


def test_a_player_cannot_be_watched_through_their_rival(arcade):
    ann = at_start(arcade, "ann")
    switch(ann, "Watchers")
    ann.leave()
    cat = arcade.visit("cat", "watch ben")
    _, ben = matched(arcade)
    arcade.run(0.5)
    assert not ben.presence.audience
    assert "closed to watchers" in cat.text()


def test_only_an_arcade_has_these_settings(arcade, tmp_path):
    ann, at_home = at_start(arcade, "ann", size=(72, 23)), Stage(tmp_path / "home")
    for each in (ann, at_home):
        each.press("o")
    assert all(word in ann.text() for word in ("Settings", "Watchers", "Keys", "Esc back"))
    assert "Watchers" not in at_home.text()


@pytest.mark.parametrize("text", ["{", "[" * 900, '{"watchers": 1}', " " * 2000])
def test_a_damaged_file_exposes_nobody(tmp_path, text):
    (tmp_path / FILE).write_text(text)
    assert read_opt_outs(tmp_path) == OptOuts(True, True, True)
