"""The host's commands, the welcome, stopping, and who gives way in a full arcade."""

import asyncio
import json
import os
import stat

import pytest

from termbreak.arcade.admission import CLOSING, Refusal
from termbreak.arcade.giving_way import GAVE_WAY, IDLE_SECONDS
from termbreak.arcade.host import control_socket
from termbreak.arcade.host.commands import KICKED, HostCommands
from termbreak.arcade.host.listener import NOT_THE_HOST, taking_commands
from termbreak.arcade.host.lock import sole_use_of
from termbreak.arcade.host.stopping import NOTICE_SECONDS, RESULT_SECONDS, Stopping
from termbreak.arcade.host.welcome import Welcome
from termbreak.cli import main
from termbreak.display.events import Key
from termbreak.storage.arcade.accounts import Accounts
from tests.arcade.in_process import InProcessArcade, key_of


class Hosted(InProcessArcade):
    def __init__(self, folder, **limits):
        super().__init__(folder, **limits)
        self.stopping = Stopping(self.hub, self.admission)
        self.commands = HostCommands(self.hub, self.admission, self.players, self.stopping)

    def order(self, *request):
        return asyncio.run(self.commands.obey([*request], self.now))

    def run(self, seconds):
        for _ in range(max(round(seconds * 10), 1)):
            super().run(0.1)
            self.stopping.tick(self.now)


@pytest.fixture
def arcade(tmp_path):
    return Hosted(tmp_path, sessions=9)


def told(visit):
    return visit.profile.announcements.take_all()


def test_status_says_who_does_what_and_for_how_long(arcade):
    ann = arcade.visit("ann", "quest")
    arcade.run(3)
    ann.stack.handle_all([Key("escape")])
    guest = arcade.visit("ben", "classic hard", guest=True)
    arcade.run(2.1)
    status = arcade.order("status")
    first, second = status["visitors"]
    assert (first["name"], first["key"], first["doing"]) == (
        "ann",
        key_of("ann"),
        "Choosing a game",
    )
    assert [first[f"seconds_{it}"] for it in ("here", "doing", "idle")] == [5, 2, 2]
    assert (second["name"], second["key"]) == (guest.line.me.name, None)
    assert second["doing"] == "Classic · Hard"
    assert (status["limits"]["sessions"], status["closes_within"]) == (9, None)


def test_a_kick_ends_each_visit_of_that_name_and_no_other(arcade):
    visits = [
        arcade.visit(name, "quest", guest=name == "cat") for name in ("ann", "ann", "ben", "cat")
    ]
    assert (arcade.order("kick", "ANN"), arcade.order("kick", visits[3].line.me.name)) == (2, 1)
    assert [visit.dismissed for visit in visits] == [KICKED, KICKED, "", KICKED]


def test_one_without_a_name_is_kicked_by_their_key_alone(arcade):
    nameless = arcade.visit("ann")
    with pytest.raises(Refusal, match="nobody here"):
        arcade.order("kick", "")
    assert arcade.order("kick", key_of("ann")) == 1 and nameless.dismissed


def test_a_renamed_player_is_told_and_a_taken_name_is_refused(arcade):
    ann, ben = arcade.visit("ann", "quest"), arcade.visit("ben", "quest")
    with pytest.raises(Refusal):
        arcade.order("rename", "ann", "ben")
    arcade.order("rename", "ann", "anna")
    assert (ann.line.me.name, ben.line.me.name) == ("anna", "ben")
    assert (told(ann), told(ben)) == (["The host has changed your name to anna"], [])


def test_what_is_said_stays_text_and_fits_the_narrowest_window(arcade):
    ann = arcade.visit("ann", "quest")
    assert arcade.order("say", "Final\nat \x1b[2J8\x9b") == 1
    assert told(ann) == ["Host: Final at ?[2J8?"]
    arcade.order("say", "word " * 40)
    assert [len(line) for line in told(ann)] == [70, 70, 70, 10]


@pytest.mark.parametrize(
    "words", [[], ["say", " "], ["say", "x" * 201], ["say", 1], ["stop", -1], ["stop", "1"], ["x"]]
)
def test_a_bad_request_is_refused(arcade, words):
    with pytest.raises(Refusal):
        arcade.order(*words)
    assert arcade.stopping.deadline is None


def test_an_empty_arcade_stops_at_once(arcade):
    assert not arcade.stopping.is_over(arcade.now)
    assert arcade.order("stop", 100) == 0 and arcade.stopping.is_over(arcade.now)


def test_a_stop_lets_a_match_end_and_count_but_starts_no_other(arcade):
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus")
    arcade.run_until(lambda: ann.in_live_match and ben.in_live_match)
    others = [
        arcade.visit("cat", "classic"),
        *(arcade.visit(it, "versus") for it in ("dan", "eve")),
    ]
    assert arcade.order("stop", 180) == 2
    assert "You have 3 minutes to finish" in told(ann)[-1] and "saved" in told(others[0])[-1]
    with pytest.raises(Refusal, match="closing"):
        arcade.visit("fay")
    arcade.run(1)
    assert not any(it.dismissed or arcade.hub.matches.is_playing(it.presence) for it in others)
    arcade.run(NOTICE_SECONDS)
    assert [it.dismissed for it in (ann, ben, *others)] == ["", "", CLOSING, CLOSING, CLOSING]
    ann.press("q", "q")
    arcade.run(RESULT_SECONDS - 1)
    assert "You win" in ben.text() and not ben.dismissed and arcade.players.named("ben").wins == 1
    arcade.run(2)
    assert ann.dismissed == ben.dismissed == CLOSING


def test_a_guest_may_finish_a_game_but_not_start_one(arcade):
    guest = arcade.visit("ann", "classic hard", guest=True)
    assert arcade.order("stop", 180) == 1
    guest.top.game.field.lives = 1
    guest.top._steering.move = lambda game: -32
    arcade.run_until(lambda: guest.top.overlay)
    arcade.run(1)
    assert not guest.dismissed and arcade.score_cache.scores.tables
    guest.stack.screens.append(guest.routes.versus("medium", None))
    arcade.run(0.1)
    assert guest.dismissed == CLOSING


def test_a_stop_waits_for_a_guests_quest_but_not_for_one_that_is_saved(arcade):
    guest, ben = arcade.visit("ann", "quest", guest=True), arcade.visit("ben", "quest")
    undecided = arcade.visit("cy", "quest", guest=True)
    arcade.run(0.1)
    guest.press("enter")
    ben.press("enter")
    arcade.run(0.1)
    assert arcade.order("stop", 180) == 1
    arcade.run(NOTICE_SECONDS + 1)
    assert (guest.dismissed, ben.dismissed, undecided.dismissed) == ("", CLOSING, CLOSING)


def test_a_stop_waits_for_a_match_against_the_bot_since_it_cannot_be_saved(arcade):
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "classic")
    ann.press("b")
    arcade.run(0.1)
    assert ann.presence.activity.description == "Versus"
    assert arcade.order("stop", 180) == 1
    arcade.run(NOTICE_SECONDS + 1)
    assert (ann.dismissed, ben.dismissed) == ("", CLOSING)


def test_the_wait_is_bounded_and_can_only_be_shortened(arcade):
    guest = arcade.visit("ann", "classic", guest=True)
    guest.press("p")
    for seconds in (100, 12, 50):
        arcade.order("stop", seconds)
    arcade.run(11)
    assert not arcade.stopping.is_over(arcade.now) and arcade.stopping.is_over(arcade.now + 1.1)
    assert [line.split()[6] for line in told(guest)] == ["100", "12", "10"]


def test_the_longest_idle_watcher_gives_way_to_a_player(tmp_path):
    arcade = Hosted(tmp_path, sessions=4)
    visits = []
    for name, words in (("ann", "quest"), ("ben", "watch"), ("cat", "watch"), ("dan", "watch")):
        visits.append(arcade.visit(name, words))
        arcade.run(1)
    visits[1].stack.handle_all([Key("x")])
    with pytest.raises(Refusal, match="full"):
        arcade.visit("eve", "watch")
    arcade.visit("eve", "quest")
    assert [it.dismissed for it in visits] == ["", "", GAVE_WAY, ""]
    arcade.visit("fay", "quest", guest=True)
    with pytest.raises(Refusal, match="full"):
        arcade.visit("gus")
    arcade.now += IDLE_SECONDS
    arcade.visit("gus")
    assert [it.dismissed for it in visits] == ["", GAVE_WAY, GAVE_WAY, GAVE_WAY]


@pytest.mark.parametrize(
    ("saved", "shown", "problem"),
    [
        (b"\xef\xbb\xbf\r\n Caf\xc3\xa9 club\r\n\r\nFinal\tat 8\r", "Café club · Final at 8", ""),
        (b"\x1b[1;31mHi\x1b[m \x1b]0;x\x07\xc2\x9b", "Hi ?]0;x??", ""),
        (b"Hi\nCaf\xe9", "Hi · Caf?", "welcome.txt:2: this is not UTF-8"),
        ("Hi".encode("utf-16"), "", "welcome.txt:1: this is not UTF-8"),
        (b"x" * 300, "x" * 200, "only 70 characters"),
        (b"x" * 10_001, "", "larger than the limit"),
    ],
    ids=["notepad", "sequences", "latin-1", "utf-16", "long", "too large"],
)
def test_the_welcome_follows_its_file(tmp_path, capsys, saved, shown, problem):
    welcome = Welcome(tmp_path)
    assert welcome.text() == ""
    (tmp_path / "welcome.txt").write_bytes(saved)
    assert welcome.text() == welcome.text() == shown
    logged = capsys.readouterr().err
    assert problem in logged and logged.count("\n") == bool(problem)
    (tmp_path / "welcome.txt").unlink()
    assert welcome.text() == ""


@pytest.mark.parametrize("words", ["", "--ascii"])
@pytest.mark.parametrize("size", [(72, 23), (80, 24), (120, 36)])
def test_the_welcome_has_a_line_of_its_own_on_the_start_screen(arcade, size, words):
    guest = arcade.visit("ann", words, guest=True, size=size)
    before = set(guest.text().split())
    arcade.hub.welcome = "w" * 70
    arcade.run(0.1)
    assert "w" * 70 in [line.strip() for line in guest.text().split("\n")]
    assert before <= set(guest.text().split())


def exchange(arcade, folder, line):
    async def talk():
        async with taking_commands(folder, arcade.commands):
            assert stat.S_IMODE((folder / "control.sock").stat().st_mode) == 0o600
            with control_socket.connected(folder) as link:
                link.sendall(line)
                return json.loads(await asyncio.to_thread(link.recv, 10_000))

    return asyncio.run(talk())


def test_the_socket_works_at_a_long_path_and_over_a_stale_one(arcade, tmp_path):
    folder, before = tmp_path / ("long" * 50), os.getcwd()
    folder.mkdir()
    control_socket.listen(folder).close()
    assert exchange(arcade, folder, b'["status"]\n')["result"]["running"]
    assert not [*folder.iterdir()] and os.getcwd() == before


@pytest.mark.parametrize("line", [b"\xff\n", b"{}\n", b"[" * 9000 + b"\n", b"x" * 20_000], ids=len)
def test_nonsense_on_the_socket_is_refused(arcade, tmp_path, line):
    assert "does not know" in exchange(arcade, tmp_path, line)["refusal"]


def test_another_user_is_refused_whatever_the_sockets_mode(arcade, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: os.getuid() + 1)
    assert exchange(arcade, tmp_path, b'["stop", 0]\n') == {"refusal": NOT_THE_HOST}
    assert arcade.stopping.deadline is None


def test_a_file_of_the_hosts_in_the_sockets_place_is_kept(arcade, tmp_path, capsys):
    async def serve():
        async with taking_commands(tmp_path, arcade.commands):
            pass

    (tmp_path / "control.sock").write_text("mine")
    asyncio.run(serve())
    assert (tmp_path / "control.sock").read_text() == "mine"
    assert "cannot make" in capsys.readouterr().err


@pytest.mark.parametrize("state", ["no folder", "no socket", "stale socket"])
@pytest.mark.parametrize("words", ["status", "status --json", "kick ann", "say hi", "stop"])
def test_without_a_server_each_command_says_so(tmp_path, capsys, state, words):
    if state == "stale socket":
        control_socket.listen(tmp_path).close()
    folder = tmp_path / "none" if state == "no folder" else tmp_path
    assert main(["serve", *words.split(), "--data-dir", str(folder)]) == 1
    out, err = capsys.readouterr()
    assert "no server is running" in err
    assert json.loads(out) == {"running": False, "visitors": []} if "json" in words else not out


def test_a_rename_needs_no_server_but_never_goes_behind_one(arcade, tmp_path):
    arcade.visit("ann", "quest").leave()
    words = ["serve", "rename", "ann", "anna", "--data-dir", str(tmp_path)]
    with sole_use_of(tmp_path):
        assert main(words) == 1
    assert Accounts(tmp_path).with_key(key_of("ann")).name == "ann"
    assert main(words) == 0
    assert Accounts(tmp_path).with_key(key_of("ann")).name == "anna"
