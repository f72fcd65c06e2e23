"""One SSH connection: its login, and how long it may stay open without a visit."""

import asyncio
import ipaddress
import socket
from collections import Counter
from contextlib import suppress
from functools import partial
from time import monotonic

import asyncssh

from termbreak.arcade.admission import Admission, Client, Refusal
from termbreak.arcade.door import MEMBERS_ONLY
from termbreak.arcade.hub import Hub
from termbreak.arcade.log import log, log_fault
from termbreak.arcade.ssh.key_faults import note_key_faults
from termbreak.arcade.ssh.session import SshSession
from termbreak.arcade.supervisor import VisitSupervisor

DEAD_LINK_SECONDS = 60  # of silence, after which a connection is dropped
# Connections for each session that is allowed. The spare ones are logging in, or being refused.
CONNECTIONS_A_SESSION = 3
# A client shows a refusal reliably only after the key exchange. So this many connections past
# the limit are kept until then, for this long at most.
MOST_EXCESS, EXCESS_SECONDS = 10, 5
STRANGER_SECONDS = 20  # for a client that is no member to ask for something, once logged in
SPARE_CHANNELS = 2  # past the limit for one connection, so that a refusal can be shown
ANONYMOUS = "anonymous"  # the user name that needs no method of logging in
# Everyone gets it: a client with no way in goes as soon as it has heard which ways there are.
BANNER = f"termbreak arcade. Guests log in as {ANONYMOUS}, or with an empty password.\n"
CROWDED = "Too many connections. Please try later."


class SshConnection(asyncssh.SSHServer):
    """asyncssh's callbacks for one connection, from its first byte to its last."""

    def __init__(self, admission: Admission, hub: Hub, connected: list["SshConnection"]) -> None:
        self.client = Client("", "", "", "")
        self.heard_at = monotonic()
        self._admission = admission
        self._hub = hub
        self._connected = connected
        self._ssh: asyncssh.SSHServerConnection
        self._excess = False  # whether it is past the limit on connections
        self._offered = ""  # the key of the attempt that is under way
        self._key_fault = ""  # of the last key that was offered
        self._logged_in = self._turned_away = self._stranger = False
        self._channels = 0  # that are open, with a visit or without
        self._visits: set[VisitSupervisor] = set()
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        address = (conn.get_extra_info("peername") or ("0.0.0.0",))[0]
        self.client = Client(address, network_of(address), "", "")
        limits = self._admission.limits
        if self._admission.door.members_only and (rivals := self._rivals_for_a_place()):
            _drop_a_stranger(rivals)
        self._excess = bool(self._rivals_for_a_place())
        self._connected.append(self)
        if self._excess:
            kept = sum(other._excess for other in self._connected) <= MOST_EXCESS
            self._turn_away_in(EXCESS_SECONDS if kept else 0, CROWDED)
            return
        self._wait_for_a_visit(limits.login_seconds)
        self._note_when_heard()
        note_key_faults(conn, partial(setattr, self, "_key_fault"))
        # asyncssh would keep without end what a client that offers a huge window does not read.
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            with suppress(OSError):
                option = socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, DEAD_LINK_SECONDS * 1000
                conn.get_extra_info("socket").setsockopt(*option)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connected.remove(self)
        self._stop_timer()
        if self._turned_away:
            return
        if not self._logged_in:
            log("refused", self.client.address, f"no login: {exc or 'closed'}")
        elif isinstance(exc, asyncssh.ProtocolError):
            log("refused", self.client.address, self.client.key, str(exc))
        if exc and not isinstance(exc, (OSError, asyncssh.Error, UnicodeError)):
            log_fault("serving a connection", exc)  # asyncssh drops it, and says nothing

    def close(self) -> None:
        self._ssh.close()

    # Logging in. Anyone may; the question is only whether they have proved a key.

    def begin_auth(self, username: str) -> bool:
        """False lets the client in at once, as a guest."""
        self._offered = ""
        if self._excess:
            self._turn_away(CROWDED)
            return True
        if username == ANONYMOUS:
            return False
        if not self._admission.door.members_only:
            self._ssh.send_auth_banner(BANNER)
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def password_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Note the key as offered. asyncssh checks the signature afterwards."""
        self._offered = key.get_fingerprint("sha256")
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """Admit a guest, with no questions. Any key offered earlier was not proved."""
        self._offered = ""
        return True

    def validate_password(self, username: str, password: str) -> bool:
        """Admit a guest, whatever the password."""
        self._offered = ""
        return True

    def auth_completed(self) -> None:
        user = self._ssh.get_extra_info("username")
        key_fault = "" if self._offered else self._key_fault
        self.client = self.client._replace(user=user, key=self._offered, key_fault=key_fault)
        self._logged_in = True
        self._stranger = self._admission.door.is_stranger(self.client.key)
        if self._stranger:
            self._stop_timer()
            self._turn_away_in(STRANGER_SECONDS, MEMBERS_ONLY)

    # What it may ask for. asyncssh refuses whatever is not granted here.

    def session_requested(self) -> SshSession:
        most = self._admission.limits.per_connection
        if self._excess or self._channels >= most + SPARE_CHANNELS:
            reason = CROWDED if self._excess else _one_too_many(most)
            log("refused", self.client.address, self.client.key, reason)
            raise asyncssh.ChannelOpenError(asyncssh.OPEN_ADMINISTRATIVELY_PROHIBITED, reason)
        self._channels += 1
        supervise = partial(VisitSupervisor, self._admission, self._hub, self)
        return SshSession(supervise, self._note_channel_closed)

    def connection_requested(
        self, dest_host: str, dest_port: int, orig_host: str, orig_port: int
    ) -> bool:
        return self._refuse_forwarding()

    def server_requested(self, listen_host: str, listen_port: int) -> bool:
        return self._refuse_forwarding()

    def unix_connection_requested(self, dest_path: str) -> bool:
        return self._refuse_forwarding()

    def unix_server_requested(self, listen_path: str) -> bool:
        return self._refuse_forwarding()

    # What the supervisors of its visits call.

    def check_room(self) -> None:
        if len(self._visits) >= (most := self._admission.limits.per_connection):
            raise Refusal(_one_too_many(most))

    def note_visit(self, visit: VisitSupervisor, running: bool) -> None:
        self._visits = self._visits | {visit} if running else self._visits - {visit}
        self._stranger = False  # it has joined since it logged in
        self._stop_timer()
        if not self._visits and self in self._connected:
            # The client may still be handing the last of the scores to a pager.
            self._wait_for_a_visit(self._admission.limits.idle_seconds)

    def _rivals_for_a_place(self) -> list["SshConnection"]:
        """The connections that fill a limit which this one comes under; none if there is room."""
        limits = self._admission.limits
        others = [other for other in self._connected if not other._excess]
        neighbours = [other for other in others if other.client.network == self.client.network]
        if len(neighbours) >= CONNECTIONS_A_SESSION * limits.per_address:
            return neighbours
        return others if len(others) >= CONNECTIONS_A_SESSION * limits.sessions else []

    def _note_channel_closed(self) -> None:
        self._channels -= 1

    def _note_when_heard(self) -> None:
        """asyncssh does not report the answers to its keepalives, so its input is watched."""
        receive = self._ssh.data_received

        def note_and_receive(data: bytes, datatype: asyncssh.DataType = None) -> None:
            self.heard_at = monotonic()
            receive(data, datatype)

        self._ssh.data_received = note_and_receive  # type: ignore[method-assign]

    def _wait_for_a_visit(self, seconds: int) -> None:
        self._turn_away_in(seconds, f"Nothing was started within {seconds} seconds.")

    def _turn_away_in(self, seconds: int, reason: str) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._turn_away, reason)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _turn_away(self, reason: str) -> None:
        self._turned_away = True
        self._stop_timer()
        log("refused", self.client.address, self.client.key, reason)
        self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _refuse_forwarding(self) -> bool:
        log("refused", self.client.address, self.client.key, "forwarding")
        return False


def _drop_a_stranger(connections: list[SshConnection]) -> None:
    """Make room for one who may be a member, at the cost of the address with the most unknown."""
    unknown = [it for it in connections if it._stranger or not it._logged_in]
    counts = Counter(it.client.network for it in unknown)
    if unknown:
        oldest = max(unknown, key=lambda it: (counts[it.client.network], it._stranger))
        oldest._excess = True
        oldest._turn_away(CROWDED)


def _one_too_many(most: int) -> str:
    return f"One connection may have {most} here. Please close one."


def network_of(address: str) -> str:
    """What counts as one address for the limits: an IPv4 address, or an IPv6 /64."""
    host = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(host, ipaddress.IPv6Address) and not host.ipv4_mapped:
        return str(ipaddress.ip_network((host, 64), strict=False))
    return str(host)
