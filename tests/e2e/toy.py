"""A screen that shows what the console tells it, for tests of the console alone."""

import sys

from termbreak import loop
from termbreak.display.events import Key
from termbreak.display.style import Style
from termbreak.display.theme import Look, theme_for
from termbreak.screens.screen import Quit, Screen
from termbreak.terminal import open_console


class Toy(Screen):
    """Q quits, M turns the mouse off, B rings, F floods the screen, and X fails in mid-frame."""

    real_time = True
    moving = True

    def __init__(self):
        self.events = []
        self.typed = ""
        self.ticks = 0

    def handle(self, event):
        self.events.append(event)
        if isinstance(event, Key):
            self.typed += event.text
        return Quit() if self.typed.endswith("q") else None

    def tick(self):
        self.ticks += 1

    def draw(self, canvas):
        style = Style(canvas.theme.text)
        if "f" in self.typed:
            for y in range(canvas.height):
                canvas.text(0, y, str(self.ticks % 10) * canvas.width, style)
        canvas.text(0, 0, f"ticks {self.ticks} size {canvas.width}x{canvas.height} ", style)
        if self.typed.endswith("x"):
            raise RuntimeError("failed in mid-frame")
        if self.typed.endswith("b"):
            canvas.bell, self.typed = True, self.typed[:-1]
        for y, event in enumerate(self.events[-20:], 1):
            canvas.text(0, y, repr(event), style)

    def close(self):
        return "toy closed"


def main(driver):
    toy, stack = Toy(), loop.Stack([], Look)
    try:
        with open_console(driver) as console:
            theme = theme_for("dark", console.colours)
            stack = loop.Stack(
                [toy], lambda: Look(theme, console.unicode, mouse="m" not in toy.typed)
            )
            loop.run(console, stack)
    finally:
        print(*stack.exit_messages)


if __name__ == "__main__":
    main(sys.argv[1])
