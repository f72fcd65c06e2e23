"""The commands and their flags."""

import os
import re
import sys
from argparse import SUPPRESS, ArgumentError, ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NoReturn

from termbreak import __version__
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.modes import MODES
from termbreak.cli.serve_arguments import add_serve
from termbreak.cli.unused_flags import unused_flag
from termbreak.display.text import printable
from termbreak.storage.player.settings import OPTIONS
from termbreak.terminal import DRIVERS

HEROES = ("knight", "assassin", "wizard")
# A flag may stand before or after the command, so no parser has defaults of its own.
_DEFAULTS: dict[str, object] = {
    **dict.fromkeys(("data_dir", "difficulty", "mode", "level", "seed", "hero", "file")),
    **dict.fromkeys(("cast", "wav", "kit")),
    **dict.fromkeys(("resume", "no_color", "json", "plain", "play", "verify"), False),
    "scores": None,
    "driver": "blessed",
}
_STEERING_HELP = (
    "hold (the default) assists where the terminal reports no key releases, and such games are "
    "marked; tap: each press moves the same distance; glide: press to go, Down to stop"
)
_KEYS_HELP = (
    "Keys: Left and Right (or A and D) move, Shift with an arrow (or , and .) moves one cell, "
    "Space serves, P pauses, Q saves and quits."
)
_FLAG = re.compile(r"--[a-z-]+(?==|$)")
_PARSER_OPTIONS: dict[str, Any] = {"argument_default": SUPPRESS, "allow_abbrev": False}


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


def seed(text: str) -> int:
    if abs(number := int(text)) >= 1 << 63:
        raise ValueError
    return number


def _parser() -> ArgumentParser:
    parser = _Parser(
        "termbreak",
        usage="termbreak [options] [COMMAND ...]",
        description="Breakout for the terminal. With no options it opens the start screen.",
        epilog=_KEYS_HELP,
        exit_on_error=False,
        **_PARSER_OPTIONS,
    )
    parser.set_defaults(run="play:run")
    parser.add_argument("--version", action="version", version=f"termbreak {__version__}")
    _add_game(parser)
    parser.add_argument(
        "--continue", dest="resume", action="store_true", help="pick up a saved game"
    )
    _add_places(parser)
    _add_display(parser, playing=True)
    _add_commands(parser)
    return parser


def _add_commands(parser: ArgumentParser) -> None:
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", prog="termbreak")

    def command(name: str, run: str, summary: str, within: Any = commands) -> ArgumentParser:
        added: ArgumentParser = within.add_parser(
            name, help=summary, description=summary, **_PARSER_OPTIONS
        )
        added.set_defaults(run=run)
        _add_places(added)
        return added

    scores = command("scores", "scores:run", "print the high scores")
    scores.add_argument(
        "--difficulty", metavar="D", type=str.lower, help="only this difficulty or hero"
    )
    scores.add_argument(
        "--mode", metavar="M", type=str.lower, help="only this mode, such as classic or daily"
    )
    scores.add_argument("--json", action="store_true", help="print a JSON list")

    stats = command("stats", "stats:run", "print your record: feats, fusions, kits and totals")
    stats.add_argument("--json", action="store_true", help="print a JSON object")

    quest = command("quest", "quest:run", "play the turn-based quest")
    quest.add_argument("--hero", type=str.lower, choices=HEROES, help="start with this hero")
    _add_seed(quest)
    quest.add_argument(
        "--plain", action="store_true", help="lines of text, for screen readers and pipes"
    )
    _add_display(quest, playing=False)

    levels = command("levels", "levels:run", "list the level packs; check or share a level")
    within = levels.add_subparsers(title="commands", metavar="COMMAND", prog="termbreak levels")
    check = command("check", "levels:check", "report the mistakes in a level file", within)
    check.add_argument("file", metavar="FILE")
    check.add_argument("--play", action="store_true", help="have the autopilot play each level")
    check.add_argument("--json", action="store_true", help="print a JSON list")
    _add_difficulty(check, "for --play")
    share = command("share", "levels:share", "print a level as a code, to send to a friend", within)
    share.add_argument("file", metavar="FILE", help="a level file, or a pack's name")
    share.add_argument("--number", metavar="N", type=int, default=1, help="which of its levels")

    edit = command("edit", "edit:run", "draw levels of your own")
    text = "a level file, a pack's name or a level code; without one, a new pack"
    edit.add_argument("file", nargs="?", default=None, metavar="FILE", help=text)
    _add_display(edit, playing=True)

    replay = command("replay", "replay:run", "list the replays, or watch one")
    replay.add_argument(
        "file", nargs="?", default=None, metavar="last|FILE", help="the replay to watch"
    )
    replay.add_argument("--verify", action="store_true", help="play its commands again and compare")
    replay.add_argument("--cast", metavar="OUT.cast", help="write it as an asciicast")
    replay.add_argument("--wav", metavar="OUT.wav", help="write its sound, in stereo")
    _add_display(replay, playing=False)

    versus = command("versus", "play:versus", "play a match against a bot; it is not saved")
    _add_difficulty(versus, "the ball's speed, and the bot's skill")
    _add_seed(versus)
    _add_display(versus, playing=True)

    race = command("race", "race:run", "play a replay's game, with its player as a ghost")
    race.add_argument("file", metavar="last|FILE", help="the replay to race against")
    _add_display(race, playing=True)

    demo = command("demo", "play:demo", "watch the autopilot play")
    _add_game(demo)
    _add_display(demo, playing=False)

    add_serve(commands, _PARSER_OPTIONS)

    _add_driver(command("doctor", "doctor:run", "show what this terminal and link can do"))


def _add_difficulty(parser: ArgumentParser, note: str) -> None:
    text = f"{', '.join(DIFFICULTIES)} ({note})"
    parser.add_argument(
        "--difficulty", metavar="D", type=str.lower, choices=DIFFICULTIES, help=text
    )


def _add_game(parser: ArgumentParser) -> None:
    _add_difficulty(parser, "starts at once")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--mode", metavar="M", type=str.lower, choices=MODES, help=", ".join(MODES))
    source.add_argument(
        "--level", metavar="FILE", help="play a level file, a pack by its name, or a level code"
    )
    text = f"play Endless with this paddle: {', '.join(KITS)}"
    parser.add_argument("--kit", metavar="NAME", type=str.lower, choices=KITS, help=text)
    _add_seed(parser)


def _add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", metavar="N", type=seed, help="the same number gives the same game"
    )


def _add_places(parser: ArgumentParser) -> None:
    text = "the folder for scores, settings and saves (or set TERMBREAK_DATA_DIR)"
    parser.add_argument("--data-dir", metavar="DIR", help=text)
    text = "a score file to share with other accounts (or set TERMBREAK_SCORES)"
    parser.add_argument("--scores", metavar="FILE", help=text)


def _add_driver(parser: Any) -> None:
    text = "curses suits terminals that blessed does not know"
    parser.add_argument("--driver", choices=DRIVERS, help=text)


def _add_display(parser: ArgumentParser, playing: bool) -> None:
    group = parser.add_argument_group("settings for this run only")
    themes = OPTIONS["theme"].choices
    group.add_argument(
        "--theme", metavar="T", type=str.lower, choices=themes, help=", ".join(themes)
    )
    for flag, name, value, text in (
        ("--ascii", "glyphs", "ascii", "draw with ASCII only"),
        ("--no-color", "no_color", True, "draw without colour"),
        ("--no-effects", "effects", "off", "no sparks, flashes or animation"),
        ("--no-mouse", "mouse", "off", "leave the mouse to the terminal"),
    ):
        group.add_argument(flag, dest=name, action="store_const", const=value, help=text)
    for name, metavar, text in (
        ("graphics", None, "pixels: a round ball and paddle, in kitty"),
        ("sound", None, "needs the extra termbreak[sound]; never over SSH"),
        ("volume", "N", "of the sound, from 1 to 10"),
    ):
        choices = OPTIONS[name].choices
        group.add_argument(f"--{name}", metavar=metavar, type=str.lower, choices=choices, help=text)
    if playing:
        for flag, name, text in (
            ("--bonus", "bonuses", "instant: a bonus acts when its brick is hit"),
            ("--steering", "steering", _STEERING_HELP),
            ("--bell", "bell", "ring when a life is lost or a level cleared"),
        ):
            group.add_argument(
                flag, dest=name, type=str.lower, choices=OPTIONS[name].choices, help=text
            )
    _add_driver(group)
