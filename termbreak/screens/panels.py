"""Opens the panels that can be reached from anywhere."""

from pathlib import Path

from termbreak.breakout.game import Game
from termbreak.screens.legend import LegendPanel
from termbreak.screens.prefs import Prefs
from termbreak.screens.score_table import ScorePanel
from termbreak.screens.screen import Screen
from termbreak.screens.settings import SettingsPanel
from termbreak.storage.replays import ReplayShelf
from termbreak.storage.scores import ScoreBook


class Panels:
    def __init__(self, folder: Path, prefs: Prefs) -> None:
        self.prefs = prefs
        self.book = ScoreBook(folder)
        self.shelf = ReplayShelf(folder)

    def legend(self, game: Game | None = None) -> Screen:
        instant = game.instant_bonuses if game else self.prefs.settings["bonuses"] == "instant"
        return LegendPanel(self.prefs, instant)

    def scores(self, game: Game | None = None) -> Screen:
        table = (game.mode, game.difficulty) if game else None
        return ScorePanel(self.prefs, self.book, self.shelf, table)

    def settings(self) -> Screen:
        return SettingsPanel(self.prefs)
