"""The server's log: one line an event, on standard error."""

import sys
from contextlib import suppress
from datetime import datetime

from termbreak.display.text import printable

LONGEST = 400  # characters


def log(*words: str) -> None:
    moment = datetime.now().astimezone().isoformat(timespec="seconds")
    line = printable(" ".join(filter(None, words))[:LONGEST])
    with suppress(OSError):  # a closed log is no reason to end the games
        print(moment, line, file=sys.stderr, flush=True)
