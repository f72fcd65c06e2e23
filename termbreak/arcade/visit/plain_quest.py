"""`ssh HOST quest --plain`."""

import os
import select
import signal
from collections.abc import Iterator
from contextlib import suppress

from termbreak.arcade.visit.command import END_OF_INPUT
from termbreak.arcade.visit.text_visit import Failure, TextVisit, print_lines
from termbreak.session.activity import Activity, Doing
from termbreak.session.arcade.messages import InputSeen
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.quest.plain_quest import LONGEST_ANSWER, TOO_LONG, PlainQuest
from termbreak.session.quest.session import Quests
from termbreak.storage.arcade.allowance import NoRoom
from termbreak.storage.background import finish_writes
from termbreak.storage.files import StorageError

_INPUT, _OUTPUT = 0, 1
_IDLE = "Type something soon, or the quest is saved and this session ends."


def play_plain_quest(visit: TextVisit) -> None:
    visitor = visit.visitor
    answers = AnswerReader(visit.server)
    visit.server.send(Activity(Doing.QUEST))
    try:
        # An OSError means that the client has gone. The quest is saved all the same.
        with suppress(OSError), open(_OUTPUT, "w", encoding="utf-8", closefd=False) as output:
            quests = Quests(visitor, visit.board)
            PlainQuest(quests, answers.lines(), output, visitor.announcements).play(None, None)
    except (StorageError, NoRoom) as error:
        raise Failure(str(error)) from error
    finally:
        finish_writes()
        print_lines([*visitor.write_problems])


class AnswerReader:
    """The client's lines, until they end or the visit is told to. Each is a sign of a player."""

    def __init__(self, server: ServerConnection) -> None:
        self._server = server
        self._stopped = self._warned = False
        self._woken, self._waker = os.pipe()
        os.set_blocking(self._waker, False)
        server.announce = self._wake
        signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, self._stop)

    def lines(self) -> Iterator[str]:
        unfinished, ended = b"", b""
        while not ended:
            data, ended, _ = self._read().partition(END_OF_INPUT)
            *lines, unfinished = (unfinished + data).split(b"\n")
            if len(unfinished) > LONGEST_ANSWER:
                raise StorageError(TOO_LONG)
            if ended and unfinished:
                lines.append(unfinished)
            for line in lines:
                if self._stopped:
                    return
                yield line.decode("utf-8", "replace")

    def _read(self) -> bytes:
        while not self._stopped:
            ready, _, _ = select.select([_INPUT, self._woken], [], [])
            if _INPUT in ready:
                self._server.send(InputSeen())
                return os.read(_INPUT, 4096) or END_OF_INPUT
            os.read(self._woken, 4096)
            idle = bool(self._server.idle_seconds_left)
            if idle and not self._warned:
                print_lines([_IDLE])
            self._warned = idle
        return END_OF_INPUT

    def _wake(self) -> None:
        with suppress(BlockingIOError):  # it has been woken already
            os.write(self._waker, b"\0")

    def _stop(self, *_: object) -> None:
        self._stopped = True
