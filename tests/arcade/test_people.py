"""What visitors see of each other."""

import shutil

import pytest

from termbreak.arcade.admission import Refusal
from termbreak.breakout.autopilot import Autopilot
from termbreak.screens.arcade.versus import WaitingScreen
from termbreak.session.play.verify import verify
from termbreak.storage.formats.replay import read_replay
from tests.arcade.in_process import InProcessArcade


@pytest.fixture
def arcade(tmp_path):
    return InProcessArcade(tmp_path)


def in_a_match(arcade, *visits):
    arcade.run_until(lambda: all(visit.in_live_match for visit in visits))
    arcade.run(1)


def records(arcade, *names):
    return [(player.wins, player.losses) for player in map(arcade.players.named, names)]


@pytest.mark.parametrize("lags", [(0, 0), (0.4, 0.05)])
def test_both_ends_of_a_match_agree_on_every_frame_however_late_their_news(arcade, lags):
    ann, ben = visits = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    ann.lag, ben.lag = lags
    in_a_match(arcade, ann, ben)
    screens, pilot = [ann.top, ben.top], Autopilot(1)
    screens[0]._steering.move = lambda game: pilot.command(game).move
    arcade.run_until(lambda: all("rematch" in visit.text() for visit in visits), seconds=700)
    first, second = (read_replay(visit.profile.replays.paths()[0]) for visit in visits)
    for own, shown in ((first, second.rival), (second, first.rival)):
        assert own.summary.frames == shown.summary.frames
        assert all(own.frame(it) == shown.frame(it) for it in range(own.summary.frames))
    assert [verify(visit.profile.replays.paths()[0]) for visit in visits] == [
        screen.game.score for screen in screens
    ]
    assert "You win" in ann.text() and "You lose" in ben.text()
    assert records(arcade, "ann", "ben") == [(1, 0), (0, 1)]

    stranger, watcher = arcade.visit("cat", "versus"), arcade.visit("dan", "watch ben")
    arcade.run(1)
    assert "ann wins the match" in watcher.text()
    ann.press("r")
    arcade.run(1)
    assert "to take the rematch" in ann.text() and "ann wants a rematch" in ben.text()
    ben.press("r")
    in_a_match(arcade, ann, ben)
    assert ann.top.session.rival_name == "ben" and isinstance(stranger.top, WaitingScreen)


def test_rooms_keep_their_people_apart(arcade):
    ann, ben = arcade.visit("ann", "versus den"), arcade.visit("ben", "versus")
    arcade.run(5)
    assert isinstance(ann.top, WaitingScreen) and isinstance(ben.top, WaitingScreen)
    cat = arcade.visit("cat", "versus Den")
    in_a_match(arcade, ann, cat)
    assert ann.top.session.rival_name == "cat" and isinstance(ben.top, WaitingScreen)


def test_nobody_is_paired_from_a_window_too_small_or_after_going_back(arcade):
    small, gone = arcade.visit("ann", "versus", size=(72, 23)), arcade.visit("ben", "versus")
    arcade.run(1)
    gone.press("escape")
    cat = arcade.visit("cat", "versus")
    arcade.run(5)
    assert "Window too small" in small.text() and "Waiting for someone" in cat.text()


def test_a_rival_who_goes_before_the_start_costs_nothing_and_the_wait_goes_on(arcade):
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    arcade.run_until(lambda: "against" in ann.text())
    ben.leave()
    arcade.run(1)
    assert "Waiting for someone" in ann.text() and arcade.hub.lobby().challengers == 1
    assert records(arcade, "ann", "ben") == [(0, 0), (0, 0)]


def test_a_match_does_not_pause_and_is_given_up_by_two_presses(arcade):
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    in_a_match(arcade, ann, ben)
    game, before = ann.top.game, ann.top.game.tick
    ann.press("p", "l", "h", "escape", "q")
    assert "Q again gives the match up" in ann.text()
    arcade.run(3)
    ann.press("q")
    assert ann.top.game is game and game.tick == before + 180
    ann.press("q")
    arcade.run_until(lambda: "ann has left the match" in ben.text())
    assert records(arcade, "ann", "ben") == [(0, 1), (1, 0)] and "0 won, 1 lost" in ann.text()


def test_a_link_forfeits_after_ten_dead_seconds_and_not_before(arcade):
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    in_a_match(arcade, ann, ben)
    for frozen, seconds in ((True, 9.5), (False, 0.2), (True, 9.5)):
        ben.frozen = frozen
        arcade.run(seconds)
    assert records(arcade, "ben") == [(0, 0)]
    arcade.run(2)
    assert "You win" in ann.text() and "Your link was dead for 10 seconds" in ben.text()


@pytest.mark.parametrize("case", ["against oneself", "closing"])
def test_some_matches_count_for_nothing(arcade, case):
    ann = arcade.visit("ann", "versus")
    other = arcade.visit("ann" if case == "against oneself" else "ben", "versus")
    in_a_match(arcade, ann, other)
    if case == "closing":
        arcade.admission.close()
    other.leave()
    ann.leave()
    assert records(arcade, "ann") == [(0, 0)]


def test_a_watcher_sees_each_of_the_players_frames_in_turn(arcade):
    ann = arcade.visit("ann", "endless hard")
    arcade.run(3.5)
    ben, played, shown = arcade.visit("ben", "watch ann", size=(120, 30)), {}, []
    for _ in range(100):
        arcade.run(0)
        played[ann.top.frame.tick] = ann.top.frame
        shown += [ben.top._live.frame] if ben.top._live else []
    steady = shown[20:]
    assert steady == [played[steady[0].tick + n] for n in range(len(steady))]
    assert ann.top.frame.tick - steady[-1].tick <= 12 and "1 watching" in ann.text()


def test_watching_anyone_moves_on_from_a_paused_game_and_watching_by_name_does_not(arcade):
    ann = arcade.visit("ann", "classic")
    arcade.run(1)
    anyone, loyal = arcade.visit("cat", "watch"), arcade.visit("dan", "watch ann")
    arcade.run(1)
    arcade.visit("ben", "endless easy")
    ann.press("p")
    arcade.run(2)
    assert "ann: paused" in anyone.text() and "2 watching" in ann.text()
    arcade.run(5)
    assert "Endless" in anyone.text() and "ann: paused" in loyal.text()
    ann.leave()
    arcade.run(1)
    assert "ann is not here" in loyal.text()


def test_a_levels_text_stays_text_on_a_watchers_screen(arcade):
    ann = arcade.visit("ann", "classic")
    setup = ann.top.game.setup
    level = setup.levels[0]._replace(name="a\x1b]0;b\x07c")
    ann.open(ann.routes.play(setup._replace(levels=(level,))))
    ben = arcade.visit("ben", "watch ann")
    arcade.run(1)
    assert "a?]0;b?c" in ben.text()


@pytest.mark.parametrize("size", [(72, 23), (80, 24), (200, 60)])
def test_the_start_screen_holds_a_crowd_with_long_names(tmp_path, size):
    arcade = InProcessArcade(tmp_path, per_address=20)
    for number in range(12):
        arcade.visit(f"sixteenletters{number:02}", "campaign extreme").top.game.score = 12_345_678
    arcade.visit("waiter", "versus")
    guest = arcade.visit("x", guest=True, size=size)
    arcade.run(2.5)
    text = guest.text()
    assert "Playing now: 13 · a rival waits" in text and "more\n" in text
    assert "12,345,678" in text and "only your scores are kept" in text
    assert "Today's daily run" in text and "Q quit" in text


def test_a_new_name_is_shown_to_all_and_the_old_one_stays_taken(arcade):
    ann, ben = arcade.visit("ann", "classic"), arcade.visit("ben")
    ann.press("p", "m")
    ann.click("Name")
    ann.type("Anna")
    ann.press("enter")
    ben.type("ANN")
    ben.press("enter")
    arcade.run(1)
    assert "Anna · 0 won" in ann.text() and "belongs to another key" in ben.text()
    ben.press("backspace")
    assert "belongs to another key" not in ben.text()
    assert [person.name for person in ben.line.lobby.people] == ["Anna"]


def test_a_key_that_takes_no_name_leaves_nothing(arcade):
    arcade.visit("scanner").leave()
    assert not [*(arcade.folder / "players").iterdir()]


def test_one_who_never_presses_a_key_at_the_start_screen_goes_soon(arcade):
    scanner, watcher = arcade.visit("root", guest=True), arcade.visit("ann", "watch")
    arcade.hub.tick(121)
    assert scanner.dismissed and not watcher.dismissed
    arcade.hub.tick(901)
    assert watcher.dismissed


@pytest.mark.parametrize(
    ("words", "goes_on"),
    [
        ("", True),
        ("classic", True),
        ("classic hard", True),
        ("classic easy", False),
        ("quest", False),
    ],
)
def test_a_dropped_game_is_picked_up_unless_something_else_is_asked_for(arcade, words, goes_on):
    ann = arcade.visit("ann", "classic hard")
    arcade.run(1)
    ann.leave()
    back = arcade.visit("ann", words)
    arcade.run(0.1)
    assert ("Paused" in back.text()) == goes_on


def test_a_player_watches_and_discards_their_own_replays(arcade):
    ann = arcade.visit("ann", "classic extreme")
    arcade.run_until(lambda: "play again" in ann.text() or ann.press("space"), seconds=300)
    arcade.run(1.5)
    ann.press("enter")
    ann.click("Replays")
    ann.press("enter")
    assert "Replay · Classic" in ann.text()
    ann.press("escape", "delete", "delete")
    assert "No replays yet" in ann.text() and not ann.profile.replays.paths()


def test_one_whose_link_died_before_the_start_is_given_no_loss(arcade):
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    arcade.run_until(lambda: "against" in ann.text())
    ann.frozen = True
    arcade.run_until(lambda: "ann has left the match" in ben.text())
    assert records(arcade, "ann", "ben") == [(0, 0), (0, 0)]


def test_a_narrow_window_watches_one_side_of_a_match(arcade):
    in_a_match(arcade, arcade.visit("ann", "versus"), arcade.visit("ben", "versus"))
    cat = arcade.visit("cat", "watch ann", size=(72, 23))
    arcade.run(1)
    assert "Rounds 0 - 0" in cat.text()


@pytest.mark.parametrize("limit", ["sessions", "per_address"])
def test_a_lingering_visit_gives_its_place_to_its_own_player_only(tmp_path, limit):
    arcade = InProcessArcade(tmp_path, **{limit: 1})
    old = arcade.visit("ann", "quest")
    with pytest.raises(Refusal):
        arcade.visit("ben")
    assert not old.dismissed
    assert "ann · 0 won" in arcade.visit("ann").text() and "newer window" in old.dismissed


def test_a_second_window_does_not_cost_the_first_its_way_back(arcade):
    first = arcade.visit("ann", "classic hard")
    arcade.run(1)
    arcade.visit("ann", "endless").press("q")
    first.leave()
    back = arcade.visit("ann")
    arcade.run(0.1)
    assert "Paused" in back.text() and "Classic · Hard" in back.text()


def test_a_damaged_game_that_was_to_be_picked_up_is_reported(arcade):
    ann = arcade.visit("ann", "classic hard")
    arcade.run(1)
    ann.leave()
    ann.profile.saves.games()[0].write_bytes(b"junk")
    assert "Cannot continue" in arcade.visit("ann").text()


def test_a_player_whose_folder_is_deleted_is_dismissed(arcade):
    ann = arcade.visit("ann", "watch")
    shutil.rmtree(ann.profile.folder)
    arcade.admission.apply_host_changes()
    assert "removed your files" in ann.dismissed


def test_one_who_takes_the_bot_at_once_is_still_called_to_a_match(arcade):
    ann = arcade.visit("ann", "versus")
    ann.press("b")
    assert ann.top.session.rival_name == "Medium bot"
    in_a_match(arcade, ann, arcade.visit("ben", "versus"))
