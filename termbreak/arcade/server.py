"""Opens an arcade, keeps it running, and closes it."""

import asyncio
import gc
import os
import shlex
import signal
import socket
from collections.abc import Awaitable, Callable
from pathlib import Path
from time import monotonic
from typing import Any

import asyncssh

from termbreak.arcade.admission import Admission
from termbreak.arcade.connected_visit import KEEPALIVE_SECONDS
from termbreak.arcade.cores import core_times
from termbreak.arcade.descriptors import fit_open_files
from termbreak.arcade.frame_rate import LOOK_SECONDS, FrameRate
from termbreak.arcade.guests import Guests
from termbreak.arcade.host.commands import HostCommands
from termbreak.arcade.host.listener import taking_commands
from termbreak.arcade.host.lock import sole_use_of
from termbreak.arcade.host.stopping import Stopping
from termbreak.arcade.host.welcome import Welcome
from termbreak.arcade.hub import Hub
from termbreak.arcade.limits import Limits
from termbreak.arcade.log import log, log_fault, surviving
from termbreak.arcade.output import announce, relayed_log
from termbreak.arcade.process.forks import run_forked
from termbreak.arcade.process.visit_process import GRACE_SECONDS
from termbreak.arcade.score_cache import ScoreCache, read_whole
from termbreak.arcade.ssh import key_faults, variables
from termbreak.arcade.ssh.connection import DEAD_LINK_SECONDS, SshConnection
from termbreak.arcade.ssh.host_key import KEY_SIZE_LIMIT, host_keys
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.arcade.board_replays import trim_and_measure
from termbreak.storage.files import read_bytes

TICK_SECONDS = 0.2
RETRY_SECONDS = 5
DISK_SECONDS = 60  # between measurements
REPLAYS_SHARE = 0.25  # of the disk limit, past which replays that are in no table go
SIGNAL_STOP_SECONDS = 60  # systemd kills a service after 90
DISCONNECT_SECONDS = 2  # for clients to read the closing message and disconnect
# The client chooses. Most would choose ChaCha20, which costs asyncssh twice as much.
CIPHERS = ("aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes256-ctr", "aes128-ctr")
KEY_EXCHANGES = "-diffie-hellman-*,rsa*"  # one of these would hold up everyone's frames


class CannotServe(Exception):
    """The server cannot start. The message is for the host."""


def serve(arcade: Path, host: str, port: int, limits: Limits, members_only: bool) -> None:
    """Run an arcade until `serve stop`, SIGTERM or Ctrl-C."""
    arcade = arcade.resolve()
    with relayed_log(), sole_use_of(arcade):
        os.chdir("/")  # each new process enters this folder, so it must be one that stays
        os.environ["HOME"] = str(arcade)  # asyncssh needs one, which a service may lack
        asyncio.run(Arcade(arcade, fit_open_files(limits), members_only).run(host, port))


class Arcade:
    """The running server: its SSH listener and its periodic jobs."""

    def __init__(self, folder: Path, limits: Limits, members_only: bool) -> None:
        self._folder = folder
        self._limits = limits
        self._keys = host_keys(folder)
        players = Accounts(folder)
        guests = Guests(folder, secret=read_bytes(folder / "host_key", KEY_SIZE_LIMIT))
        self._score_cache = ScoreCache(folder)
        self._hub = Hub(players, self._score_cache, limits.idle_seconds)
        self._admission = Admission(folder, limits, players, guests, self._hub, members_only)
        self._admission.log_problems()
        self._stopping = Stopping(self._hub, self._admission)
        self._commands = HostCommands(self._hub, self._admission, players, self._stopping)
        self._welcome = Welcome(folder)
        self._signalled = False
        self._connected: list[SshConnection] = []

    async def run(self, host: str, port: int) -> None:
        asyncio.get_running_loop().set_exception_handler(_log_loop_fault)
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:  # as SIGHUP is under nohup
                asyncio.get_running_loop().add_signal_handler(number, self._stop_for_signal)
        if not await self._read_board():  # which also starts the process that visits come from
            raise CannotServe("cannot start a process")
        await self._measure_disk()
        listener = await self._listen(host, port)
        gc.freeze()  # what is loaded stays, so the collector need never look at it
        gc.set_threshold(700)  # as usual: each connection leaves cycles behind
        jobs = (
            self._update_visits,
            self._follow_board,
            self._follow_shelf,
            self._follow_disk,
            self._follow_load,
            self._keep_accounts,
        )
        tasks = [asyncio.ensure_future(_keep_running(job)) for job in jobs]
        async with taking_commands(self._folder, self._commands):
            announce(self._opening_message(host, listener.get_port()))
            while not self._stopping.is_over(monotonic()):
                await asyncio.sleep(TICK_SECONDS)
            listener.close()
            await self._close()
        for task in tasks:
            task.cancel()

    def _stop_for_signal(self) -> None:
        if self._signalled:
            self._stopping.begin(monotonic(), 0)
        elif self._stopping.begin(monotonic(), SIGNAL_STOP_SECONDS):
            log("stopping", "at once after a second Ctrl-C or SIGTERM")
        self._signalled = True

    async def _listen(self, host: str, port: int) -> asyncssh.SSHAcceptor:
        try:
            return await asyncssh.listen(
                host,
                port,
                server_factory=lambda: SshConnection(self._admission, self._hub, self._connected),
                server_host_keys=self._keys,
                encoding=None,
                line_editor=False,
                agent_forwarding=False,
                gss_host=None,
                x509_trusted_certs=None,
                compression_algs=None,
                encryption_algs=CIPHERS,
                kex_algs=KEY_EXCHANGES,
                pubkey_signature_algs=key_faults.ANNOUNCED,
                accept_env=variables.ACCEPTED,
                # `SshConnection` has its own limits, which say why and are logged.
                login_timeout=0,
                max_startups=None,
                max_auth_tries=None,
                max_sessions=None,
                keepalive_interval=KEEPALIVE_SECONDS,
                keepalive_count_max=DEAD_LINK_SECONDS // KEEPALIVE_SECONDS,
                window=65_536,
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            why = os.strerror(number) if number > 0 else "no such address"
            raise CannotServe(f"cannot listen on {host} port {port}: {why}") from error

    def _opening_message(self, host: str, port: int) -> str:
        name = socket.gethostname() if host in ("0.0.0.0", "::", "") else host
        usual, *others = (key.get_fingerprint("sha256") for key in self._keys)
        lines = [
            "The arcade is open. To play:",
            f"  ssh {'' if port == 22 else f'-p {port} '}{name}",
            f"Host key: {usual}",
            *(f"  or, for clients without Ed25519: {other}" for other in others),
            f"Files: {self._folder}",
        ]
        if self._admission.door.members_only:
            lines.append("It is for members only. To invite one:")
            lines.append(f"  termbreak serve invite --data-dir {shlex.quote(str(self._folder))}")
        if host in ("127.0.0.1", "::1", "localhost"):
            lines.append("Only this machine can reach it; --host 0.0.0.0 lets others in.")
        return "\n".join(lines)

    async def _update_visits(self) -> None:
        while True:
            with surviving("looking for bans"):
                self._admission.apply_host_changes()
            with surviving("updating the lobby"):
                self._hub.welcome = self._welcome.text()
                self._hub.tick(monotonic())
            with surviving("stopping"):
                self._stopping.tick(monotonic())
            await asyncio.sleep(TICK_SECONDS)

    async def _follow_board(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            if self._score_cache.unwritten:
                await asyncio.to_thread(self._score_cache.write_unwritten)
            up_to_date = self._score_cache.catch_up()
            if up_to_date and self._score_cache.unchecked:
                up_to_date = await asyncio.to_thread(self._score_cache.check)
            if not (up_to_date or await self._read_board()):
                await asyncio.sleep(RETRY_SECONDS)

    async def _follow_shelf(self) -> None:
        await self._hub.shelf.follow(self._folder)

    async def _follow_disk(self) -> None:
        while True:
            await asyncio.sleep(DISK_SECONDS)
            await self._measure_disk()

    async def _follow_load(self) -> None:
        hub, rate = self._hub, FrameRate()
        while True:
            now = monotonic()
            moving = [who for who in hub.present if now < who.frames_reported_at + 2 * LOOK_SECONDS]
            rate.look(now, [who.frames_missed for who in moving], core_times())
            if rate.ticks_a_frame != hub.ticks_a_frame:
                hub.ticks_a_frame = rate.ticks_a_frame
                frames = TICKS_PER_SECOND // rate.ticks_a_frame
                log("load", f"{frames} frames a second, with {len(moving)} pictures moving")
            await asyncio.sleep(LOOK_SECONDS)

    async def _keep_accounts(self) -> None:
        await self._admission.upkeep.keep_accounts(run_forked, self._score_cache.catch_up)

    async def _read_board(self) -> bool:
        if reading := await run_forked(read_whole, self._folder):
            self._score_cache.adopt(reading)
        return bool(reading)

    async def _measure_disk(self) -> None:
        for_replays = int(self._limits.disk_mb * 1_000_000 * REPLAYS_SHARE)
        if (used := await run_forked(trim_and_measure, self._folder, for_replays)) is not None:
            full = used > self._limits.disk_mb * 1_000_000
            if full and not self._hub.disk_full:
                log("problem", f"{self._folder} holds more than {self._limits.disk_mb} MB")
            self._hub.disk_full = full

    async def _close(self) -> None:
        log("closing")
        self._admission.close()
        await _until(lambda: not self._hub.present, GRACE_SECONDS + 1)
        await _until(lambda: not self._connected, DISCONNECT_SECONDS)
        for login in [*self._connected]:
            login.close()


async def _keep_running(job: Callable[[], Awaitable[None]]) -> None:
    """Run an endless job, and start it again after a fault."""
    while True:
        with surviving(job.__name__.strip("_").replace("_", " ")):
            await job()
        await asyncio.sleep(RETRY_SECONDS)


def _log_loop_fault(_loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Log a callback's exception, or a connection that could not be accepted."""
    if error := context.get("exception"):
        log_fault("serving", error)
    else:
        log("problem", context["message"])


async def _until(condition: Callable[[], bool], seconds: float) -> None:
    deadline = monotonic() + seconds
    while not condition() and monotonic() < deadline:
        await asyncio.sleep(0.02)
