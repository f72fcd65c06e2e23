"""The flags that the game and several commands share."""

from argparse import SUPPRESS, ArgumentParser
from typing import Any

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.modes import MODES
from termbreak.storage.player.settings import OPTIONS
from termbreak.terminal import DRIVERS

PARSER_OPTIONS: dict[str, Any] = {"argument_default": SUPPRESS, "allow_abbrev": False}
_STEERING_HELP = (
    "hold (the default) assists where the terminal reports no key releases, and such games are "
    "marked; tap: each press moves the same distance; glide: press to go, Down to stop"
)


def seed(text: str) -> int:
    if abs(number := int(text)) >= 1 << 63:
        raise ValueError
    return number


def add_difficulty(parser: ArgumentParser, note: str) -> None:
    text = f"{', '.join(DIFFICULTIES)} ({note})"
    parser.add_argument(
        "--difficulty", metavar="D", type=str.lower, choices=DIFFICULTIES, help=text
    )


def add_game(parser: ArgumentParser) -> None:
    add_difficulty(parser, "starts at once")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--mode", metavar="M", type=str.lower, choices=MODES, help=", ".join(MODES))
    source.add_argument(
        "--level", metavar="FILE", help="play a level file, a pack by its name, or a level code"
    )
    text = f"play Endless with this paddle: {', '.join(KITS)}"
    parser.add_argument("--kit", metavar="NAME", type=str.lower, choices=KITS, help=text)
    add_seed(parser)


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed", metavar="N", type=seed, help="the same number gives the same game"
    )


def add_places(parser: ArgumentParser) -> None:
    text = "the folder for scores, settings and saves (or set TERMBREAK_DATA_DIR)"
    parser.add_argument("--data-dir", metavar="DIR", help=text)
    text = "a score file to share with other accounts (or set TERMBREAK_SCORES)"
    parser.add_argument("--scores", metavar="FILE", help=text)


def add_driver(parser: Any) -> None:
    text = "curses suits terminals that blessed does not know"
    parser.add_argument("--driver", choices=DRIVERS, help=text)


def add_display(parser: ArgumentParser, playing: bool) -> None:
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
    add_driver(group)
