"""A visit that prints instead of drawing."""

from contextlib import suppress
from typing import NamedTuple

from termbreak.arcade.visit.commands import Request
from termbreak.display.text import printable
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.visitor import ArcadeScoreFile, VisitorProfile


class TextVisit(NamedTuple):
    """What its command is given. In a report, someone with no account has no name or folder."""

    request: Request
    server: ServerConnection
    visitor: VisitorProfile
    board: ArcadeScoreFile
    has_terminal: bool


class Failure(Exception):
    """A command cannot do what was asked. The message goes to standard error, with status 1."""


def print_lines(lines: list[str]) -> None:
    # Standard output as Python opened it has the server's encoding, and may hold its text.
    with suppress(OSError), open(1, "w", encoding="utf-8", closefd=False) as terminal:
        terminal.writelines(f"{printable(line)}\n" for line in lines)


def print_text(text: str) -> None:
    print_lines(text.split("\n"))
