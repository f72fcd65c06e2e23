"""What an arcade refuses, and how it says so, through the real OpenSSH client."""

import os
import re
import signal
import socket
import subprocess
from pathlib import Path

import pytest

from termbreak.storage.arcade.accounts import Accounts
from tests.e2e.arcade import at_start_screen, folder_of, is_running, scoring, wait_on
from tests.e2e.harness import CTRL_L, CTRL_Z, PATIENCE, RIGHT, environment
from tests.waiting import eventually


def proc(pid, file, field):
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{pid}/{file}").read_text())[1])


def test_anything_else_gets_the_usage(arcade):
    marker = arcade.folder / "marker"
    commands = [f"touch {marker}", "sh", "--help", "classic --level /etc/passwd", "scores; id"]
    for command in [*commands, "scores --data-dir /", "classic impossible", "watch \x1b[2J"]:
        answer = arcade.run("ann", command)
        assert (answer.returncode, answer.stdout) == (2, "") and "\nusage:" in answer.stderr
    without_terminal = arcade.run("ann", "classic")
    assert without_terminal.returncode == 1 and "ssh -t" in without_terminal.stderr
    assert arcade.logged(" refused ", 9)
    log = arcade.log.splitlines()
    assert len(log) == 9 and all(" refused " in line and line.isprintable() for line in log)
    assert not marker.exists() and not (arcade.data / "players").exists()


def test_there_is_no_sftp_and_no_forwarding(arcade):
    assert "subsystem request failed" in arcade.run("ann", "sftp", options=["-s"]).stderr
    with socket.create_server(("127.0.0.1", 0)) as target:
        place = f"127.0.0.1:{target.getsockname()[1]}"
        strict = ["-o", "ExitOnForwardFailure=yes", "-N"]
        for options in (["-W", place], [*strict, "-R", f"127.0.0.1:0:{place}"]):
            assert arcade.run("ann", options=options).returncode == 255
        target.setblocking(False)
        with pytest.raises(BlockingIOError):
            target.accept()
    assert arcade.logged("forwarding", 2) and " login " not in arcade.log


def test_of_the_clients_variables_only_those_of_the_terminal_count(arcade):
    elsewhere = arcade.folder / "elsewhere"
    sent = f"SetEnv=TERMBREAK_DATA_DIR={elsewhere} TERMBREAK_SCORES={elsewhere} LANG=C NO_COLOR=1"
    game = scoring(arcade, "ann", options=["-o", sent], env={"TERM": "../../x"})
    game.send("q")
    game.wait_for_exit()
    assert b"38;5" not in game.output and game.output.isascii()
    assert [*folder_of(arcade, "ann").glob("saves/*.tbs")] and not elsewhere.exists()
    unable = arcade.visit("ann", env={"TERM": "dumb"})
    assert unable.wait_for_exit() == 1 and "a terminal of type dumb" in unable.text


def test_a_user_name_becomes_a_plain_name_and_never_a_guests(arcade):
    arcade.visit("guest-12345", key="one").wait_for("Name  player_")
    arcade.visit("zoë李[31m", key="two").wait_for("Name  zo31m_")


def test_ctrl_z_only_pauses(arcade):
    game = scoring(arcade, "ann")
    game.send(CTRL_Z)
    game.wait_for("Paused")
    assert game.output.count(b"\x1b[?1049h") == 1


def test_a_crash_gives_the_terminal_back_and_touches_nobody_else(arcade):
    ann = scoring(arcade, "ann")
    (visit,) = arcade.visits()
    ben = at_start_screen(arcade, "ben")
    os.kill(visit, signal.SIGKILL)
    assert ann.wait_for_exit() == 1 and "stopped by a fault" in ann.text
    assert not any(map(ann.mode, (1049, 1003, 2004))) and not ann.screen.cursor.hidden
    ben.wait_for("Nobody else is here")
    assert arcade.logged("crashed with status -9")


def test_games_outlive_the_process_that_forked_them(arcade):
    ann = scoring(arcade, "ann")
    ann.send("p")
    (visit,) = arcade.visits()
    forker = proc(visit, "status", "PPid")
    os.kill(forker, signal.SIGKILL)
    eventually(lambda: not is_running(forker))
    scoring(arcade, "ben")
    ann.send("q")
    assert ann.wait_for_exit() == 0 and "Game saved" in ann.text and "crashed" not in arcade.log


def test_scores_wait_for_a_slow_reader(open_arcade, tmp_path):
    (tmp_path / "arcade").mkdir()
    lines = (f"1  2026-01-01  mode{n}  hard  bot\n" for n in range(3000))
    (tmp_path / "arcade" / "scores.txt").write_text("".join(lines))
    arcade = open_arcade(**{"login-seconds": 3})
    with subprocess.Popen(arcade.ssh("ann", "scores"), stdout=subprocess.PIPE) as pager:
        eventually(lambda: " exit " in arcade.log)
        arcade.run("ben", options=["-N"])  # which lasts as long as a login may
        assert pager.stdout.read().count(b" bot") == 3000 and pager.wait() == 0


@pytest.mark.parametrize(
    ("limit", "refusal"), [("sessions", "The arcade is full"), ("per-address", "One address may")]
)
def test_past_a_limit_on_sessions_the_next_is_told_and_later_let_in(open_arcade, limit, refusal):
    arcade = open_arcade(**{limit: 1})
    ann, ben = at_start_screen(arcade, "ann"), arcade.visit("ben")
    assert ben.wait_for_exit() == 1 and refusal in ben.text and arcade.logged(refusal)
    ann.send("q")
    ann.wait_for_exit()
    at_start_screen(arcade, "ben")


def test_one_connection_has_only_so_many_sessions(open_arcade):
    arcade = open_arcade(**{"per-connection": 1})
    shared = ["-S", "mux"]  # in the working folder, since a socket's path must be short
    at_start_screen(arcade, "ann", options=["-M", *shared])
    assert "One connection may have 1" in arcade.run("ann", "scores", options=shared).stderr


def test_connections_that_start_nothing_are_limited_and_then_closed(open_arcade):
    arcade = open_arcade(**{"login-seconds": 4, "per-address": 1})
    silent = [socket.create_connection(("127.0.0.1", arcade.port), PATIENCE) for _ in range(4)]
    heard = []
    for connection in silent:
        with connection, connection.makefile("rb") as stream:
            heard.append(stream.read())
    assert [b"Nothing was started within 4 seconds" in it for it in heard] == [True] * 3 + [False]
    assert b"Too many connections" in heard[3]
    assert "Nothing was started" in arcade.run("ann", options=["-N"]).stderr


def test_idleness_is_judged_by_keys_and_not_by_frames_or_replies(open_arcade):
    arcade = open_arcade(**{"idle-seconds": 4})
    busy = arcade.visit("ann", "quest")
    busy.wait_for("Knight")
    idle = arcade.visit("ben", "classic")
    wait_on([idle, busy], lambda: busy.send(RIGHT) or idle.process.poll() is not None)
    idle.wait_for_exit()
    assert "Game saved" in idle.text and "No key was pressed" in idle.text
    assert busy.process.poll() is None and not re.search("exit .* ann ", arcade.log)


def test_a_huge_window_gets_a_picture_of_the_stated_size(open_arcade):
    game = open_arcade(columns=100, lines=30).visit("ann", "classic", size=(250, 70))
    game.wait_for("scores")
    assert max(map(len, game.lines)) <= 100 and not any(game.lines[30:])
    game.send("q")
    game.wait_for("larger than the 100x30")


def test_a_flood_of_input_ends_the_visit_with_the_game_saved(open_arcade):
    arcade = open_arcade(**{"input-bytes": 100})
    game = scoring(arcade, "ann")
    game.send("x" * 4000)
    game.wait_for("more input than the 100 bytes a second")
    assert [*folder_of(arcade, "ann").glob("saves/*.tbs")]


def test_a_client_that_stops_reading_costs_the_server_nothing_and_can_go_on(arcade):
    """Its terminal answers no probes, so only the full buffers can hold the game back."""
    command = arcade.ssh("ann", "quest", options=["-tt"])
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment(arcade.data), bufsize=0, **pipes) as stuck:
        try:
            (visit,) = eventually(arcade.visits)
            before, written = proc(arcade.process.pid, "status", "VmRSS"), [0]

            def held_back():
                stuck.stdin.write(CTRL_L.encode())
                written.append(proc(visit, "io", "wchar"))
                return written[-1] > 1_000_000 and written[-1] == written[-200:][0]

            eventually(held_back, patience=60)
            assert written[-1] < 3_000_000  # OpenSSH's window is 1 or 2 MB
            assert proc(arcade.process.pid, "status", "VmRSS") < before + 3000
            scoring(arcade, "ben")
            eventually(
                lambda: stuck.stdout.read(65536) and proc(visit, "io", "wchar") > written[-1]
            )
        finally:
            stuck.kill()


def test_a_player_with_a_full_allowance_still_has_their_game_saved(open_arcade):
    arcade = open_arcade(**{"player-mb": 1})
    at_start_screen(arcade, "ann").close()
    (folder_of(arcade, "ann") / "ballast").write_bytes(bytes(1_200_000))
    game = scoring(arcade, "ann")
    game.send("q")
    game.wait_for_exit()
    assert "Game saved" in game.text and [*folder_of(arcade, "ann").glob("saves/*.tbs")]


def test_a_full_arcade_takes_no_new_key_but_still_a_guest(open_arcade, tmp_path):
    (tmp_path / "arcade").mkdir()
    (tmp_path / "arcade" / "ballast").write_bytes(bytes(1_200_000))
    arcade = open_arcade(**{"disk-mb": 1})
    arcade.visit("ann").wait_for("disk is full, so it takes no new players")
    scoring(arcade, "ann", key=False)


def test_the_host_bans_a_key_and_removes_a_score_while_it_runs(arcade):
    lines = [
        f"{n}  2026-01-01  classic  hard  {name}\n" for n, name in enumerate(["ann", "ben"] * 2)
    ]
    (arcade.data / "scores.txt").write_text("".join(lines))

    def board():
        return re.findall(r"(\d)  2026-01-01  (\w+)", arcade.run("cat", "scores").stdout)

    eventually(lambda: board() == [("3", "ben"), ("2", "ann")])
    assert arcade.host_runs("serve", "remove", "BEN", "3").returncode == 0
    eventually(lambda: board() == [("2", "ann"), ("1", "ben")])

    ann = at_start_screen(arcade, "ann")
    assert Accounts(arcade.data).named("ann").key in arcade.host_runs("serve", "ban", "ann").stdout
    ann.wait_for("This key is banned")
    assert "banned" in arcade.run("another-name", "scores", key="ann").stderr
    assert arcade.host_runs("serve", "unban", "ann").returncode == 0
    arcade.visit("ann").wait_for("ann · 0 won")
