"""Parses the words after `ssh host`. They never reach the game's own command line."""

from typing import NamedTuple

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES
from termbreak.storage.arcade.accounts import is_name

LONGEST = 200  # characters
SCORES, QUEST, WATCH, VERSUS = "scores", "quest", "watch", "versus"
USAGE = f"""\
usage: ssh HOST                   the start screen
       ssh -t HOST {"|".join(MODES)} [{"|".join(DIFFICULTIES)}]
       ssh -t HOST quest
       ssh -t HOST watch [NAME]
       ssh -t HOST versus [ROOM]
       ssh HOST scores [--json]
If the picture looks broken, end with --ascii, or run: ssh -t HOST -- --ascii
A NAME or ROOM has letters, digits and . _ - only."""


class Request(NamedTuple):
    """What a visitor has asked for."""

    command: str = ""  # none for the start screen
    detail: str = ""  # a difficulty, a name or a room
    ascii: bool = False
    json: bool = False


def parse_request(text: str) -> Request | None:
    words = text.lower().split() if len(text) <= LONGEST else ["?"]
    plain = [word for word in words if word != "--ascii"]
    in_ascii = plain != words
    match plain:
        case []:
            return Request(ascii=in_ascii)
        case [command] if command in (*MODES, QUEST, WATCH, VERSUS, SCORES):
            return Request(command, ascii=in_ascii)
        case [command, "--json"] if command == SCORES:
            return Request(command, json=True)
        case [command, difficulty] if command in MODES and difficulty in DIFFICULTIES:
            return Request(command, difficulty, in_ascii)
        case [command, name] if command in (WATCH, VERSUS) and is_name(name):
            return Request(command, name, in_ascii)
    return None
