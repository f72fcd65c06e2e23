"""One SSH session: it carries keys to a visit, and the picture back."""

from collections.abc import Callable, Mapping

import asyncssh

from termbreak.arcade.ssh import variables
from termbreak.arcade.supervisor import ClientSession, VisitSupervisor


class SshSession(asyncssh.SSHServerSession[bytes]):
    """Adapts asyncssh's callbacks to a `VisitSupervisor`, which makes every decision."""

    def __init__(
        self, supervise: Callable[[ClientSession], VisitSupervisor], on_close: Callable[[], None]
    ) -> None:
        self._channel: asyncssh.SSHServerChannel[bytes]
        self._open = True
        self._on_close = on_close
        self._visit = supervise(self)

    # What asyncssh calls.

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._visit.resize(*term_size[:2])
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def subsystem_requested(self, subsystem: str) -> bool:
        self._visit.log("refused", f"the subsystem {subsystem[:40]!a}")
        return False

    def session_started(self) -> None:
        self._visit.start(self._channel.get_command() or "")

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        self._visit.take_input(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._visit.resize(width, height)

    def eof_received(self) -> bool:
        """Keeps the output open, as `ssh host scores </dev/null` needs."""
        self._visit.end_input()
        return True

    def pause_writing(self) -> None:
        self._visit.pause_output()

    def resume_writing(self) -> None:
        self._visit.resume_output()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open = False
        self._on_close()
        self._visit.hang_up(str(exc or "closed"))

    # What the supervisor calls.

    @property
    def has_terminal(self) -> bool:
        return self._channel.get_terminal_type() is not None

    def environment(self) -> dict[str, str]:
        term = self._channel.get_terminal_type() or ""
        return variables.checked(term, self._channel.get_environment_bytes())

    def write(self, output: bytes) -> None:
        if self._open and not self._channel.is_closing():
            self._channel.write(output)

    def exit(self, message: str, status: int, to_stderr: bool = False) -> None:
        if not self._open or self._channel.is_closing():
            return
        text = f"{message}\n".replace("\n", "\r\n" if self.has_terminal else "\n").encode()
        if message and self.has_terminal and not to_stderr:
            self._channel.write(text)
        elif message:
            self._channel.write_stderr(text)
        self._channel.exit(status)
