"""The figures that need a set-up game: frame times with twelve balls, and an hour's memory.

Each runs in a process of its own and prints JSON.
"""

import gc
import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path

from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.game import new_game
from termbreak.breakout.measures import PADDLE_TOP, ticks
from termbreak.breakout.pieces import Ball
from termbreak.display.events import Key, Mouse
from termbreak.loop import Stack
from termbreak.rng import Rng
from termbreak.screens.menus.routes import Routes
from termbreak.session.prefs import FixedAbilities, Prefs
from termbreak.session.profile import Profile
from termbreak.storage.background import finish_writes
from termbreak.storage.files import data_folder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.terminal.output.description import Description
from termbreak.terminal.output.painter import Painter


class EndlessGame:
    """An Endless game on Hard that cannot be lost, on the real play screen."""

    def __init__(self, size, setup=None):
        profile = Profile(data_folder())
        prefs = Prefs(profile.settings, {}, FixedAbilities(1 << 24, True))
        routes = Routes(profile, ScoreFile.in_folder(profile.folder), prefs, 1)
        self._screen = routes.play(setup or new_game("hard", 1, "endless").setup)
        self.game = self._screen.game
        self._stack = Stack([self._screen], lambda: prefs.look)
        self._painter, self._size = Painter(Description()), size
        self.draw()
        gc.freeze()  # as the program does
        gc.set_threshold(5000)

    def tick(self):
        game = self.game
        game.field.lives = 4
        ball = max(game.balls, key=lambda ball: ball.y)
        self._stack.handle(Mouse(*self._screen.view.layout.cell(ball.x + game.tick % 7 - 3, 0)))
        if ball.wait or game.tally:
            self._stack.handle(Key("space"))
        self._stack.tick()
        finish_writes()  # as in real time, where a save is over long before the next

    def draw(self):
        return b"".join([data for data, _, _ in self._painter.paint(self._stack.draw(self._size))])


def busiest():
    from tests.bench.perks import BUILDS  # its libraries must not count as memory

    return slowest_of(BUILDS.values())


def fused():
    return slowest_of(fusion.perks for fusion in FUSIONS.values())


def slowest_of(builds):
    """Of builds at their most, the one whose slow frames are slowest. Each meets a boss."""
    setup = new_game("hard", 1, "endless").setup
    setup = setup._replace(first_stage=17, levels=(setup.level_at(17),))
    runs = []
    for build in builds:
        endless = EndlessGame((200, 60), setup)
        endless.game.field.hold(*(name for name in build for _ in range(PERKS[name].most)))
        runs.append(frames(endless, least_balls=0))
    return max(runs, key=lambda times: times[len(times) * 99 // 100])


def frames(endless=None, least_balls=12):
    endless, rng, times = endless or EndlessGame((200, 60)), Rng(1), []
    for _ in range(ticks(60)):
        while len(endless.game.balls) < least_balls:
            ball = Ball(rng.uniform(3, 67), PADDLE_TOP - rng.uniform(3, 9), 0.0, -1.0, 0)
            ball.head(rng.uniform(0.3, 0.7) * rng.choice((-1, 1)), -1)
            endless.game.balls.append(ball)
        began = time.thread_time()
        endless.tick()
        endless.draw()
        times.append(time.thread_time() - began)
    return sorted(times)


def memory(minutes=60):
    """Resident megabytes after each ten minutes. One tick in ten is drawn, to save time."""
    import_module("termbreak.cli.play")  # the program holds its command line's code too
    import_module("termbreak.terminal.blessed_console")
    endless, sizes = EndlessGame((80, 24)), []
    for tick in range(1, ticks(60 * minutes) + 1):
        endless.tick()
        if tick % 10 == 0:
            endless.draw()
        if tick % ticks(600) == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            sizes.append(pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
    return sizes


if __name__ == "__main__":
    parts = {part.__name__: part for part in (frames, busiest, fused, memory)}
    print(json.dumps(parts[sys.argv[1]]()))
