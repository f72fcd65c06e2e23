"""What the start screen offers, and where each offer leads. The kits' panel is loaded late."""

from collections.abc import Callable
from functools import lru_cache, partial

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.kits import STANDARD
from termbreak.breakout.content.modes import CLASSIC, MODES, PACK, VERSUS, Mode
from termbreak.screens.menus.daily import DailyPanel
from termbreak.screens.menus.difficulty_panel import ask_difficulty
from termbreak.screens.menus.game_routes import CAMPAIGN_KEY, GameRoutes
from termbreak.screens.menus.items import Column, MenuItem
from termbreak.screens.menus.saved_games import SavedGames
from termbreak.screens.menus.start import Contents, StartScreen
from termbreak.screens.screen import Move, Push, Quit, Screen
from termbreak.session.daily_news import DailyNews
from termbreak.session.play.game import GameSession
from termbreak.session.suggestions import suggestion_for

# Any other game gets the first letter of its name that is free.
_LETTERS = {"campaign": CAMPAIGN_KEY, "daily": "y", "level": "k", "quest": "u"}


class Routes(GameRoutes):
    """Builds the start screen too."""

    def start_screen(self) -> Screen:
        versus = "Best of three against a bot: chains send it rows"
        games = [
            *self._mode_items(),
            game_item(VERSUS.name, "Versus", versus, self._versus),
            *self._other_games(),
        ]
        others = [self._scores_item(), *self._other_items()]
        return StartScreen(
            self._prefs, self._contents(Column("More games", games), Column("", others))
        )

    # The parts of a start screen.

    def _contents(self, *more: Column) -> Contents:
        """Classic's column comes first."""
        classic = [
            MenuItem(
                name.capitalize(),
                it.blurb,
                partial(self._classic, name),
                str(number),
                game=CLASSIC.name,
            )
            for number, (name, it) in enumerate(DIFFICULTIES.items(), 1)
        ]
        columns = [Column("Classic", classic), *more]
        return Contents(
            columns,
            self._continue_item,
            partial(self._last_label, columns),
            self._daily_news,
            partial(suggestion_for, self._profile),
        )

    def _mode_items(self) -> list[MenuItem]:
        return [
            game_item(name, name.capitalize(), mode.blurb, partial(self._mode, mode))
            for name, mode in MODES.items()
            if mode is not CLASSIC
        ]

    def _other_games(self) -> list[MenuItem]:
        packs = _push(lambda: self._packs().picker())
        others = "everyone's on the shelf" if self._profile.shelf else "LBreakout's"
        return [
            game_item(PACK.name, "Level Packs", f"Your own levels, and {others}", packs),
            game_item(
                "quest", "Quest", "A turn-based adventure to free Javanest", _push(self.quest)
            ),
        ]

    def _scores_item(self) -> MenuItem:
        scores = _push(self._panels.scores)
        return MenuItem("High Scores", "Top tens to watch or race", scores, "scores")

    def _other_items(self) -> list[MenuItem]:
        panels = self._panels
        record = "Your feats, fusions and recent scores"
        return [
            MenuItem("Record", record, _push(panels.record), letters="record"),
            MenuItem("Legend", "What the bricks and pellets do", _push(panels.legend), "legend"),
            MenuItem("Editor", "Draw levels of your own", lambda: Push(self.editor().by_choice())),
            MenuItem("Settings", "Theme, keys and steering", _push(panels.settings), "o"),
            MenuItem("Quit", "Back to the shell", Quit, "q"),
        ]

    def _last_label(self, columns: list[Column]) -> str:
        last = self._last()
        labels = {item.game: item.label for column in columns for item in column.items}
        return last.difficulty.capitalize() if last.game == CLASSIC.name else labels[last.game]

    def _daily_news(self, day: str) -> DailyNews:
        return DailyNews(day, self._board, self._profile.streak(), self._last().difficulty)

    # New games.

    def _classic(self, difficulty: str) -> Move:
        return Push(self.play_mode(CLASSIC, difficulty))

    def _mode(self, mode: Mode) -> Move:
        if mode.keeps_progress:
            return Push(self._map(mode))

        def start(difficulty: str, kit: str = STANDARD) -> Move:
            return Push(self.play(self._games.setup(mode, difficulty, kit=kit)))

        if mode.kits:
            from termbreak.screens.menus.kit_panel import KitPanel

            last, lock_of = self._last(), self._profile.record().kit_lock
            return Push(KitPanel(mode.name.capitalize(), last.difficulty, last.kit, lock_of, start))
        if mode.dated:
            return Push(DailyPanel(lru_cache(maxsize=1)(self._daily_news), start))
        return ask_difficulty(mode.name.capitalize(), self._last().difficulty, start)

    def _versus(self) -> Move:
        return ask_difficulty(
            "Versus", self._last().difficulty, lambda difficulty: Push(self.versus(difficulty))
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


def game_item(game: str, label: str, blurb: str, choose: Callable[[], Move]) -> MenuItem:
    letters = _LETTERS.get(game, "") + "".join(filter(str.isalpha, label.lower()))
    return MenuItem(label, blurb, choose, letters=letters, game=game)


def _push(make: Callable[[], Screen]) -> Callable[[], Move]:
    return lambda: Push(make())
