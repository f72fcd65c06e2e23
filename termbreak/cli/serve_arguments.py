"""The flags of `termbreak serve`, and its commands for a host."""

from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from termbreak.arcade.limits import LONGEST_STOP_SECONDS, NAMES, STOP_SECONDS, Limits

_LEAST = {"columns": 80, "lines": 24}  # of a limit; for the others, 1
_MOST = {"columns": 9999, "lines": 9999}  # for the others, a billion


def add_serve(commands: Any, options: dict[str, Any]) -> None:
    def command(within: Any, name: str, run: str, summary: str) -> ArgumentParser:
        added: ArgumentParser = within.add_parser(
            name, help=summary, description=summary, **options
        )
        added.set_defaults(run=run)
        text = "the arcade's folder; by default, arcade/ in your own data folder"
        added.add_argument("--data-dir", metavar="DIR", help=text)
        return added

    serve = command(commands, "serve", "serve:run", "host an arcade that anyone can ssh into")
    serve.usage = "termbreak serve [options] [COMMAND ...]"
    serve.add_argument("--port", type=port, default=2222, help="2222 by default; 0 is any free one")
    text = "the address to listen on; 127.0.0.1 by default, and 0.0.0.0 lets others in"
    serve.add_argument("--host", default="127.0.0.1", help=text)
    text = "admit only the keys that it knows, and those that you invite"
    serve.add_argument("--members", action="store_true", default=False, help=text)
    usual = ", ".join(f"{name}={value}" for name, value in zip(NAMES, Limits(), strict=True))
    serve.add_argument(
        "--limit",
        dest="limits",
        metavar="NAME=N",
        type=limit,
        action="append",
        default=[],
        help=f"change one of: {usual}",
    )

    within = serve.add_subparsers(title="commands", metavar="COMMAND", prog="termbreak serve")
    status = command(within, "status", "control:status", "show who is here, and the limits")
    status.add_argument("--json", action="store_true", help="for programs")
    say = command(within, "say", "control:say", "show everyone a message")
    say.add_argument("text", nargs="+", metavar="TEXT")
    kick = command(within, "kick", "control:kick", "end someone's visit, with their game saved")
    kick.add_argument("who", metavar="NAME", help="as `serve status` shows it")
    rename = command(within, "rename", "control:rename", "change a player's name")
    rename.add_argument("old", metavar="OLD")
    rename.add_argument("new", metavar="NEW")
    stop = command(within, "stop", "control:stop", "warn everyone, let games end, and stop")
    text = f"the longest wait for matches and guests' games; {STOP_SECONDS} by default"
    stop.add_argument("--within", metavar="SECONDS", type=seconds, default=STOP_SECONDS, help=text)
    for name, summary in (("ban", "turn a key away"), ("unban", "let a key in again")):
        banning = command(within, name, f"hosting:{name}", summary)
        banning.add_argument("who", metavar="NAME|FINGERPRINT", help="as the log shows them")
    command(within, "invite", "hosting:invite", "print a code with which one person can join")
    remove = command(within, "remove", "hosting:remove", "take scores off the board")
    remove.add_argument("who", metavar="NAME", help="as the board shows it")
    text = "only this score; without one, all under that name"
    remove.add_argument("score", nargs="?", default=None, metavar="SCORE", type=score, help=text)
    text = "a level's or a pack's name, or its hash"
    levels = command(within, "levels", "shelf:levels", "list the shelf's levels, or print one")
    levels.add_argument("pack", nargs="?", default=None, metavar="PACK", help=text)
    summary = "take a level off the shelf for good, with its tables and replays"
    unlisting = command(within, "remove-level", "shelf:remove_level", summary)
    unlisting.add_argument("pack", metavar="PACK", help=text)


def port(text: str) -> int:
    if not 0 <= (number := int(text)) <= 65535:
        raise ValueError
    return number


def seconds(text: str) -> int:
    if not 0 <= (number := int(text)) <= LONGEST_STOP_SECONDS:
        raise ArgumentTypeError(f"it takes 0 to {LONGEST_STOP_SECONDS} seconds")
    return number


def score(text: str) -> int:
    return int(text.replace(",", ""))


def limit(text: str) -> tuple[str, int]:
    name, _, figure = text.lower().replace("_", "-").partition("=")
    if name not in NAMES:
        raise ArgumentTypeError(f"the limits are {', '.join(NAMES)}")
    least, most = _LEAST.get(name, 1), _MOST.get(name, 10**9)
    if not (figure.isdecimal() and len(figure) <= 10 and least <= int(figure) <= most):
        raise ArgumentTypeError(f"{name} takes a whole number from {least} to {most:,}")
    return name.replace("-", "_"), int(figure)
