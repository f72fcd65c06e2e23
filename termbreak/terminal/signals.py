"""Signals, noted when they arrive and acted on between ticks."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter
from types import FrameType

from termbreak.terminal.input.messages import Control

_ENDING = ("SIGINT", "SIGTERM", "SIGQUIT", "SIGHUP", "SIGBREAK")
_MEANING = {"SIGWINCH": Control.RESIZED, "SIGTSTP": Control.STOP, "SIGCONT": Control.CONTINUED}
# A signal repeated after this long ends the program wherever it is stuck.
_PATIENCE = 2.0


class Signals:
    """Records signals for the console, which acts on them at its next `wait`."""

    def __init__(self) -> None:
        self.ending: int | None = None
        self._ending_since = 0.0
        self.noted: list[Control] = []

    @contextmanager
    def caught(self) -> Iterator[None]:
        with ExitStack() as undo:
            for name in (*_ENDING, *_MEANING):
                if number := getattr(signal, name, None):
                    before = signal.signal(number, self._note)
                    undo.callback(signal.signal, number, before or signal.SIG_DFL)
            yield

    def take(self) -> list[Control]:
        noted, self.noted = self.noted, []
        return noted

    def end(self, number: int) -> None:
        if self.ending is None:
            self.ending, self._ending_since = number, perf_counter()

    def exit_if_ending(self) -> None:
        if self.ending is not None:
            raise SystemExit(128 + self.ending)

    def _note(self, number: int, _frame: FrameType | None) -> None:
        if meaning := _MEANING.get(signal.Signals(number).name):
            self.noted.append(meaning)
            return
        self.end(number)
        if perf_counter() > self._ending_since + _PATIENCE:
            self.exit_if_ending()
