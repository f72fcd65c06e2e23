"""Drives a stack of screens without a terminal."""

import time

from termbreak.breakout.field import ticks
from termbreak.display.events import Key, Mouse, key_name
from termbreak.loop import Stack
from termbreak.screens.panels import Panels
from termbreak.screens.play import Arcade
from termbreak.screens.prefs import Prefs
from termbreak.screens.title import TitleScreen
from termbreak.storage.settings import SettingsFile


class Stage:
    """Starts on the start screen. Keyword arguments are settings, as flags would give them."""

    def __init__(self, folder, size=(80, 24), colours=256, seed=1, **settings):
        self.size = size
        self.prefs = Prefs(SettingsFile(folder), settings, colours, True)
        self.panels = Panels(folder, self.prefs)
        self.arcade = Arcade(folder, self.panels, seed)
        self.stack = Stack([TitleScreen(self.arcade)], lambda: self.prefs.look)

    @property
    def top(self):
        return self.stack.screens[-1]

    def open(self, screen):
        self.stack.screens.append(screen)
        return screen

    def play(self, game):
        return self.open(self.arcade.start(game))

    def canvas(self):
        return self.stack.draw(self.size)

    def lines(self):
        return self.canvas().lines()

    def text(self):
        return "\n".join(self.lines())

    def press(self, *names):
        for name in names:
            self.stack.handle(Key(name, {"space": " "}.get(name, name if len(name) == 1 else "")))

    def type(self, text):
        for char in text:
            self.stack.handle(Key(key_name(char), char))

    def click(self, label):
        y, line = next((y, line) for y, line in enumerate(self.lines()) if label in line)
        self.stack.handle(Mouse(line.index(label), y, click=True))

    def run(self, seconds):
        for _ in range(ticks(seconds)):
            if self.stack.screens and self.top.moving:
                self.stack.tick()

    def wait_for(self, condition):
        """For work in the background; the game stands still meanwhile."""
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, self.text()
            time.sleep(0.005)

    def run_until(self, condition, seconds=120):
        for _ in range(ticks(seconds)):
            if condition():
                return
            self.stack.tick()
        raise AssertionError(f"still waiting at:\n{self.text()}")
