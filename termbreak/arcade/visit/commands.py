"""The table of words that may follow `ssh HOST`. They never reach the game's own command line."""

import re
from functools import partial
from itertools import groupby
from typing import NamedTuple

from termbreak.arcade.visit.command import Argument, Kind, SshCommand
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import MODES, PACK
from termbreak.session.feats.table import HEROES
from termbreak.storage.arcade.accounts import is_name
from termbreak.storage.arcade.codes import has_code

LONGEST = 200  # characters
QUEST, PLAIN_QUEST = "quest", "quest --plain"
_ASCII, _JSON = "--ascii", "--json"
_ABOUT_COLUMN = 44

DIFFICULTY = Argument("DIFFICULTY", lambda word: word in DIFFICULTIES)
_SCORED_MODES = (*MODES, QUEST, PACK.name)
# A table's whole mode word will do too, such as daily:2027-01-15.
_MODE_WORD = rf"({'|'.join(_SCORED_MODES)})(:[\w.@+-]+)?"
SCORED_MODE = Argument("MODE", lambda word: bool(re.fullmatch(_MODE_WORD, word)))
DIFFICULTY_OR_HERO = Argument("DIFFICULTY", lambda word: word in (*DIFFICULTIES, *HEROES))
NAME = Argument("NAME", is_name)
ROOM = Argument("ROOM", is_name)
CODE = Argument("CODE", bool, secret=True)
KEY = Argument("KEY", bool, required=True, secret=True)
_on_keys = partial(SshCommand, kind=Kind.SERVER, needs_key=True)

_TABLE = (
    SshCommand("", Kind.SCREEN, "visit.opening:start", "the start screen"),
    *(SshCommand(mode, Kind.SCREEN, "visit.opening:mode", "", (DIFFICULTY,)) for mode in MODES),
    SshCommand(QUEST, Kind.SCREEN, "visit.opening:quest", "play the quest"),
    SshCommand(
        PLAIN_QUEST, Kind.DIALOGUE, "visit.plain_quest:play_plain_quest", "for screen readers"
    ),
    SshCommand("watch", Kind.SCREEN, "visit.opening:watch", "watch a game", (NAME,)),
    SshCommand("versus", Kind.SCREEN, "visit.opening:versus", "play a match", (ROOM,)),
    SshCommand(
        "challenge",
        Kind.SCREEN,
        "visit.opening:challenge",
        "ask someone for a match",
        (NAME._replace(required=True),),
    ),
    SshCommand(
        "scores",
        Kind.REPORT,
        "visit.scores:print_scores",
        "the top tens, or all of a mode",
        (SCORED_MODE, DIFFICULTY_OR_HERO),
        takes_json=True,
    ),
    SshCommand(
        "season",
        Kind.REPORT,
        "visit.scores:print_season",
        "this month's standings",
        takes_json=True,
    ),
    SshCommand(
        "stats", Kind.REPORT, "visit.stats:print_stats", "a player's card", (NAME,), takes_json=True
    ),
    SshCommand(
        "replay last",
        Kind.REPORT,
        "visit.last_replay:send_last_replay",
        "add > FILE to keep it",
        needs_key=True,
    ),
    _on_keys(
        "link",
        runs="key_commands:link",
        about="add a key to your account",
        arguments=(CODE,),
        takes_code=True,
    ),
    _on_keys("keys", runs="key_commands:keys", about="list your keys"),
    _on_keys("unlink", runs="key_commands:unlink", about="remove one", arguments=(KEY,)),
    _on_keys(
        "join",
        runs="key_commands:join",
        about="use an invitation",
        arguments=(CODE._replace(required=True),),
        takes_code=True,
    ),
    SshCommand("help", Kind.SERVER, "server_commands:show_help", "this text"),
)
COMMANDS = {command.words: command for command in _TABLE}


class Request(NamedTuple):
    """What a visitor has asked for."""

    command: str = ""  # its words in the table; none for the start screen
    arguments: tuple[str, ...] = ()  # in lower case, unless secret
    ascii: bool = False
    json: bool = False

    @property
    def entry(self) -> SshCommand:
        return COMMANDS[self.command]

    @property
    def detail(self) -> str:
        """The first argument, if there is one."""
        return self.arguments[0] if self.arguments else ""

    def for_log(self) -> str:
        given = zip(self.entry.arguments, self.arguments, strict=False)
        return " ".join([self.command, *(word for it, word in given if not it.secret)])


def parse_request(text: str) -> Request | None:
    if len(text) > LONGEST:
        return None
    words = text.split()
    flags = {word.lower() for word in words} & {_ASCII, _JSON}
    command, rest = _command_and_rest([word for word in words if word.lower() not in flags])
    secret = {place for place, argument in enumerate(command.arguments) if argument.secret}
    given = [word if place in secret else word.lower() for place, word in enumerate(rest)]
    if not command.accepts(given) or (_JSON in flags and not command.takes_json):
        return None
    return Request(command.words, tuple(given), _ASCII in flags, _JSON in flags)


def unknown_for_log(text: str) -> str:
    """Only the first word of a request that was not understood, since a code may follow it."""
    first, *rest = text.split(maxsplit=1) or [""]
    first = "CODE" if has_code(first) else first
    return f"the command {first[:20]!a}{' ...' if rest else ''}"


def usage() -> str:
    lines = []
    for _, alike in groupby(_TABLE, key=lambda command: command._replace(words="")):
        commands = list(alike)
        first = commands[0]
        form = _form(first._replace(words="|".join(command.words for command in commands)))
        lines.append(f"  {form:{_ABOUT_COLUMN}}  {first.about}".rstrip())
    return "\n".join(
        [
            "usage:",
            *lines,
            f"A MODE is one of: {', '.join(_SCORED_MODES)}.",
            f"A DIFFICULTY is one of: {', '.join(DIFFICULTIES)}.",
            "A NAME or ROOM has letters, digits and . _ - only.",
            f"If the picture looks broken, end with {_ASCII}, or run: ssh -t HOST -- {_ASCII}",
        ]
    )


def why_not_understood(text: str) -> str:
    first = text.lower().split(maxsplit=1)[:1]
    forms = [_form(it) for it in _TABLE if first and it.words.split()[:1] == first]
    if forms:
        return f"That command is written: {', or '.join(forms)}"
    return f"The arcade does not know the command {text[:60]!a}."


def _form(command: SshCommand) -> str:
    words = ["ssh -t HOST" if command.needs_terminal and command.words else "ssh HOST"]
    words.append(command.words)
    words += [it.label if it.required else f"[{it.label}]" for it in command.arguments]
    words += [f"[{_JSON}]"] * command.takes_json
    return " ".join(words)


def _command_and_rest(words: list[str]) -> tuple[SshCommand, list[str]]:
    """The command with the most words that these begin with."""
    for count in range(len(words), 0, -1):
        if command := COMMANDS.get(" ".join(words[:count]).lower()):
            return command, words[count:]
    return COMMANDS[""], words
