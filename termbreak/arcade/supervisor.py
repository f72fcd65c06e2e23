"""Runs one visit for the server, from its admission to its exit. It knows nothing of SSH."""

import asyncio
from collections.abc import Awaitable
from time import monotonic
from typing import Protocol

from termbreak.arcade.admission import Admission, Client, Refusal
from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.arcade.hub import Hub
from termbreak.arcade.log import log, log_fault, surviving
from termbreak.arcade.process.forks import KILLED, NOT_STARTED
from termbreak.arcade.process.visit_process import VisitProcess
from termbreak.arcade.server_commands import ServerCall
from termbreak.arcade.visit import commands
from termbreak.arcade.visit.command import END_OF_INPUT, Kind
from termbreak.session.arcade.messages import Failed, ToServer

BURST_SECONDS = 30  # of the input rate that may come at once, as in a paste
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


class ClientConnection(Protocol):
    """A client's connection, which may carry several sessions."""

    client: Client
    heard_at: float

    def check_room(self) -> None:
        """Raises Refusal if it has as many visits as it may."""

    def note_visit(self, visit: "VisitSupervisor", running: bool) -> None: ...


class ClientSession(Protocol):
    """The session in which a client sees one visit."""

    @property
    def has_terminal(self) -> bool: ...

    def environment(self) -> dict[str, str]:
        """The variables for the visit's process, already checked."""

    def write(self, output: bytes) -> None: ...

    def exit(self, message: str, status: int, to_stderr: bool = False) -> None:
        """Show the message, if there is one, and close the session.

        It follows the output on a terminal, unless `to_stderr`, and else goes to standard error.
        """


class VisitSupervisor:
    """Has a visit admitted, starts its process, limits its input, and reports how it ended."""

    def __init__(
        self, admission: Admission, hub: Hub, connection: ClientConnection, session: ClientSession
    ) -> None:
        self._admission = admission
        self._hub = hub
        self._connection = connection
        self._session = session
        self._limits = admission.limits
        self._process: VisitProcess | None = None
        self._who: ConnectedVisit | None = None
        self._reason = ""  # for which it was dismissed
        self._failure = ""  # what its command said of why it failed
        self._kind = Kind.SCREEN  # of its command
        self._replying: asyncio.Task[None] | None = None  # the loop alone would not keep it
        self._logged = False  # whether the log has a line about it
        self._size = 0, 0  # a side of 0 is unknown
        self._oversized = False
        self._began = self._credited_at = monotonic()
        self._credit = self._most_credit = float(self._limits.input_bytes * BURST_SECONDS)

    # What the client's session calls.

    def start(self, command: str) -> None:
        request = commands.parse_request(command)
        self._kind = request.entry.kind if request else self._kind
        try:
            self._admission.check(self._connection.client, request)
            if not request:
                message = f"{commands.usage()}\n\n{commands.why_not_understood(command)}"
                self._refuse(message, commands.unknown_for_log(command), status=2)
            elif self._kind is Kind.SERVER:
                self._answer(request)
            else:
                self._admit(request)
        except Refusal as refusal:
            self._refuse(str(refusal))
        except OSError as error:
            self._refuse(NO_ROOM, str(error))
        except Exception as error:
            log_fault("starting a visit", error)
            self._refuse("The arcade cannot let you in, by a fault. Please tell the host.")

    def take_input(self, data: bytes) -> None:
        cost = max(len(data), _LEAST_PACKET)
        if self._process and self._kind is not Kind.REPORT and self._allow_input(cost):
            self._process.terminal.write(data)

    def end_input(self) -> None:
        if self._process and self._kind is Kind.DIALOGUE:
            self._process.terminal.write(2 * END_OF_INPUT)  # the first may only end a line

    def resize(self, columns: int, lines: int) -> None:
        """A side of 0 is ignored, as RFC 4254 asks."""
        limits = self._limits
        self._oversized = self._oversized or columns > limits.columns or lines > limits.lines
        self._size = (
            min(columns, limits.columns, _LARGEST_SIDE) or self._size[0],
            min(lines, limits.lines, _LARGEST_SIDE) or self._size[1],
        )
        if self._process and self._allow_input(_RESIZE):
            self._process.terminal.resize(*self._size)

    def pause_output(self) -> None:
        if self._process:
            self._process.terminal.pause_reading()

    def resume_output(self) -> None:
        if self._process:
            self._process.terminal.resume_reading()

    def hang_up(self, why: str) -> None:
        if self._process:
            self._reason = self._reason or f"link lost: {why}"
            self._process.end(hung_up=True)
        elif not self._logged:
            self.log("refused", f"a session that started nothing: {why}")

    def log(self, event: str, *details: str) -> None:
        self._logged = True
        client, name = self._connection.client, "-"
        with surviving("finding a player's name"):
            name = (self._who and self._who.person.name) or self._admission.name_of(client)
        log(event, client.address, name, client.key, *details)

    # What the visit's process calls.

    def show(self, output: bytes) -> None:
        self._session.write(output)

    def hear(self, message: ToServer) -> None:
        try:
            if isinstance(message, Failed):
                self._failure = message.why
            elif self._who:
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
        crash = "crashed: it was killed" if status == KILLED else f"crashed with status {status}"
        how = self._reason or (crash if crashed else "quit")
        self.log("exit", f"after {monotonic() - self._began:.0f} s: {how}")
        self._leave()
        messages = [self._reason or self._failure]
        if crashed and self._kind is Kind.SCREEN:
            self.show(_RESTORE)
        if crashed and not self._reason:
            messages = [FAULT]
        if self._oversized and self._kind is Kind.SCREEN:
            size = f"{self._limits.columns}x{self._limits.lines}"
            messages.append(f"Your window is larger than the {size} that is drawn here.")
        self._exit("\n".join(filter(None, messages)), 1 if crashed or self._reason else status)

    # What the hub and the admission call.

    def send(self, data: bytes, droppable: bool = False) -> None:
        if self._process:
            self._process.send(data, droppable)

    def dismiss(self, reason: str) -> None:
        if self._process and not self._reason:
            self._reason = reason
            self._process.end(hung_up=False)

    @property
    def heard_at(self) -> float:
        return self._connection.heard_at

    def _answer(self, request: commands.Request) -> None:
        client = self._connection.client
        text = request.entry.function(ServerCall(request, client, self._admission, self._hub))
        self.log("command", request.for_log())
        if isinstance(text, str):
            self._reply(text)
        else:
            self._replying = asyncio.ensure_future(self._reply_later(text))

    async def _reply_later(self, text: Awaitable[str]) -> None:
        self._reply(await text)

    def _reply(self, text: str) -> None:
        line_end = "\r\n" if self._session.has_terminal else "\n"
        self._session.write(f"{text}\n".replace("\n", line_end).encode())
        self._exit("", 0)

    def _admit(self, request: commands.Request) -> None:
        has_terminal = self._session.has_terminal
        if request.entry.needs_terminal and not has_terminal:
            raise Refusal("A game needs a terminal: use ssh -t.")
        self._connection.check_room()
        self._who, visit_setup = self._admission.admit(
            self._connection.client, request, self._session.environment(), self, monotonic()
        )
        visit_setup = visit_setup._replace(has_terminal=has_terminal)
        self._process = VisitProcess(visit_setup, self._size if has_terminal else None, self)
        self._connection.note_visit(self, running=True)
        self.log("login", request.for_log())

    def _allow_input(self, cost: int) -> bool:
        """Charge so many bytes to a token bucket. Past the limit, the visit is dismissed."""
        now, rate = monotonic(), self._limits.input_bytes
        earned, self._credited_at = (now - self._credited_at) * rate, now
        self._credit = min(self._credit + earned, self._most_credit) - cost
        unread = len(self._process.terminal.backlog) if self._process else 0
        if self._credit >= 0 and unread <= self._most_credit:
            return True
        self.dismiss(f"That was more input than the {rate:,} bytes a second allowed here.")
        return False

    def _refuse(self, message: str, why: str = "", status: int = 1) -> None:
        self.log("refused", why or message)
        self._leave()
        self._exit(message, status)

    def _exit(self, message: str, status: int) -> None:
        advice = ""
        with surviving("finding whose a name is"):
            advice = self._admission.advice(self._connection.client).full
        message = "\n".join(filter(None, (message, advice)))
        # A report may be going into a file, even with a terminal.
        self._session.exit(message, status, to_stderr=self._kind is Kind.REPORT)

    def _leave(self) -> None:
        if self._who:
            with surviving("clearing up after a visit"):
                self._admission.remove_visit(self._who)
            self._who = None
            self._connection.note_visit(self, running=False)
