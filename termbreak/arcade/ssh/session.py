"""One SSH session: it carries keys to a visit's process, and the picture back."""

from collections.abc import Mapping
from time import monotonic
from typing import Protocol

import asyncssh

from termbreak.arcade.admission import Admission, Client, Refusal
from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.arcade.hub import Hub
from termbreak.arcade.log import log, log_fault, surviving
from termbreak.arcade.process.forks import KILLED, NOT_STARTED
from termbreak.arcade.process.visit_process import VisitProcess
from termbreak.arcade.ssh import variables
from termbreak.arcade.visit import commands
from termbreak.session.arcade.messages import ToServer

BURST_SECONDS = 30  # of the input rate that may come at once, as in a paste
MOST_BEHIND = 200_000  # bytes that may wait on a visit's line before pictures are dropped
NO_ROOM = "The arcade has no room just now. Please try later."
FAULT = "The game has stopped by a fault. Connect again to go on."
_LARGEST_SIDE = 65_535  # that a pseudo-terminal can have
_LEAST_PACKET, _RESIZE = 8, 100  # what each counts as, in bytes of input
_CLEAN_ENDS = (0, 1, 129, 130, 131, 143)  # statuses with which the game gave the terminal back
# Every mode that the game sets, for when it could not undo them itself.
_RESTORE = (
    b"\x18\x1b[?2026l\x1b[<u\x1b[?9001l\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?2004l\x1b[?1004l"
    b"\x1b[m\x1b[?7h\x1b[?1049l\x1b[?25h\r\n"
)


class SessionOwner(Protocol):
    client: Client
    heard_at: float

    def check_room(self) -> None:
        """Raises Refusal if it has as many sessions as it may."""

    def note_channel_closed(self) -> None: ...

    def note_visit(self, channel: "SshSession", running: bool) -> None: ...


class SshSession(asyncssh.SSHServerSession[bytes]):
    def __init__(self, connection: SessionOwner, admission: Admission, hub: Hub) -> None:
        self._connection = connection
        self._admission = admission
        self._hub = hub
        self._limits = admission.limits
        self._ssh: asyncssh.SSHServerChannel[bytes]
        self._process: VisitProcess | None = None
        self._who: ConnectedVisit | None = None
        self._open = True
        self._reason = ""  # for which it was dismissed
        self._logged = False  # whether the log has a line about it
        self._size = 0, 0  # a side of 0 is unknown
        self._oversized = False
        self._began = self._credited_at = monotonic()
        self._credit = self._most_credit = float(self._limits.input_bytes * BURST_SECONDS)

    # What the client does.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._ssh = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._note_size(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        self._log("refused", f"the subsystem {subsystem[:40]!a}")
        return False

    def session_started(self) -> None:
        text = self._ssh.get_command() or ""
        if not (request := commands.understand(text)):
            what = f"the command {text[:60]!a}"
            self._refuse(f"{commands.USAGE}\n\nThe arcade does not know {what}.", what, status=2)
            return
        try:
            self._begin(request)
        except Refusal as refusal:
            self._refuse(str(refusal))
        except OSError as error:
            self._refuse(NO_ROOM, str(error))
        except Exception as error:
            log_fault("starting a visit", error)
            self._refuse("The arcade cannot let you in, by a fault. Please tell the host.")

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._process and self._has_terminal and self._afford(max(len(data), _LEAST_PACKET)):
            self._process.terminal.write(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._note_size(width, height)
        if self._process and self._afford(_RESIZE):
            self._process.resize(*self._size)

    def eof_received(self) -> bool:
        """The picture goes on, as for `ssh host scores </dev/null`."""
        return True

    def pause_writing(self) -> None:
        if self._process:
            self._process.hold_output(True)

    def resume_writing(self) -> None:
        if self._process:
            self._process.hold_output(False)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open = False
        self._connection.note_channel_closed()
        if self._process:
            self._reason = self._reason or f"link lost: {exc or 'closed'}"
            self._process.end(hung_up=True)
        elif not self._logged:
            self._log("refused", f"a session that started nothing: {exc or 'closed'}")

    # What the visit's process does.

    def show(self, output: bytes) -> None:
        if self._open and not self._ssh.is_closing():
            self._ssh.write(output)

    def hear(self, message: ToServer) -> None:
        try:
            if self._who:
                self._hub.hear(self._who, message, monotonic())
        except Exception as error:
            log_fault(f"handling {type(message).__name__}", error)
            self.dismiss(FAULT)  # it may be waiting for an answer that will not come

    def visit_ended(self, status: int) -> None:
        self._process = None
        if status == NOT_STARTED:
            self._refuse(NO_ROOM, "no process could be started")
            return
        crashed = status not in _CLEAN_ENDS
        fate = "crashed: it was killed" if status == KILLED else f"crashed with status {status}"
        how = self._reason or (fate if crashed else "quit")
        self._log("exit", f"after {monotonic() - self._began:.0f} s: {how}")
        self._leave()
        last_words = [self._reason]
        if crashed and self._has_terminal:
            self.show(_RESTORE)
        if crashed and not self._reason:
            last_words = [FAULT]
        if self._oversized and self._has_terminal:
            size = f"{self._limits.columns}x{self._limits.lines}"
            last_words.append(f"Your window is larger than the {size} that is drawn here.")
        self._end("\n".join(filter(None, last_words)), 1 if crashed or self._reason else status)

    # What the rest of the arcade does.

    def send(self, data: bytes, droppable: bool = False) -> None:
        if self._process and not (droppable and len(self._process.line.backlog) > MOST_BEHIND):
            self._process.line.write(data)

    def dismiss(self, reason: str) -> None:
        if self._process and not self._reason:
            self._reason = reason
            self._process.end(hung_up=False)

    @property
    def heard_at(self) -> float:
        return self._connection.heard_at

    @property
    def _has_terminal(self) -> bool:
        return self._ssh.get_terminal_type() is not None

    def _begin(self, request: commands.Request) -> None:
        if not self._has_terminal and request.command != commands.SCORES:
            raise Refusal("A game needs a terminal: use ssh -t.")
        self._connection.check_room()
        term, sent = self._ssh.get_terminal_type() or "", self._ssh.get_environment_bytes()
        self._who, visit_setup = self._admission.admit(
            self._connection.client, request, variables.checked(term, sent), self, monotonic()
        )
        self._process = VisitProcess(visit_setup, self._size if self._has_terminal else None, self)
        self._connection.note_visit(self, running=True)
        self._log("login", request.command, request.detail)

    def _note_size(self, columns: int, lines: int) -> None:
        """A side of 0 is ignored, as RFC 4254 asks."""
        limits = self._limits
        self._oversized = self._oversized or columns > limits.columns or lines > limits.lines
        self._size = (
            min(columns, limits.columns, _LARGEST_SIDE) or self._size[0],
            min(lines, limits.lines, _LARGEST_SIDE) or self._size[1],
        )

    def _afford(self, cost: int) -> bool:
        now, rate = monotonic(), self._limits.input_bytes
        earned, self._credited_at = (now - self._credited_at) * rate, now
        self._credit = min(self._credit + earned, self._most_credit) - cost
        unread = len(self._process.terminal.backlog) if self._process else 0
        if self._credit >= 0 and unread <= self._most_credit:
            return True
        self.dismiss(f"That was more input than the {rate:,} bytes a second allowed here.")
        return False

    def _refuse(self, message: str, why: str = "", status: int = 1) -> None:
        self._log("refused", why or message)
        self._leave()
        self._end(message, status)

    def _leave(self) -> None:
        if self._who:
            with surviving("clearing up after a visit"):
                self._admission.see_off(self._who)
            self._who = None
            self._connection.note_visit(self, running=False)

    def _end(self, message: str, status: int) -> None:
        if not self._open or self._ssh.is_closing():
            return
        if message and self._has_terminal:
            self._ssh.write(f"{message}\n".replace("\n", "\r\n").encode())
        elif message:
            self._ssh.write_stderr(f"{message}\n".encode())
        self._ssh.exit(status)

    def _log(self, event: str, *details: str) -> None:
        self._logged = True
        client, name = self._connection.client, "-"
        with surviving("finding a player's name"):
            name = (self._who and self._who.person.name) or self._admission.name_of(client)
        log(event, client.address, name, client.key, *details)
