"""Reads the command line."""

import os
import re
import sys
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NoReturn

from termbreak import __version__
from termbreak.cli.flags import PARSER_OPTIONS, add_display, add_game, add_places
from termbreak.cli.unused_flags import unused_flag
from termbreak.display.text import printable

# A flag may stand before or after the command, so no parser has defaults of its own.
_DEFAULTS: dict[str, object] = {
    **dict.fromkeys(("data_dir", "difficulty", "mode", "level", "seed", "hero", "file")),
    **dict.fromkeys(("cast", "wav", "kit")),
    **dict.fromkeys(("resume", "no_color", "json", "plain", "play", "verify"), False),
    "scores": None,
    "driver": "blessed",
}
_KEYS_HELP = (
    "Keys: Left and Right (or A and D) move, Shift with an arrow (or , and .) moves one cell, "
    "Space serves, P pauses, Q saves and quits."
)
_FLAG = re.compile(r"--[a-z-]+(?==|$)")


class _Parser(ArgumentParser):
    """The parser of the game or of one command. The chosen command's ends up as `args.parser`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.set_defaults(parser=self)

    def refuse_unused(self, args: Namespace, words: list[str]) -> None:
        options = takewhile(lambda word: word != "--", words)
        flags = [found[0] for word in options if (found := _FLAG.match(word))]
        command = self.prog.removeprefix("termbreak").strip()
        if message := unused_flag(args, flags, command, self._option_string_actions):
            self.error(message)

    def error(self, message: str) -> NoReturn:
        """Strips control characters, since a message may quote what was typed."""
        super().error(printable(message))


def parse(argv: Sequence[str] | None) -> Namespace:
    words = _with_codes_joined(sys.argv[1:] if argv is None else argv)
    parser = _parser()
    if not _only_starts_a_game(parser, words):  # building every command would delay its first frame
        from termbreak.cli.command_arguments import add_commands

        add_commands(parser)
    try:
        args = Namespace(**_DEFAULTS | vars(parser.parse_args(words)))
    except ArgumentError as error:
        # argparse takes a mistyped flag's value for a command, and blames that.
        known = parser.format_help().split()
        flags = [word for word in words if word[:2] == "--" and word.split("=")[0] not in known]
        mistyped = error.argument_name == "COMMAND" and flags
        parser.error(f"unrecognized arguments: {flags[0]!a}" if mistyped else str(error))
    if args.resume and (args.difficulty or args.mode or args.level or args.seed is not None):
        parser.error("--continue takes the difficulty, mode, level and seed from the saved game")
    if args.resume and args.kit:
        parser.error("--continue takes the kit from the saved game")
    vars(args).pop("parser").refuse_unused(args, words)
    return args


def _only_starts_a_game(parser: ArgumentParser, words: list[str]) -> bool:
    if any(word.startswith(("-h", "--help")) for word in words):
        return False
    try:
        _, unknown = parser.parse_known_args(words)
    except ArgumentError:
        return False
    return not unknown


def _with_codes_joined(words: Sequence[str]) -> list[str]:
    """Rejoins a level code that was wrapped, and so arrives as several words if unquoted."""
    joined: list[str] = []
    for word in words:
        if joined and not _FLAG.match(word) and word != "-h" and _continues_code(joined[-1], word):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def _continues_code(text: str, word: str) -> bool:
    """Whether `word` is more of the code in `text`. After a whole code, letters are a command."""
    if "tb" not in text.lower() or os.path.lexists(text):
        return False
    from termbreak.breakout.levels import code

    try:
        code.level_of(text)
    except code.CodeError:
        return code.looks_like_code(text)
    return not word.isalpha()


def _parser() -> ArgumentParser:
    parser = _Parser(
        "termbreak",
        usage="termbreak [options] [COMMAND ...]",
        description="Breakout for the terminal. With no options it opens the start screen.",
        epilog=_KEYS_HELP,
        exit_on_error=False,
        **PARSER_OPTIONS,
    )
    parser.set_defaults(run="play:run")
    parser.add_argument("--version", action="version", version=f"termbreak {__version__}")
    add_game(parser)
    parser.add_argument(
        "--continue", dest="resume", action="store_true", help="pick up a saved game"
    )
    add_places(parser)
    add_display(parser, playing=True)
    return parser
