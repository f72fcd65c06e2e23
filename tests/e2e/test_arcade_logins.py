"""Clients and links of every kind get in, or are told why not."""

import asyncio
import re
import signal
import subprocess

import asyncssh
import pyte
import pytest

from termbreak.arcade.limits import Limits
from tests.e2e.arcade import at_start_screen, scoring, wait_on
from tests.e2e.arcade_steps import waiting_connections
from tests.e2e.harness import CTRL_C, ENTER, PATIENCE, RIGHT
from tests.waiting import eventually

GUEST = re.compile(r"guest-\d+ · only your scores are kept")
QUICK_FORFEIT = "import termbreak.session.arcade.messages as m; m.FORFEIT_SECONDS = 5"


def with_library_client(arcade, use, **options):
    """For what OpenSSH cannot be made to send."""

    async def connect():
        settings = {"known_hosts": None, "client_keys": None, "config": None, "agent_path": None}
        settings |= {"username": "anonymous", **options}
        async with asyncssh.connect("127.0.0.1", arcade.port, **settings) as connection:
            return await asyncio.wait_for(use(connection), PATIENCE)

    return asyncio.run(connect())


def test_clients_that_are_still_logging_in_keep_nobody_out(arcade):
    with waiting_connections(arcade, 28):
        assert arcade.run("ann", "scores").returncode == 0
    assert Limits().login_seconds == 120  # as sshd gives


def test_past_the_limit_on_connections_ssh_shows_why(open_arcade):
    arcade = open_arcade(**{"per-address": 1})
    with waiting_connections(arcade, 3):
        for user in ("ann", "anonymous"):
            assert "Too many connections" in arcade.run(user, "scores").stderr
    assert arcade.logged("Too many connections", 2)


def test_a_keyless_batch_client_is_told_a_way_in_that_works(arcade):
    batch = {"key": False, "options": ["-o", "BatchMode=yes"]}
    assert "log in as anonymous" in arcade.run("ann", "scores", **batch).stderr
    assert arcade.logged("no login")
    answer = arcade.run("anonymous", "scores", **batch)
    assert (answer.returncode, answer.stdout, answer.stderr) == (0, "No scores yet.\n", "")


def test_a_password_makes_a_guest_even_after_a_key_was_offered(arcade):
    at_start_screen(arcade, "ann")
    public = arcade.folder / "only.pub"
    public.write_bytes(arcade.key("ann").with_suffix(".pub").read_bytes())
    public.chmod(0o600)
    visit = arcade.visit("ann", key=public, options=["-o", "KbdInteractiveAuthentication=no"])
    visit.wait_for("password:")
    assert "empty password" in visit.text
    visit.send(ENTER)
    visit.wait_for(GUEST)


def test_a_client_without_ed25519_gets_in(arcade):
    fips = ["-o", "HostKeyAlgorithms=ecdsa-sha2-nistp256", "-o", "KexAlgorithms=ecdh-sha2-nistp256"]
    assert arcade.run("ann", "scores", key=False, options=fips).returncode == 0
    listed = subprocess.check_output(["ssh-keygen", "-lf", arcade.data / "host_key_ecdsa"])
    assert listed.split()[1].decode() in arcade.said


def test_a_session_past_the_spare_ones_is_told_why_and_logged(open_arcade):
    async def open_four(connection):
        for _ in range(3):
            channel = asyncssh.SSHClientChannel(
                connection, asyncio.get_running_loop(), "strict", None, "strict", 65536, 32768
            )
            await channel._open(b"session")
        await connection.run("scores")

    arcade = open_arcade(**{"per-connection": 1})
    with pytest.raises(asyncssh.ChannelOpenError, match="One connection may have 1"):
        with_library_client(arcade, open_four)
    assert arcade.logged("One connection may have 1")


def test_a_command_that_is_not_utf8_is_logged(arcade):
    assert arcade.run("ann", b"caf\xe9").returncode == 255
    assert arcade.logged("started nothing")


def test_a_side_of_zero_is_ignored_and_a_huge_one_is_cut(open_arcade):
    async def resize(connection):
        game = await connection.create_process("quest", term_type="vt100", term_size=(100, 30))
        screen = pyte.Screen(100, 120)
        stream = pyte.Stream(screen)

        async def until(text):
            while text not in "".join(screen.display):
                stream.feed(await game.stdout.read(65_536))

        await until("Knight")
        for sizes, shown in (
            ([(0, 0), (40, 0)], "40x30"),
            ([(0, 10)], "40x10"),
            ([(1, 1), (50, 2**32 - 1)], "50x120"),
        ):
            for size in sizes:
                game.change_terminal_size(*size)
            await until(shown)

    with_library_client(open_arcade(), resize)


def test_a_link_dropped_at_any_moment_costs_a_line_or_two(open_arcade):
    arcade = open_arcade(**{"per-address": 40})
    for milliseconds in range(0, 60, 3):

        async def drop(connection, delay=milliseconds / 1000):
            await connection.create_process("classic", term_type="xterm")
            await asyncio.sleep(delay)
            connection.abort()

        with_library_client(arcade, drop)
    assert arcade.logged(" exit ", 20) and len(arcade.log.splitlines()) == 40
    eventually(lambda: not arcade.visits() and not [*arcade.data.glob("guests/*")])


@pytest.mark.parametrize("answers", [True, False], ids=["probed", "silent terminal"])
def test_a_link_that_stalls_in_a_match_comes_back_to_the_forfeit(open_arcade, answers):
    arcade = open_arcade(patch=QUICK_FORFEIT)
    ann, ben = arcade.visit("ann", "versus"), arcade.visit("ben", "versus", answers=answers)
    wait_on([ann, ben], lambda: "Rounds" in ann.text and "Rounds" in ben.text)
    ben.signal(signal.SIGSTOP)
    ann.wait_for("ben has left the match")
    ben.signal(signal.SIGCONT)
    ben.wait_for("Your link was dead for 5 seconds")
    ben.send(CTRL_C)
    ben.wait_for_exit()
    assert not ben.mode(1049) and "link lost" not in arcade.log


def test_a_link_that_stays_silent_is_dropped_in_the_end(open_arcade):
    arcade = open_arcade(
        patch="import termbreak.arcade.ssh.connection as m; m.DEAD_LINK_SECONDS = 2"
    )
    scoring(arcade, "ann").signal(signal.SIGSTOP)
    assert arcade.logged("link lost: Client not responding")


def test_nobody_is_paired_with_a_link_that_has_just_frozen(arcade):
    old = arcade.visit("wren", "versus")
    old.wait_for("Waiting for someone")
    old.signal(signal.SIGSTOP)
    new = arcade.visit("wren", "versus")
    new.wait_for("Waiting for someone")
    ben = arcade.visit("ben", "versus")
    wait_on([new, ben], lambda: "against" in new.text)
    assert "wren  against  ben" in new.text


def test_an_idle_watcher_is_warned_and_a_key_keeps_the_place(open_arcade):
    watcher = open_arcade(**{"idle-seconds": 6}).visit("ann", "watch")
    watcher.wait_for("Still there?")
    watcher.send(RIGHT)
    watcher.wait_until_gone("Still there?")
    watcher.wait_for("Still there?")
