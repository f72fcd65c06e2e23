"""One visit, in a process of its own: the game on a pseudo-terminal, connected to the server."""

import fcntl
import gc
import os
import resource
import signal
import socket
import sys
import tempfile
import termios
import traceback
from contextlib import suppress
from pathlib import Path

from termbreak import loop
from termbreak.arcade.log import log
from termbreak.arcade.process.fork_server import CRASHED
from termbreak.arcade.process.priority import Niceness
from termbreak.arcade.visit.opening import opening_screens
from termbreak.arcade.visit.setup import VisitSetup
from termbreak.arcade.visit.stack import ArcadeStack
from termbreak.arcade.visit.text_visit import Failure, TextVisit, print_lines
from termbreak.display.text import printable
from termbreak.screens.arcade.routes import ArcadeRoutes
from termbreak.screens.widgets.notice import problem_notice
from termbreak.session.arcade.messages import Failed
from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.arcade.visitor import ArcadeScoreFile, VisitorProfile
from termbreak.session.prefs import Prefs
from termbreak.storage.background import finish_writes
from termbreak.terminal import NoTerminal, environment, open_console

REFUSED = 1  # an exit status
MOST_MEMORY = 500_000_000  # bytes; past this a visit ends, instead of the machine
_HOSTS_OWN = ("TZ",)  # the variables that a visit inherits
_TO_A_GUEST = "You were a guest: only finished games' scores are kept. An SSH key keeps more."


def run(visit_setup: VisitSetup, terminal: int, server_socket: socket.socket) -> None:
    try:
        _set_up_process(visit_setup, terminal)
        server = ServerConnection(server_socket, visit_setup.me, visit_setup.lobby)
        server.on_lobby = Niceness().follow
        server.on_lobby(visit_setup.lobby)
        # Its folder is the working one, so that no message can show where the host keeps things.
        visitor = VisitorProfile(
            Path(), visit_setup.player, visit_setup.guest, visit_setup.allowance, server
        )
        board = ArcadeScoreFile(Path(os.path.relpath(visit_setup.arcade)), visitor, server)
        if visit_setup.request.entry.needs_terminal:
            _play(visit_setup, server, visitor, board)
        else:
            _answer(
                TextVisit(visit_setup.request, server, visitor, board, visit_setup.has_terminal)
            )
            if visit_setup.request.entry.seated:
                print_lines(_name_messages(visit_setup))
    except NoTerminal:
        print_lines([f"termbreak cannot draw on a terminal of type {environment.term_name()}."])
        sys.exit(REFUSED)
    except Exception:
        for text in traceback.format_exc().splitlines():
            log("crash", visit_setup.me.name, text)
        sys.exit(CRASHED)


def _set_up_process(visit_setup: VisitSetup, terminal: int) -> None:
    # The console heeds these while it is open. Before and after, they would cut a write short.
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_IGN)
    for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_DATA, _memory_limit())):
        with suppress(ValueError, OSError):  # macOS refuses a limit on memory
            resource.setrlimit(kind, (most, most))
    os.setsid()
    os.dup2(terminal, 0)
    os.dup2(terminal, 1)
    os.close(terminal)
    with suppress(OSError):  # the visitor has gone already, as the console will find
        fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    os.chdir(visit_setup.folder)
    tempfile.tempdir = os.curdir  # for a long game's recording; the system's folder may be full
    inherited = {name: os.environ[name] for name in _HOSTS_OWN if name in os.environ}
    os.environ.clear()
    os.environ.update(inherited | visit_setup.variables, HOME=os.curdir)


def _memory_limit() -> int:
    _, hosts = resource.getrlimit(resource.RLIMIT_DATA)
    return MOST_MEMORY if hosts == resource.RLIM_INFINITY else min(hosts, MOST_MEMORY)


def _answer(visit: TextVisit) -> None:
    try:
        visit.request.entry.function(visit)
    except Failure as failure:
        visit.server.send(Failed(printable(str(failure))))
        sys.exit(REFUSED)


def _play(
    visit_setup: VisitSetup,
    server: ServerConnection,
    visitor: VisitorProfile,
    board: ArcadeScoreFile,
) -> None:
    exit_messages: list[str] = []
    try:
        with open_console() as console:
            console.suspends, server.announce = False, console.announce
            visitor.announcements.wake = console.announce
            flags = {"glyphs": "ascii"} if visit_setup.request.ascii else {}
            prefs = Prefs(visitor.settings, flags, console, environment.colour_refused())
            prefs.crowded = visitor.crowded
            routes = ArcadeRoutes(visitor, board, prefs, server, console.frozen)
            screens = opening_screens(visit_setup, routes, visitor)
            if problems := prefs.problems + visitor.read_problems():
                screens.append(problem_notice(problems))
            stack = ArcadeStack(screens, lambda: prefs.look, server, visitor, routes.accept)
            exit_messages = stack.exit_messages = routes.for_shell
            exit_messages += _name_messages(visit_setup)
            gc.set_threshold(5000)
            try:
                loop.run(console, stack)
            finally:
                routes.news.note_places()
    finally:
        finish_writes()
        print_lines([*visitor.write_problems, *exit_messages])


def _name_messages(visit_setup: VisitSetup) -> list[str]:
    # The name was given without asking, on the way straight to a game.
    if visit_setup.offer and visit_setup.me.name:
        return [f"You are {visit_setup.me.name} here. Name, on the start screen, changes that."]
    return [_TO_A_GUEST] if visit_setup.guest else []
