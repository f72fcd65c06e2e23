"""Drives a stack of screens without a terminal."""

from termbreak.breakout.measures import ticks
from termbreak.display.events import Key, Mouse, key_name
from termbreak.loop import Stack
from termbreak.screens.menus.routes import Routes
from termbreak.session.prefs import FixedAbilities, Prefs
from termbreak.session.profile import Profile
from termbreak.storage.background import finish_writes
from termbreak.storage.scores.score_file import ScoreFile


class Stage:
    """Starts on the start screen. Keyword arguments are settings, as flags would give them."""

    def __init__(self, folder, size=(80, 24), colours=256, seed=1, kitty=False, **settings):
        self.size = size
        self.profile, self.board = Profile(folder), ScoreFile.in_folder(folder)
        terminal = FixedAbilities(colours, True, graphics=kitty)
        self.prefs = Prefs(self.profile.settings, settings, terminal)
        self.routes = Routes(self.profile, self.board, self.prefs, seed)
        self.stack = Stack([self.routes.start_screen()], lambda: self.prefs.look)

    @property
    def top(self):
        return self.stack.screens[-1]

    def open(self, screen):
        self.stack.screens.append(screen)
        return screen

    def play(self, game):
        """Start a game like this one, and put on its field what this one has."""
        screen = self.open(self.routes.play(game.setup))
        screen.game.field, screen.game.score = game.field, game.score
        return screen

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
                # Ticks take no time here, so a result would never be ready as it is in play.
                if self.stack.screens and getattr(getattr(self.top, "session", 0), "over", False):
                    finish_writes()

    def run_until(self, condition, seconds=120):
        for _ in range(ticks(seconds)):
            if condition():
                return
            self.run(1 / 60)
        raise AssertionError(f"still waiting at:\n{self.text()}")
