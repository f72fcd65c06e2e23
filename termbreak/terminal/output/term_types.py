"""Finds the nearest description that blessed has, for a `TERM` that it does not know.

Left to itself it would take any such terminal, even a VT420, for an xterm with 256 colours.
"""

import re
import sys
from typing import NamedTuple

import jinxed  # type: ignore[import-untyped]

from termbreak.terminal import environment

FLAGS = ("am", "bce", "xenl")  # those that the painter asks about
_DEC_MODEL = re.compile(r"vt(\d+)")
_MONOCHROME = re.compile(r"-(m|mono|nc)\b")


class TermEntry(NamedTuple):
    """The little that is taken from the system's terminfo."""

    ansi: bool
    colours: int
    flags: frozenset[str]
    shifted_arrows: tuple[str, str] | None = None  # left and right


def flags_of(kind: str) -> frozenset[str]:
    described = jinxed.Terminal(kind)
    return frozenset(flag for flag in FLAGS if described.tigetflag(flag) > 0)


def is_known(kind: str) -> bool:
    try:
        jinxed.Terminal(kind)
    except jinxed.error:
        return False
    return True


def stand_in(name: str) -> str:
    """A known terminal of the same family."""
    words = re.split(r"[-.+]", name)
    if model := _DEC_MODEL.match(name):
        return "vt220" if int(model[1]) >= 200 else "vt100"
    if "256color" in words and is_known(f"{words[0]}-256color"):
        return f"{words[0]}-256color"
    if words[0] and "256color" not in words and "direct" not in words and is_known(words[0]):
        return words[0]
    return "vt100" if environment.is_basic() else "xterm-256color"


def entry_for(name: str) -> TermEntry:
    """What the system's terminfo says of it, or failing that what its name suggests."""
    if entry := _installed(name):
        return entry
    kind, model = stand_in(name), _DEC_MODEL.match(name)
    colours = 0 if _MONOCHROME.search(name) else max(jinxed.Terminal(kind).tigetnum("colors"), 0)
    return TermEntry(not model or int(model[1]) >= 100, colours, flags_of(kind))


def _installed(name: str) -> TermEntry | None:
    if sys.platform == "win32":
        return None
    try:
        import curses
    except ImportError:
        return None
    try:
        curses.setupterm(name, 1)
    except curses.error:
        return None
    left, right = curses.tigetstr("kLFT") or b"", curses.tigetstr("kRIT") or b""
    return TermEntry(
        ansi=(curses.tigetstr("cup") or b"").startswith(b"\x1b["),
        colours=max(curses.tigetnum("colors"), 0),
        flags=frozenset(flag for flag in FLAGS if curses.tigetflag(flag) > 0),
        shifted_arrows=(left.decode("latin-1"), right.decode("latin-1")),
    )
