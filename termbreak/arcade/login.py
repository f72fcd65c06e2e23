"""One SSH connection: who is at its far end, and how long it may stay without a visit."""

import asyncio
import ipaddress
import socket
from contextlib import suppress

import asyncssh

from termbreak.arcade.channel import Channel
from termbreak.arcade.hub import Hub
from termbreak.arcade.log import log
from termbreak.arcade.reception import Caller, Reception, Refusal
from termbreak.session.arcade.messages import FORFEIT_SECONDS

KEEPALIVE = 15, 3  # seconds between questions, and how many may go unanswered
KEEPALIVE_IN_A_MATCH = 1, FORFEIT_SECONDS
# Connections for each session that is allowed. The spare ones are logging in, or being told no.
CONNECTIONS_A_SESSION = 3
_UNREAD_MILLISECONDS = 60_000


class Login(asyncssh.SSHServer):
    def __init__(self, reception: Reception, hub: Hub, connected: list["Login"]) -> None:
        self.caller = Caller("", "", "", "")
        self._reception = reception
        self._hub = hub
        self._connected = connected
        self._ssh: asyncssh.SSHServerConnection
        self._offered = ""  # the key of the attempt that is under way
        self._outcome = ""  # "logged in", or why it was turned away
        self._visits: set[Channel] = set()
        self._in_matches: set[Channel] = set()
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh = conn
        address = (conn.get_extra_info("peername") or ("0.0.0.0",))[0]
        self.caller = Caller(address, network_of(address), "", "")
        limits, others = self._reception.limits, self._connected
        neighbours = sum(other.caller.network == self.caller.network for other in others)
        crowded = (
            len(others) >= CONNECTIONS_A_SESSION * limits.sessions
            or neighbours >= CONNECTIONS_A_SESSION * limits.per_address
        )
        others.append(self)
        if crowded:
            # Once asyncssh has greeted the client, which can then be told.
            reason = "Too many connections. Please try later."
            self._timer = asyncio.get_running_loop().call_later(0, self._turn_away, reason)
            return
        self._wait_for_a_visit(limits.login_seconds)
        # asyncssh would keep without end what a client that offers a huge window does not read.
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            with suppress(OSError):
                option = socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS
                conn.get_extra_info("socket").setsockopt(*option)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connected.remove(self)
        self._stop_timer()
        if not self._outcome:
            log("refused", self.caller.address, f"no login: {exc or 'closed'}")

    def close(self) -> None:
        self._ssh.close()

    # Logging in. Anyone may; the question is only whether they have proved a key.

    def begin_auth(self, username: str) -> bool:
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def kbdint_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """This comes before any signature is checked, so the key is only offered."""
        self._offered = key.get_fingerprint("sha256")
        return True

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        """A guest, who is asked nothing, and who has not proved whatever key they offered."""
        self._offered = ""
        return True

    def auth_completed(self) -> None:
        user = self._ssh.get_extra_info("username")
        self.caller = self.caller._replace(user=user, key=self._offered)
        self._outcome = "logged in"

    # What it may ask for. asyncssh refuses whatever is not granted here.

    def session_requested(self) -> Channel:
        return Channel(self, self._reception, self._hub)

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

    # For its channels.

    def check_room(self) -> None:
        if len(self._visits) >= (most := self._reception.limits.per_connection):
            raise Refusal(f"One connection may have {most} here. Please close one.")

    def mind_link(self, channel: Channel, closely: bool) -> None:
        """For a terminal that answers no probes, this is the only sign of a dead link."""
        self._in_matches = self._in_matches | {channel} if closely else self._in_matches - {channel}
        if self in self._connected:
            self._ssh.set_keepalive(*(KEEPALIVE_IN_A_MATCH if self._in_matches else KEEPALIVE))

    def note_visit(self, channel: Channel, running: bool) -> None:
        self._visits = self._visits | {channel} if running else self._visits - {channel}
        self._stop_timer()
        if not self._visits and self in self._connected:
            # The client may still be handing the last of the scores to a pager.
            self._wait_for_a_visit(self._reception.limits.idle_seconds)

    def _wait_for_a_visit(self, seconds: int) -> None:
        reason = f"Nothing was started within {seconds} seconds."
        self._timer = asyncio.get_running_loop().call_later(seconds, self._turn_away, reason)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _turn_away(self, reason: str) -> None:
        self._outcome = reason
        log("refused", self.caller.address, self.caller.key, reason)
        self._ssh.disconnect(asyncssh.DISC_BY_APPLICATION, reason)

    def _refuse_forwarding(self) -> bool:
        log("refused", self.caller.address, self.caller.key, "forwarding")
        return False


def network_of(address: str) -> str:
    """One IPv6 customer has a whole /64."""
    host = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(host, ipaddress.IPv6Address) and not host.ipv4_mapped:
        return str(ipaddress.ip_network((host, 64), strict=False))
    return str(host)
