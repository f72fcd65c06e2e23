"""What the environment says about the terminal, before anything is sent to it."""

import os
import re
import sys
from collections.abc import Iterator

# Consoles and hardware terminals: no quadrant or eighth blocks in their fonts, no true colour.
_BASIC = re.compile(r"linux|vt\d|ansi\b|pcansi|cons\d|sun|wy|hp|pcvt|wsvt|mach|hurd")
_SSH_VARIABLES = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
_SSH_SERVERS = (b"sshd", b"dropbear", b"mosh-server")


class NoTerminal(Exception):
    """There is no terminal to play on. The message is for the player."""


def term_name() -> str:
    return os.environ.get("TERM", "")


def require_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise NoTerminal("needs a terminal for both input and output (over SSH, use ssh -t)")
    if term_name() == "dumb":
        raise NoTerminal("needs a terminal that can move the cursor, but TERM is dumb")


def colour_refused() -> bool:
    return bool(os.environ.get("NO_COLOR"))


def is_basic() -> bool:
    # GNU screen names the terminal that it runs in, as in screen.linux.
    return bool(_BASIC.match(term_name().removeprefix("screen.")))


def multiplexer() -> str | None:
    """`tmux` or `screen`, if the program runs inside one."""
    if "TMUX" in os.environ or term_name().startswith("tmux"):
        return "tmux"
    return "screen" if "STY" in os.environ or term_name().startswith("screen") else None


def over_ssh() -> bool:
    """sudo and su drop the variables, so the ancestors are asked too."""
    if any(os.environ.get(name) for name in _SSH_VARIABLES):
        return True
    return any(name.startswith(_SSH_SERVERS) for name in _ancestors())


def locale_name() -> str:
    """The locale that the player set, which need not be installed on this side of SSH."""
    chosen = os.environ.get("LC_CTYPE")
    if sys.flags.utf8_mode and chosen == "C.UTF-8":
        chosen = _as_started("LC_CTYPE")  # Python puts this over a locale that is C or missing
    return os.environ.get("LC_ALL") or chosen or os.environ.get("LANG") or "C"


def utf8_locale() -> bool:
    return sys.platform == "win32" or "utf8" in locale_name().lower().replace("-", "")


def draws_unicode() -> bool:
    return utf8_locale() and not is_basic()


def _ancestors() -> Iterator[bytes]:
    """The names of the processes above this one, where the system can tell."""
    pid = os.getppid()
    while pid:
        try:
            with open(f"/proc/{pid}/stat", "rb") as file:
                name, _, fields = file.read().partition(b"(")[2].rpartition(b")")
            pid = int(fields.split()[1])
        except (OSError, IndexError, ValueError):
            return
        yield name


def _as_started(variable: str) -> str | None:
    """A variable as it was before Python ran, where the system can tell."""
    try:
        with open("/proc/self/environ", "rb") as file:
            entries = os.fsdecode(file.read()).split("\0")
    except OSError:
        return None
    pairs = (entry.partition("=") for entry in entries)
    return next((value for name, _, value in pairs if name == variable), None)
