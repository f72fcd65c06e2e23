"""What is made of `TERM`, `COLORTERM` and the locale."""

import os
import subprocess
import sys

import pytest

from termbreak.display.events import NAMED_KEYS
from termbreak.terminal import NoTerminal, environment
from termbreak.terminal.output.description import Description


@pytest.mark.parametrize(
    ("variables", "colours"),
    [
        ({}, 256),
        ({"COLORTERM": "truecolor"}, 1 << 24),
        ({"TERM": "xterm-kitty"}, 1 << 24),
        ({"TERM": "xterm"}, 8),
        ({"TERM": "never-heard-of-it"}, 256),
        ({"TERM": "linux", "COLORTERM": "truecolor"}, 8),
        ({"TERM": "screen-256color", "COLORTERM": "truecolor"}, 256),
        ({"TERM": "vt100"}, 0),
        # No terminfo has these, so they go by their names.
        ({"TERM": "vt420-unlisted", "COLORTERM": "truecolor"}, 0),
        ({"TERM": "screen.linux-unlisted"}, 8),
        ({"TERM": "screen.unlisted-256color"}, 256),
        ({"TERM": "xterm-unlisted-mono"}, 0),
        ({"TERM": "unlisted", "COLORTERM": "truecolor"}, 1 << 24),
        ({"NO_COLOR": "1", "COLORTERM": "truecolor"}, 1 << 24),
    ],
)
def test_colours(environ, variables, colours):
    environ(**variables)
    before = dict(os.environ)
    assert Description().number_of_colors == colours
    assert os.environ == before


def test_no_color_still_moves_the_cursor(environ):
    environ(NO_COLOR="1")
    assert Description().move_yx(1, 2) == "\x1b[2;3H"


def test_flags_and_every_named_key_are_found(environ):
    term = Description()
    assert (term.has("bce"), Description("vt100").has("bce")) == (True, False)
    named = {*NAMED_KEYS, "shift-left", "shift-right"} - {"space"}
    assert set(term.key_names().values()) == named


@pytest.mark.parametrize("name", ["wy50", "vt52-unlisted"])
def test_a_terminal_that_is_not_ansi_is_sent_to_curses(environ, name):
    environ(TERM=name)
    with pytest.raises(NoTerminal, match="--driver curses"):
        Description()


@pytest.mark.skipif(sys.platform == "win32", reason="the Windows console is always Unicode")
@pytest.mark.parametrize(
    ("variables", "unicode"),
    [
        ({"LANG": "en_GB.UTF-8"}, True),
        ({"LC_CTYPE": "UTF-8"}, True),
        ({"LANG": "de_DE.utf8", "LC_ALL": "C"}, False),
        ({"LANG": "de_DE.ISO-8859-1"}, False),
        ({}, False),
        ({"LANG": "C.UTF-8", "TERM": "linux"}, False),
        ({"LANG": "C.UTF-8", "TERM": "vt100"}, False),
        ({"LANG": "C.UTF-8", "TERM": "screen.linux"}, False),
        ({"LANG": "C.UTF-8", "TERM": "vte-256color"}, True),
    ],
)
def test_unicode(environ, variables, unicode):
    environ(**variables)
    assert environment.draws_unicode() == unicode


def test_importing_the_package_loads_no_driver():
    code = "import sys, termbreak.terminal; print({'blessed', 'curses'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
