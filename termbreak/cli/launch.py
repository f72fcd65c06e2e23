"""Opens the console and runs screens on it."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from termbreak import loop
from termbreak.display.text import printable
from termbreak.screens.panels import Panels
from termbreak.screens.prefs import Prefs
from termbreak.screens.screen import Screen
from termbreak.storage.files import data_folder
from termbreak.storage.settings import OPTIONS, SettingsFile
from termbreak.terminal import open_console


def prefs_for(args: Namespace, colours: int, unicode: bool) -> Prefs:
    flags = {name: value for name, value in vars(args).items() if name in OPTIONS and value}
    file = SettingsFile(data_folder(args.data_dir))
    return Prefs(file, flags, 0 if args.no_color else colours, unicode)


def launch(args: Namespace, build: Callable[[Path, Panels], list[Screen]]) -> int:
    """Run the stack of screens that `build` makes from the data folder and the shared panels."""
    folder = data_folder(args.data_dir)
    farewells: list[str] = []
    problems: list[str] = []
    try:
        with open_console(args.driver) as console:
            prefs = prefs_for(args, console.colours, console.unicode)
            stack = loop.Stack(build(folder, Panels(folder, prefs)), lambda: prefs.look)
            farewells, problems = stack.farewells, prefs.problems
            loop.run(console, stack)
    finally:
        _say(problems, farewells)
    return 0


def _say(problems: list[str], farewells: list[str]) -> None:
    try:
        for problem in problems[:10]:
            print(f"termbreak: {printable(problem)}", file=sys.stderr)
        for line in farewells:
            print(printable(line), flush=True)
    except OSError:  # the terminal has gone
        pass
