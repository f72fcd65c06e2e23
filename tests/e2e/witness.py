"""Shows what a console reports, with no loop or screen in between. Q quits.

W has another thread wake the console. F floods the terminal until the console is frozen, and then
makes the file that the second argument names, if waits still return.
"""

import sys
import threading
from pathlib import Path

from termbreak.display.canvas import Canvas
from termbreak.display.events import Key, Redraw
from termbreak.display.style import RED, Style
from termbreak.display.theme import Look, theme_for
from termbreak.terminal import open_console


def show(console, lines):
    canvas = Canvas(*console.size(), Look(theme_for("dark", console.colours), console.unicode))
    heading = f"█ colours {console.colours} unicode {console.unicode}"
    for y, line in enumerate([heading, *lines[-20:]]):
        canvas.text(0, y, line, Style(RED if console.colours else None))
    console.show(canvas)


def be_woken(console):
    woken = threading.Event()
    console.wait(0)
    threading.Timer(0.2, lambda: (woken.set(), console.wake())).start()
    while not woken.is_set():
        console.wait(None)


def flood(console):
    frames = 0
    while not console.frozen():
        frames += 1
        if console.ready():
            show(console, [f"{frames:07} " * 10] * 20)
        console.wait(0.001)
    for _ in range(3):
        console.wait(0.01)
    Path(sys.argv[2]).touch()


def main(driver):
    lines, stale = [], True
    with open_console(driver) as console:
        while True:
            if stale and console.ready():
                show(console, lines)
                stale = False
            for event in console.wait(None):
                lines, stale = (
                    [*lines, "Redraw()" if isinstance(event, Redraw) else repr(event)],
                    True,
                )
                match event:
                    case Key("q"):
                        return
                    case Key("w"):
                        be_woken(console)
                        lines.append("woken")
                    case Key("f"):
                        flood(console)


if __name__ == "__main__":
    main(sys.argv[1])
