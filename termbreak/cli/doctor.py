"""`termbreak doctor`: what the terminal and the link can do, and what would improve play."""

import os
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.cli.board import shared_file
from termbreak.display.text import printable
from termbreak.screens.field.layout import LEAST_WINDOW
from termbreak.screens.play import lead
from termbreak.storage.files import data_folder
from termbreak.terminal import NoTerminal, environment, open_console
from termbreak.terminal.survey import Survey, survey

LONGEST_ROUND_TRIP = lead.MOST / TICKS_PER_SECOND


class Finding(NamedTuple):
    """One row of the report."""

    label: str
    value: str
    advice: str = ""


def run(args: Namespace) -> int:
    """Print the report. The status is 1 if there is no terminal to play on."""
    name = environment.term_name() or "TERM is not set"
    try:
        with open_console(args.driver) as console:
            found = survey(console)
    except NoTerminal as error:
        _report([Finding("Terminal", "none", f"The game {error}."), *_places(args)])
        return 1
    inside = f", inside {host}" if (host := _host(found)) else ""
    _report(
        [
            Finding("Terminal", f"{name}{inside}, {args.driver} driver"),
            _size(found),
            _colours(found),
            _unicode(found),
            _releases(found, args.driver),
            _round_ball(found, args.driver),
            _round_trip(found),
            _sound(),
            *_places(args),
        ]
    )
    return 0


def _report(findings: list[Finding]) -> None:
    for label, value, _ in findings:
        print(f"{label:<14}{printable(value)}")
    advice = [finding.advice for finding in findings if finding.advice]
    print("\nWhat would improve play:" if advice else "\nNothing here needs improving.")
    for line in advice:
        print(fill(printable(line), 78, initial_indent="- ", subsequent_indent="  "))


def _host(found: Survey) -> str | None:
    """The program, if any, that stands between the game and the terminal, and answers for it."""
    return "mosh" if found.identity == "mosh" else environment.multiplexer()


def _is_wezterm(found: Survey) -> bool:
    """Whether this is WezTerm. Its own answer comes first, as variables do not cross SSH."""
    name = found.identity or os.environ.get("TERM_PROGRAM") or environment.term_name()
    return name.lower().startswith("wezterm")


def _size(found: Survey) -> Finding:
    columns, lines = LEAST_WINDOW
    small = found.size[0] < columns or found.size[1] < lines
    advice = f"Enlarge the window to at least {columns}x{lines}." if small else ""
    return Finding("Size", "{}x{}".format(*found.size), advice)


def _colours(found: Survey) -> Finding:
    if environment.colour_refused():
        return Finding("Colours", "none (NO_COLOR is set; --theme overrides it)")
    value = "true colour" if found.colours > 256 else str(found.colours or "none")
    if found.colours >= 256 or environment.is_basic():
        return Finding("Colours", value)
    better = f"{'screen' if environment.multiplexer() else 'xterm'}-256color"
    return Finding("Colours", value, f"If the terminal has 256 colours, set TERM={better}.")


def _unicode(found: Survey) -> Finding:
    if found.unicode:
        return Finding("Unicode", "yes")
    if found.double_width:
        advice = (
            "For a smoother ball and paddle, have the terminal draw East Asian ambiguous-width "
            "characters narrow. In xterm, leave out -cjk_width."
        )
        return Finding("Unicode", "no (this terminal draws the blocks two cells wide)", advice)
    if environment.is_basic():
        advice = "A graphical terminal would draw the ball and the paddle to parts of a cell."
        return Finding("Unicode", "no (this terminal's font lacks the blocks)", advice)
    advice = "Set a UTF-8 locale, such as LANG=C.UTF-8, for a smoother ball and paddle."
    return Finding("Unicode", f"no (the locale is {environment.locale_name()})", advice)


def _releases(found: Survey, driver: str) -> Finding:
    if found.releases:
        return Finding("Key releases", "yes")
    if driver == "curses":
        advice = "Leave out --driver curses: it has no key releases, pacing or true colour."
    elif host := _host(found):
        advice = f"{host} passes on no key releases. Play outside it, or steer with the mouse."
    elif _is_wezterm(found):
        advice = "For key releases, set enable_kitty_keyboard = true in WezTerm's configuration."
    else:
        advice = (
            "A terminal with the kitty keyboard protocol stops the paddle the moment a key is "
            "let go. Here, the usual steering assists, and such games are marked. To play "
            "unassisted, use the mouse, --steering tap or --steering glide."
        )
    return Finding("Key releases", "no", advice)


def _round_ball(found: Survey, driver: str) -> Finding:
    if driver == "curses":
        value = "no (not with the curses driver)"
    elif host := _host(found):
        value = f"no (not inside {host})"
    elif not found.places_images:
        value = "no (it needs kitty)"
    elif not found.unicode or found.colours < 256 or environment.colour_refused():
        value = "no (it needs Unicode and 256 colours)"
    else:
        value = "yes, with --graphics pixels, unless the link is slow"
    return Finding("Round ball", value)


def _round_trip(found: Survey) -> Finding:
    if not found.paced:
        return Finding("Round trip", "not measured")
    if found.round_trip is None:
        advice = "Without answers, frames cannot be paced. On a slow link, use --no-effects."
        return Finding("Round trip", "no answer", advice)
    value = f"{found.round_trip * 1000:.0f} ms"
    if host := _host(found):
        advice = (
            f"{host} hides the link, so the game cannot make up for its delay, and a freeze can "
            "cost a life. On a poor link, play over plain SSH."
        )
        return Finding("Round trip", f"{value} (to {host} only)", advice)
    if found.round_trip > LONGEST_ROUND_TRIP:
        advice = (
            f"The game makes up for {LONGEST_ROUND_TRIP * 1000:.0f} ms of round trip, and the rest "
            "is felt. Easy and Medium leave time for that."
        )
        return Finding("Round trip", value, advice)
    made_up = found.round_trip >= lead.SHORTEST_TRIP
    return Finding("Round trip", f"{value} (the game makes up for it)" if made_up else value)


def _sound() -> Finding:
    if environment.over_ssh():
        return Finding("Sound", "no (over SSH it would play on the far machine)")
    if not find_spec("miniaudio"):
        return Finding("Sound", "no (it needs the extra termbreak[sound])")
    return Finding("Sound", "installed (S on the start screen turns it on and off)")


def _places(args: Namespace) -> list[Finding]:
    shared = shared_file(args)
    return [_folder(args), _shared(shared.absolute())] if shared else [_folder(args)]


def _shared(path: Path) -> Finding:
    if os.path.lexists(path):
        writable = os.path.isfile(path) and os.access(path, os.R_OK | os.W_OK)
    else:
        writable = os.path.isdir(path.parent) and os.access(path.parent, os.W_OK | os.X_OK)
    if writable:
        return Finding("Shared scores", str(path))
    advice = "Scores cannot be saved. The shared file needs mode 664 and a group that you are in."
    return Finding("Shared scores", f"{path} (not writable)", advice)


def _folder(args: Namespace) -> Finding:
    folder = data_folder(args.data_dir).absolute()
    nearest = next(filter(os.path.exists, (folder, *folder.parents)), Path(folder.anchor))
    if os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK):
        return Finding("Data folder", str(folder))
    advice = "Scores and games cannot be saved. Name another folder with --data-dir."
    return Finding("Data folder", f"{folder} (not writable)", advice)
