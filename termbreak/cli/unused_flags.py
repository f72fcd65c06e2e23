"""Finds a flag that the chosen command would ignore.

argparse takes the game's flags before any command, whether or not that command reads them.
"""

from argparse import Namespace
from collections.abc import Collection, Sequence

from termbreak.breakout.content.modes import MODES

# Scripts pass these to every command.
_EVERYWHERE = ("--data-dir", "--scores", "--no-color")
# What a command reads although its own help leaves it out.
_ALSO_READ = {"quest": ("--steering", "--bell"), "edit": ("--seed",)}
_PICTURE = ("--theme", "--ascii", "--no-effects")
_TERMINAL = ("--no-mouse", "--driver", "--graphics", "--sound", "--volume")


def unused_flag(
    args: Namespace, flags: Sequence[str], command: str, own: Collection[str]
) -> str | None:
    """A message about the first of `flags` that would do nothing. `own` are the command's."""
    everywhere = [it for it in _EVERYWHERE if it != "--scores" or not command.startswith("serve")]
    read = {*own, *everywhere, *_ALSO_READ.get(command, ())}
    idle, circumstance = _idle_flags(args, command)
    name = f"`termbreak {command}`" if command else "`termbreak`"
    for flag in flags:
        if flag not in read:
            return f"{name} does not use {flag}"
        if flag in idle:
            return f"{name} does not use {flag} {circumstance}"
    return None


def _idle_flags(args: Namespace, command: str) -> tuple[Sequence[str], str]:
    """Those of a command's flags that its other arguments leave without effect, and why."""
    if args.level:
        return ["--mode", "--kit"], "with --level"
    if args.mode in MODES and not MODES[args.mode].kits:
        return ["--kit"], f"with --mode {args.mode}"
    if command == "levels check" and not args.play:
        return ["--difficulty"], "without --play"
    if command == "quest" and args.plain:
        return [*_PICTURE, *_TERMINAL, *_ALSO_READ["quest"]], "with --plain"
    if command == "replay" and args.cast:
        return _TERMINAL, "with --cast"
    if command == "replay" and args.wav:
        return [*_PICTURE, *_TERMINAL], "with --wav"
    if command == "replay" and args.verify:
        return [*_PICTURE, *_TERMINAL], "with --verify"
    if command == "replay" and not args.file:
        return [*_PICTURE, *_TERMINAL], "without a replay to watch"
    return [], ""
