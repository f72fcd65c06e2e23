"""The host's commands to a real server, with visitors on the real OpenSSH client."""

import json
import os
import subprocess
from pathlib import Path

from termbreak.arcade.process.priority import NICENESS
from tests.e2e.arcade import at_start_screen, is_running, scoring, wait_on
from tests.e2e.harness import PATIENCE, environment, termbreak_command
from tests.waiting import eventually


def host(arcade, *words):
    done = arcade.host_runs("serve", *words)
    assert done.returncode == 0, done.stderr
    return done.stdout


def paused_guest(arcade):
    guest = arcade.visit("ben", "classic", key=False)
    guest.wait_for("Ready")
    guest.send("p")
    guest.wait_for("Paused")
    return guest


def test_the_host_sees_greets_renames_and_kicks(arcade):
    ann = at_start_screen(arcade, "ann")
    (arcade.data / "welcome.txt").write_text("Club night is Friday\n")
    ann.wait_for("Club night is Friday")
    host(arcade, "say", "Final", "at 8")
    ann.wait_for("Host: Final at 8")
    host(arcade, "rename", "ann", "anna")
    ann.wait_for("anna · ")
    assert [it["name"] for it in json.loads(host(arcade, "status", "--json"))["visitors"]] == [
        "anna"
    ]
    assert "anna  Choosing a game" in host(arcade, "status")
    cat = scoring(arcade, "cat")
    host(arcade, "kick", "cat")
    cat.wait_for_exit()
    assert "Game saved" in cat.text and "The host has ended your visit" in cat.text


def test_a_visit_lacks_the_socket_and_waits_behind_the_server(arcade):
    at_start_screen(arcade, "ann")
    (visit,) = arcade.visits()

    def sockets(pid):
        return {os.readlink(path) for path in Path(f"/proc/{pid}/fd").iterdir()}

    rows = [line.split() for line in Path("/proc/net/unix").read_text().splitlines()]
    control = {f"socket:[{row[6]}]" for row in rows if row[-1] == "control.sock"}
    assert control & sockets(arcade.process.pid) and not control & sockets(visit)
    niceness = min(os.nice(0) + NICENESS, 19)
    assert os.getpriority(os.PRIO_PROCESS, visit) == niceness
    if os.access(group := Path(f"/proc/{visit}/autogroup"), os.W_OK):
        eventually(lambda: group.read_text().endswith(f"nice {niceness}\n"))


def test_stop_saves_a_player_waits_for_a_guest_and_returns_with_the_server(arcade):
    guest, ann = paused_guest(arcade), scoring(arcade, "ann")
    ann.send("p")
    command, env = [*termbreak_command(), "serve", "stop"], environment(arcade.data)
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as stop:
        wait_on([ann, guest], lambda: "3 minutes to finish" in guest.text)
        ann.wait_for_exit()
        assert "Game saved" in ann.text and "closing" in ann.text
        assert "closing" in arcade.run("cat", "scores").stderr and stop.poll() is None
        guest.close()
        assert stop.wait(PATIENCE) == 0 and "has stopped" in stop.stdout.read()
    assert arcade.process.wait(PATIENCE) == 0 and not is_running(arcade.process.pid)
    assert not (arcade.data / "control.sock").exists()


def test_a_second_signal_stops_it_at_once(arcade):
    guest = paused_guest(arcade)
    arcade.process.terminate()
    guest.wait_for("60 seconds to finish")
    arcade.process.terminate()
    guest.wait_for_exit()
    assert "The arcade is closing" in guest.text and arcade.process.wait(PATIENCE) == 0
    assert "within 0 s" in arcade.log


def test_a_watcher_gives_way_and_a_copy_of_the_live_folder_restores(open_arcade):
    arcade = open_arcade(sessions=1)
    watcher = arcade.visit("ann", "watch")
    watcher.wait_for("Nobody is playing")
    eventually(lambda: "Watching" in host(arcade, "status"))
    at_start_screen(arcade, "ben")
    watcher.wait_for_exit()
    assert "someone who wants to play" in " ".join(watcher.text.split())
    copy = arcade.folder / "arcade.tgz"
    pack = ["tar", "-czf", copy, "--exclude=control.sock", "-C", arcade.data, "."]
    eventually(lambda: subprocess.run(pack).returncode == 0)
    arcade.kill()
    arcade.data.rename(arcade.folder / "lost")
    arcade.data.mkdir()
    subprocess.run(["tar", "-xzf", copy, "-C", arcade.data], check=True)
    arcade.start()
    arcade.visit("other", key="ben").wait_for("ben · ")
