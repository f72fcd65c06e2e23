"""What others are told of a visitor, and what stays private."""

import pickle

import pytest

from termbreak.breakout.setup import pack_setup
from termbreak.display.events import Key
from termbreak.storage.levels.packs import CAMPAIGN, load_pack
from tests.arcade.in_process import InProcessArcade


@pytest.fixture
def arcade(tmp_path):
    return InProcessArcade(tmp_path)


def at_the_start_screen(arcade, name):
    visit = arcade.visit(name)
    visit.press("enter")
    return visit


def play_own_pack(visit, name="secret"):
    path = visit.profile.folder / "levels" / f"{name}.txt"
    path.parent.mkdir(exist_ok=True)
    path.write_text("name: Secret\n" + "* " * 14)
    pack = load_pack(path)
    return visit.open(visit.routes.play(pack_setup(pack.name, pack.levels, "extreme", 1)))


def test_test_play_in_the_editor_cannot_be_watched(arcade):
    ann = at_the_start_screen(arcade, "ann")
    by_name, anyone = arcade.visit("ben", "watch ann"), arcade.visit("cat", "watch", guest=True)
    ann.click("Editor")
    ann.press("space", "ctrl-p")
    assert "Test play" in ann.text()
    arcade.run(3)
    assert not by_name.top._live and not by_name.line.live_frames
    assert "Nobody is playing" in anyone.text() and "watching" not in ann.text()
    assert anyone.line.lobby.named("ann").activity.description == "In the editor"


@pytest.mark.parametrize("name", ["secret", "campaign"])
def test_a_game_on_ones_own_pack_is_private_even_when_continued(arcade, name):
    ann, hall = at_the_start_screen(arcade, "ann"), at_the_start_screen(arcade, "cat")
    watcher = arcade.visit("ben", "watch ann")
    play_own_pack(ann, name)
    arcade.run(1)
    assert "Playing a level of their own" in hall.text() and "stays private" in watcher.text()
    ann.leave()
    assert arcade.visit("ann").top.game.setup.levels[0].name == "Secret"
    arcade.run(1)
    assert name.encode() not in pickle.dumps(hall.line.lobby).lower()
    assert not watcher.top._live and not watcher.line.live_frames


def test_a_built_in_pack_can_be_watched_even_when_continued(arcade):
    ann, pack = at_the_start_screen(arcade, "ann"), CAMPAIGN.load()
    ann.open(ann.routes.play(pack_setup(pack.name, pack.levels[:3], "easy", 1, stage=1)))
    arcade.run(1)
    ann.leave()
    arcade.visit("ann")
    watcher = arcade.visit("ben", "watch ann")
    arcade.run(1)
    assert "Lives" in watcher.text()


def test_a_race_against_a_row_of_the_board_can_be_watched(arcade):
    ann = at_the_start_screen(arcade, "ann")
    ann.profile.shelf.publish(play_own_pack(ann).game.setup.levels[0])
    play_own_pack(ann)
    arcade.run_until(lambda: "You win" in ann.text() or ann.press("space"))
    ben, watcher = at_the_start_screen(arcade, "ben"), arcade.visit("cat", "watch ben")
    arcade.run(1)
    ben.press("h", "r")
    arcade.run(1)
    assert "Race" in ben.text() and "Race" in watcher.text()


def test_games_that_stand_still_are_marked_in_the_list_and_the_chooser(arcade):
    ann, ben, cat, _ = (arcade.visit(name, "classic easy") for name in ("ann", "ben", "cat", "dan"))
    hall = at_the_start_screen(arcade, "eve")
    arcade.run(1)
    ann.press("p")
    ben.frozen = True
    arcade.visits.remove(cat)  # its link is alive, but its terminal takes no frames
    arcade.run(5)
    hall.size = 80, 30  # with room for all four
    marks = ["ann paused · Classic", "ben frozen · Classic", "cat waiting · Classic", "dan Classic"]
    assert [mark for mark in marks if mark not in hall.text()] == []
    hall.press("w")
    chooser = " ".join(hall.text().split())
    assert "▸ dan Classic" in chooser and "ann paused · Classic · Easy" in chooser
    ann.press("p")
    ben.frozen = False
    arcade.visits.append(cat)
    arcade.run(3)
    assert not any(person.activity.standstill for person in hall.line.lobby.people)


def test_an_idle_visitor_is_warned_a_minute_ahead_and_any_key_ends_that(arcade):
    watcher = arcade.visit("ann", "watch")
    for now, warned in ((839, False), (841, True)):
        arcade.now = now
        arcade.run(0)
        assert ("this session ends in 59 s" in watcher.text()) == warned
    watcher.stack.handle_all([Key("x", "x")])
    arcade.now = 905
    arcade.run(0)
    assert "Still there?" not in watcher.text() and not watcher.dismissed


def test_a_frozen_challenger_is_passed_over_and_keeps_their_turn(arcade):
    ann = arcade.visit("ann", "versus")
    arcade.run(1)
    ann.frozen = True
    arcade.run(0.1)
    ben = arcade.visit("ben", "versus")
    arcade.run(5)
    assert "Waiting for someone" in ben.text() and arcade.hub.lobby().challengers == 1
    ann.frozen = False
    arcade.run(1)
    assert "ben  against  ann" in ben.text()


@pytest.mark.parametrize("answers", [True, False], ids=["probed", "silent terminal"])
@pytest.mark.parametrize("first", [0, 1])
def test_of_two_dead_links_the_first_to_die_loses(arcade, answers, first):
    both = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    arcade.run_until(lambda: all(visit.in_live_match for visit in both))
    for visit in (both[first], both[1 - first]):
        arcade.run(1)
        visit.answers, visit.frozen = answers, True
    arcade.run(1)
    arcade.hub.tick(arcade.now + 20)
    assert [visit.line.me.losses for visit in both] == [1 - first, first]
