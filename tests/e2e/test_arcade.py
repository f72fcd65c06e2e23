"""Playing in an arcade, through the real OpenSSH client."""

import json
import re
import shutil
import signal
import stat
import subprocess

import pytest

from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.formats.save import read_save
from tests.e2e.arcade import SCORED, at_start_screen, folder_of, is_running, scoring, wait_on
from tests.e2e.arcade_steps import CTRL_Q, CTRL_Y, serve_until
from tests.e2e.harness import CTRL_Z, DOWN, ENTER, ESCAPE, RIGHT
from tests.waiting import eventually

FUSE = "name: Fuse\n" + "* " * 14


def win_the_fuse(visit):
    """From the start screen, with that as the only level on the shelf."""
    visit.send("k")
    visit.wait_for("▸ Fuse")
    for shows in ("No scores yet", "Ready"):
        visit.send(ENTER)
        visit.wait_for(shows)
    serve_until([visit], lambda: "You win" in visit.text)


def match_between(arcade, **second):
    first = arcade.visit("ann", "versus", "den")
    first.wait_for("Waiting for someone in room den")
    both = [first, arcade.visit("ben", "versus", "DEN", **second)]
    wait_on(both, lambda: all("Ready   1" in it.text or "Q give up" in it.text for it in both))
    serve_until(both, lambda: not any("Space serve" in it.text for it in both))
    return both


def test_it_says_how_to_reach_it_and_keeps_its_key_private(arcade):
    key = arcade.data / "host_key"
    fingerprint = subprocess.check_output(["ssh-keygen", "-lf", key], text=True).split()[1]
    assert f"Host key: {fingerprint}\n" in arcade.said
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    second = arcade.host_runs("serve", "--port", "0")
    assert second.returncode == 1 and "another arcade is already using" in second.stderr
    busy = arcade.host_runs("serve", "--port", str(arcade.port), "--data-dir", "other")
    assert busy.returncode == 1 and busy.stderr.count("\n") == 1 and "in use" in busy.stderr


def test_a_whole_game_reaches_the_board_and_another_player_watches_and_races_it(arcade):
    ann = at_start_screen(arcade, "ann")
    ann.send(RIGHT * 3 + DOWN + ENTER)
    ann.wait_for("Type a brick")
    for keys, shows in (
        (f"\x1b[200~{FUSE}\x1b[201~", "Pasted as"),
        (CTRL_Y, "Put Fuse on the shelf?"),
        (ENTER, "Published"),
        (CTRL_Q, "unsaved changes"),
        (DOWN + DOWN + ENTER, "Level Packs"),
    ):
        ann.send(keys)
        ann.wait_for(shows)
    win_the_fuse(ann)
    assert "Name  ann" in ann.text and "play again" in ann.text  # the name is not asked for
    ann.send("r")
    ann.wait_until_gone("You win")
    serve_until([ann], lambda: "You win" in ann.text)

    lines = [line for line in (arcade.data / "scores.txt").open() if not line.startswith("#")]
    (row,) = json.loads(arcade.run("anyone", "scores", "--json", key=False).stdout)
    assert len(lines) == 2 and row["score"] == max(int(line.split()[0]) for line in lines)
    assert row["name"] == "ann" and "player" not in row
    assert json.loads(arcade.host_runs("scores", "--json").stdout) == [row]
    assert arcade.run("ann", "scores").stdout == arcade.host_runs("scores").stdout
    replay, _ = (arcade.data / "replays").glob("*.tbr")
    assert "Verified" in arcade.host_runs("replay", replay, "--verify").stdout

    ben = at_start_screen(arcade, "ben")
    for keys, shows in (
        ("h", "R race"),
        (ENTER, "Replay ·"),
        (ESCAPE, "R race"),
        ("r", "Race ·"),
    ):
        ben.send(keys)
        ben.wait_for(shows)
    assert not (folder_of(arcade, "ben") / "levels").exists()


def test_the_hosts_levels_reach_the_shelf_without_a_restart(arcade):
    (arcade.data / "levels").mkdir()
    (arcade.data / "levels" / "house.txt").write_text(FUSE)
    (arcade.data / "levels" / "torn.txt").write_text("name: Torn\n1 1 ?! 1\n")
    assert arcade.logged("torn.txt:2")
    ann = at_start_screen(arcade, "ann")
    ann.send("k")
    ann.wait_for("by the host")
    assert "house" in ann.text and "torn" not in ann.text


def test_a_key_is_recognised_again_and_keeps_its_name_and_settings(arcade):
    first = at_start_screen(arcade, "ann")
    first.send("o")
    first.wait_for("Theme")
    first.send(RIGHT)
    first.wait_for(re.compile("Theme.*light", re.IGNORECASE))
    first.send(ESCAPE)
    first.wait_until_gone("Theme")
    first.send("q")
    assert first.wait_for_exit() == 0

    again = arcade.visit("someone-else", key="ann")
    again.wait_for("ann · 0 won")
    again.send("o")
    again.wait_for(re.compile("Theme.*light", re.IGNORECASE))

    other = arcade.visit("ANN", key="ben")
    other.wait_for("Name  ANN2_")
    other.send("Ann" + ENTER)
    other.wait_for("That name belongs to another key")
    other.send("\x7f" * 3 + "ben" + ENTER)
    other.wait_for("ben · 0 won")
    other.send("o")
    other.wait_for(re.compile("Theme.*dark", re.IGNORECASE))


def test_a_key_that_is_offered_but_not_proved_gives_a_guest(arcade):
    at_start_screen(arcade, "ann")
    public = arcade.folder / "stolen.pub"
    shutil.copy(f"{arcade.key('ann')}.pub", public)
    public.chmod(0o600)
    said = arcade.run("ann", "scores", key=public, options=["-v"]).stderr
    assert "Server accepts key" in said and 'using "keyboard-interactive"' in said
    thief = arcade.visit("ann", key=public)
    thief.wait_for(re.compile(r"guest-\d+ · only your scores are kept"))
    assert "SHA256" not in arcade.log.splitlines()[-1]


def test_a_guest_is_asked_nothing_and_leaves_only_a_score(arcade):
    guest = arcade.visit("ann", "daily", "extreme", key=False)
    guest.wait_for("Ready")
    serve_until([guest], lambda: "play again" in guest.text or guest.send(" "))
    guest.wait_for((arcade.data / "scores.txt").exists)  # tests/clock pins a day that scores
    guest.send(ESCAPE)
    guest.wait_for(re.compile(r"Extreme guest-\d+ +[\d,]+"))  # today's board
    guest.send("q")
    assert guest.wait_for_exit() == 0 and "You were a guest" in guest.text
    kept = {path.name for path in arcade.data.rglob("[!.]*") if path.suffix != ".tbr"}
    assert kept - {"control.sock"} == {
        "host_key",
        "host_key_ecdsa",
        "scores.txt",
        "replays",
        "guests",
    }
    assert [path.parent.name for path in arcade.data.rglob("*.tbr")] == ["replays"]


def test_a_watcher_joins_in_mid_game_at_their_own_size_and_cannot_steer(arcade):
    ann = scoring(arcade, "ann")
    ann.send("p")
    ann.wait_for("Paused")
    ben = arcade.visit("ben", "watch", "ANN", "--ascii", size=(120, 30))
    wait_on([ben, ann], lambda: "ann: paused" in ben.text and "1 watching" in ann.text)
    assert ben.text.isascii() and max(map(len, ben.lines)) > 80
    score = re.compile(r"Score ([\d,]+)")
    assert score.search(ben.text)[1] == score.search(ann.text)[1].replace(",", "")

    ben.send("aaa p")
    paddle = ben.find("=====")
    ann.send("p")
    wait_on([ben, ann], lambda: "paused" not in ben.text and "Resuming" not in ann.text)
    assert ben.find("=====") == paddle
    wait_on([ben, ann], lambda: ann.send("d") or (ben.find("=====") or paddle)[0] > paddle[0])

    ben.signal(signal.SIGSTOP)
    serve_until([ann], lambda: "Game over" in ann.text or ann.send(" "))
    ben.close()
    ann.wait_until_gone("1 watching")


def test_the_start_screen_says_who_is_playing_and_watch_follows_them(arcade):
    ben = at_start_screen(arcade, "ben")
    assert "Nobody else is here" in ben.text
    ann = arcade.visit("ann", "endless")
    wait_on([ben, ann], lambda: "ann Endless · Medium" in ben.text)
    ben.send("w")
    wait_on([ben, ann], lambda: "Lives" in ben.text)
    ann.send("q")
    wait_on([ben, ann], lambda: "Nobody is playing" in ben.text)
    assert ann.wait_for_exit() == 0 and "It is under Continue" in ann.text


@pytest.mark.timeout(600)
def test_a_whole_match_is_counted_watched_and_recorded_by_both(arcade):
    ann = arcade.visit("ann", "versus")
    ann.wait_for("play the bot meanwhile")
    ann.send("b")
    ann.wait_for("Rounds")
    ann.send("p")  # even from behind a panel she is called to the match
    ann.wait_for("Paused")
    ben, cat = arcade.visit("ben", "versus"), arcade.visit("cat", "watch", "ben")
    everyone = [ann, ben, cat]
    wait_on(everyone, lambda: "Q give up" in ann.text and "ann" in cat.text.split("\n")[1])
    ann.send("plh" + CTRL_Z)
    serve_until(everyone, lambda: all("rematch" in it.text for it in (ann, ben)), timeout=400)

    winner, loser = ("ann", "ben") if "You win" in ann.text else ("ben", "ann")
    assert ("You win" in ann.text) == ("You lose" in ben.text)
    players = Accounts(arcade.data)
    assert [(it.wins, it.losses) for it in map(players.named, (winner, loser))] == [(1, 0), (0, 1)]
    for name in (winner, loser):
        (replay,) = (folder_of(arcade, name) / "replays").glob("*.tbr")
        assert "Verified" in arcade.host_runs("replay", replay, "--verify").stdout
    ann.send("r")
    ben.send("r")
    wait_on(everyone, lambda: "Rated " in ann.text and "against" in ann.text)


@pytest.mark.parametrize("answers", [True, False], ids=["probed", "silent terminal"])
def test_a_player_whose_link_is_dead_forfeits(arcade, answers):
    ann, ben = match_between(arcade, answers=answers)
    ben.signal(signal.SIGSTOP)
    ann.wait_for("ben has left the match", timeout=40)
    assert "You win" in ann.text
    assert Accounts(arcade.data).named("ben").losses == 1


def test_a_frozen_client_holds_its_own_game_and_nobody_elses(arcade):
    ann = scoring(arcade, "ann")
    ann.signal(signal.SIGSTOP)
    ben = scoring(arcade, "ben")
    serve_until([ben], lambda: "Game over" in ben.text or ben.send(" "))
    ann.signal(signal.SIGCONT)
    ann.wait_for("Resuming")
    assert "Game over" not in ann.text


def test_a_reconnect_picks_the_game_up_while_the_old_session_lingers(arcade):
    old = scoring(arcade, "ann")
    old.signal(signal.SIGSTOP)
    new = arcade.visit("ann")
    new.wait_for("Paused")
    assert SCORED.search(new.text) and "Classic · Extreme" in new.text
    old.signal(signal.SIGCONT)
    old.wait_for("continued in another window")
    new.send("q")
    new.wait_for_exit()
    arcade.visit("ann").wait_for("▸ Continue")  # it was left on purpose, so it is only offered


@pytest.mark.parametrize("ending", ["SIGTERM", "kill the server", "kill everything"])
def test_after_a_restart_the_game_goes_on(arcade, ending):
    ann = scoring(arcade, "ann")
    guest = arcade.visit("ben", "quest", key=False)
    guest.wait_for("Knight")
    saves, processes = folder_of(arcade, "ann") / "saves", arcade.descendants()
    ann.wait_for(lambda: any(read_save(path)[0].score for path in saves.glob("*.tbs")))
    if ending == "SIGTERM":
        arcade.process.terminate()
        ann.wait_for_exit()
        assert "Game saved" in ann.text and "The arcade is closing" in ann.text
        assert not (ann.mode(1049) or ann.mode(1003))
        assert arcade.process.wait(30) == 0
    else:
        arcade.kill(everything=ending == "kill everything")
    eventually(lambda: not any(map(is_running, processes)))
    arcade.start()
    assert not [*arcade.data.glob("guests/*")]
    again = arcade.visit("ann", "classic")
    again.wait_for("Paused")
    assert re.search(r"Score -?[1-9].*Extreme", again.text)


def test_the_quest_and_the_editor_work_and_show_no_path_of_the_hosts(arcade):
    ann = arcade.visit("ann", "quest")
    ann.wait_for("Knight")
    ann.send(ENTER)
    ann.wait_for(lambda: [*folder_of(arcade, "ann").glob("quests/*.json")])
    ann.close()
    back = arcade.visit("ann", "quest")
    back.wait_for("Knight")
    assert "Wizard" not in back.text  # her quest, and not the choice of a hero

    ben = at_start_screen(arcade, "ben")
    ben.send(RIGHT * 3 + DOWN + ENTER)
    ben.wait_for("my-levels")
    ben.send(" \x13")
    ben.wait_for(lambda: [*folder_of(arcade, "ben").glob("levels/*.txt")])
    ben.send("\x03")
    ben.wait_for_exit()
    assert "Saved levels/my-levels.txt" in ben.text
    assert arcade.folder.name.encode() not in ben.output + back.output
