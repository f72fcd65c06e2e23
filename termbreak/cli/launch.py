"""Opens the console and runs screens on it."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable

from termbreak import loop
from termbreak.cli.board import board_for, profile_for
from termbreak.cli.sound_switch import sound_as_set
from termbreak.display.text import printable
from termbreak.screens.menus.routes import Routes
from termbreak.screens.screen import Screen
from termbreak.screens.widgets.notice import problem_notice
from termbreak.session.prefs import Abilities, Prefs
from termbreak.session.profile import Profile
from termbreak.storage.background import finish_writes
from termbreak.storage.player.settings import OPTIONS
from termbreak.terminal import environment, open_console


def prefs_for(args: Namespace, profile: Profile, terminal: Abilities, no_color: bool) -> Prefs:
    """The settings for this run. `no_color` is NO_COLOR, which a `--theme` flag overrides."""
    flags = {name: value for name, value in vars(args).items() if name in OPTIONS and value}
    colourless = args.no_color or (no_color and "theme" not in flags)
    return Prefs(profile.settings, flags, terminal, colourless)


def launch(args: Namespace, build: Callable[[Routes], list[Screen]]) -> int:
    """Run the stack of screens that `build` makes."""
    profile = profile_for(args)
    exit_messages: list[str] = []
    problems: list[str] = []
    try:
        with open_console(args.driver) as console:
            profile.announcements.wake = console.announce
            prefs = prefs_for(args, profile, console, environment.colour_refused())
            prefs.local = not environment.over_ssh()
            problems = prefs.problems + profile.read_problems()
            routes = Routes(profile, board_for(args), prefs, args.seed)
            screens = build(routes)
            if problems:
                screens.append(problem_notice(problems))
            stack = loop.Stack(screens, lambda: prefs.look, profile.announcements)
            exit_messages = stack.exit_messages = routes.for_shell
            with sound_as_set(prefs, profile):
                gc.freeze()  # what is loaded stays, so the collector need never look at it
                gc.set_threshold(5000)
                loop.run(console, stack)
    finally:
        finish_writes()
        _say([*problems, *profile.write_problems], exit_messages)
    return 0


def _say(problems: list[str], exit_messages: list[str]) -> None:
    try:
        for problem in problems[:10]:
            print(f"termbreak: {printable(problem)}", file=sys.stderr)
        for line in exit_messages:
            print(printable(line), flush=True)
    except OSError:  # the terminal has gone
        pass
