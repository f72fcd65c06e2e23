"""What the start screen offers, and where each offer leads."""

from collections.abc import Callable
from functools import partial

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import CLASSIC, MODES, Mode
from termbreak.screens.menus.difficulty_panel import USUAL_DIFFICULTY, ask_difficulty
from termbreak.screens.menus.game_routes import GameRoutes
from termbreak.screens.menus.saved_games import SavedGames
from termbreak.screens.menus.start import Box, DailyNews, MenuItem, StartScreen
from termbreak.screens.screen import Move, Push, Quit, Screen
from termbreak.session.play.game import GameSession
from termbreak.storage.files import StorageError
from termbreak.storage.scores.tables import best_of_each_difficulty


class Routes(GameRoutes):
    """Builds the start screen too."""

    def start_screen(self) -> Screen:
        versus = MenuItem(
            "Versus", "Best of three against a bot: chains send it rows", self._versus
        )
        boxes = [
            self._classic_box(),
            Box("More games", [*self._mode_items(), versus, *self._other_games()]),
            Box("", [self._scores_item(), *self._other_items()]),
        ]
        usual = USUAL_DIFFICULTY.capitalize()
        return StartScreen(self._prefs, boxes, self._continue_item, usual, self._daily_news)

    # The parts of a start screen.

    def _classic_box(self) -> Box:
        items = [
            MenuItem(name.capitalize(), difficulty.blurb, partial(self._classic, name), str(number))
            for number, (name, difficulty) in enumerate(DIFFICULTIES.items(), 1)
        ]
        return Box("Classic", items)

    def _mode_items(self) -> list[MenuItem]:
        return [
            MenuItem(name.capitalize(), mode.blurb, partial(self._mode, mode))
            for name, mode in MODES.items()
            if mode is not CLASSIC
        ]

    def _other_games(self) -> list[MenuItem]:
        return [
            MenuItem(
                "Level Packs",
                "Your own levels, and LBreakout's",
                lambda: Push(self._packs().picker()),
            ),
            MenuItem("Quest", "A turn-based adventure to free Javanest", _push(self.quest)),
        ]

    def _scores_item(self) -> MenuItem:
        scores = _push(self._panels.scores)
        return MenuItem("High Scores", "Top tens to watch or race", scores, "scores")

    def _other_items(self) -> list[MenuItem]:
        panels = self._panels
        return [
            MenuItem("Legend", "What the bricks and pellets do", _push(panels.legend), "legend"),
            MenuItem("Editor", "Draw levels of your own", lambda: Push(self.editor().by_choice())),
            MenuItem("Settings", "Theme, keys and steering", _push(panels.settings), "o"),
            MenuItem("Quit", "Back to the shell", Quit, "q"),
        ]

    def _daily_news(self, day: str) -> DailyNews:
        try:
            runs = self._board.daily_runs(day)
        except StorageError:  # High Scores says why
            runs = []
        return DailyNews(best_of_each_difficulty(runs), self._profile.streak())

    # New games.

    def _classic(self, difficulty: str) -> Move:
        return Push(self.play_mode(CLASSIC, difficulty))

    def _mode(self, mode: Mode) -> Move:
        if mode.keeps_progress:
            return self._map(mode)

        def start(difficulty: str) -> Move:
            return Push(self.play_mode(mode, difficulty))

        return ask_difficulty(mode.name.capitalize(), self._last_difficulty(), start)

    def _versus(self) -> Move:
        return ask_difficulty(
            "Versus", self._last_difficulty(), lambda difficulty: Push(self.versus(difficulty))
        )

    # Unfinished games.

    def _continue_item(self) -> MenuItem | None:
        if session := self._games.stranded():
            blurb = "Bring back the game that you left, which cannot be saved"
            return MenuItem("Continue", blurb, partial(self._reopen, session), "c")
        saved = SavedGames(self._profile, self.continued)
        return MenuItem("Continue", blurb, saved.open, "c") if (blurb := saved.blurb()) else None

    def _reopen(self, session: GameSession) -> Move:
        session.reopen()
        return Push(self._game_screen(session, paused=True))


def _push(make: Callable[[], Screen]) -> Callable[[], Move]:
    return lambda: Push(make())
