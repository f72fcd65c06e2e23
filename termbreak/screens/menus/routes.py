"""What the start screen offers, and the screen that each offer leads to.

The quest, the editor, the map, the ending, the pack pickers and matches are loaded when opened.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.modes import CLASSIC, MODES, PACK, PRACTICE, VERSUS, Mode
from termbreak.breakout.setup import Setup, pack_setup, practice_setup
from termbreak.breakout.wall import Level
from termbreak.screens.menus.start import Box, DailyNews, MenuItem, StartScreen
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.screen import PlayScreen
from termbreak.screens.play.solo import solo_options
from termbreak.screens.screen import Home, Move, Pop, Push, Quit, Replace, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.play.game import GameSession
from termbreak.session.play.games import Games
from termbreak.session.play.race import Ghost
from termbreak.session.play.result import Result
from termbreak.session.play.unfinished import SaveKind, Unfinished, unfinished
from termbreak.session.prefs import Prefs
from termbreak.session.profile import Profile
from termbreak.storage.files import StorageError
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import best_of_each_difficulty

if TYPE_CHECKING:
    from termbreak.screens.editor.launcher import EditorLauncher
    from termbreak.storage.formats.replay import Replay
    from termbreak.storage.levels.packs import Pack

USUAL_DIFFICULTY = "medium"


class Routes:
    """Builds each screen with just what it needs. No screen is given this object."""

    def __init__(
        self,
        profile: Profile,
        board: ScoreFile,
        prefs: Prefs,
        seed: int | None,
        board_replays: ReplayFolder | None = None,
    ) -> None:
        """`board_replays` is where the score table's replays are; by default, the player's."""
        self.for_shell: list[str] = []  # lines to print at the end, such as a level's code
        self._profile = profile
        self._board = board
        self._prefs = prefs
        self._fixed_seed = seed
        self._games = Games(profile, board, prefs, seed)
        self._panels = Panels(prefs, profile, board, board_replays or profile.replays, self.race)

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
            MenuItem("Level Packs", "Your own levels, and LBreakout's", self._packs),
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

    # The screens that the command line can open too.

    def play(self, setup: Setup) -> PlayScreen:
        return self._game_screen(self._games.start(setup), paused=False)

    def play_mode(self, mode: Mode, difficulty: str) -> PlayScreen:
        return self.play(self._games.setup(mode, difficulty))

    def play_pack(self, pack: "Pack", setup: Setup) -> PlayScreen:
        """A pack that was named on the command line."""
        session = self._games.start(setup)
        session.pack_file = pack.file
        return self._game_screen(session, paused=False, leave=lambda: self._to_picker(setup, pack))

    def race(self, ghost: Ghost) -> PlayScreen:
        return self._game_screen(self._games.race(ghost), paused=False)

    def versus(self, difficulty: str, leave: Callable[[], Move] = Home) -> Screen:
        from termbreak.screens.play.match import match_options
        from termbreak.session.play.match import BotMatch

        setup = self._games.setup(VERSUS, difficulty)
        setup = setup._replace(instant_bonuses=self._prefs.settings.instant_bonuses)
        match = BotMatch(setup, self._profile, self._board)
        again = partial(self.versus, difficulty, leave)
        return PlayScreen(match, match_options(match, again, leave), self._prefs, self._panels)

    def viewer(self, replay: "Replay") -> Screen:
        from termbreak.screens.watch.viewer import Viewer

        return Viewer(replay, self._profile.events)

    def demo(self, setup_for: Callable[[int], Setup]) -> Screen:
        from termbreak.screens.watch.demo import Demo
        from termbreak.session.play.demo import DemoSession

        return Demo(DemoSession(setup_for, self._games.seed(), self._profile.events))

    def quest(self, hero: str | None = None, saved: Path | None = None) -> Screen:
        """With a hero it starts a new one, and with a file it takes that over."""
        from termbreak.screens.quest.flow import QuestFlow
        from termbreak.session.quest.session import Quests

        quests, quest = Quests(self._profile, self._board), None
        if hero:
            quest = quests.start(hero, self._fixed_seed)
        elif saved:
            quest = quests.take_over(saved)
        return QuestFlow(quests, self._prefs, self._panels, self._fixed_seed, quest)

    def editor(self) -> "EditorLauncher":
        from termbreak.screens.editor.launcher import EditorLauncher

        folder = self._profile.folder
        return EditorLauncher(
            folder, self._panels, self._playtest, self.for_shell.append, self._profile.check_space
        )

    def _playtest(self, level: Level, say: Callable[[str], None]) -> Screen:
        from termbreak.screens.play.playtest import playtest_options
        from termbreak.session.editor.playtest import playtest

        instant = self._prefs.settings.instant_bonuses
        session = playtest(level, self._games.seed(), instant, self._profile.events)
        return PlayScreen(session, playtest_options(session.game, say), self._prefs, self._panels)

    def continued(self, saved: Unfinished) -> Screen:
        if saved.kind is SaveKind.QUEST:
            return self.quest(saved=saved.path)
        return self._game_screen(self._games.take_over(saved.path), paused=True)

    def _game_screen(
        self, session: GameSession, paused: bool, leave: Callable[[], Move] | None = None
    ) -> PlayScreen:
        def again(stage: int) -> Move:
            return Replace(self._game_screen(self._games.again(session, stage), False, way_on))

        way_on = leave or (Home if session.ghost else partial(self._after, session.game.setup))
        options = solo_options(session, self._prefs, again, way_on, self._ending)
        return PlayScreen(session, options, self._prefs, self._panels, paused)

    def _ending(self, result: Result, then: Callable[[], Move]) -> Screen:
        from termbreak.screens.menus.campaign.ending import CampaignEnding

        return CampaignEnding(result.entry, self._prefs, then)

    def _after(self, setup: Setup) -> Move:
        if setup.mode is PACK:
            return self._to_picker(setup)
        return Pop() if setup.mode is PRACTICE else Home()  # the map is beneath practice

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

        return self._ask_difficulty(mode.name.capitalize(), start)

    def _versus(self) -> Move:
        return self._ask_difficulty("Versus", lambda difficulty: Push(self.versus(difficulty)))

    def _map(self, mode: Mode) -> Move:
        from termbreak.screens.menus.campaign.campaign_map import CampaignMap

        def start_run(stage: int, difficulty: str) -> Move:
            return Push(self.play(self._games.setup(mode, difficulty, stage)))

        def practise(stage: int, difficulty: str) -> Move:
            return Push(self.play(practice_setup(mode, stage, difficulty, self._games.seed())))

        setup = self._games.setup(mode, USUAL_DIFFICULTY)
        return Push(CampaignMap(setup, self._profile.progress, start_run, practise))

    def _packs(self) -> Move:

        from termbreak.screens.menus.pickers import PackPicker
        from termbreak.session.pack_list import PackList

        return Push(PackPicker(PackList(self._profile), self._play_picked, self._edit_copy))

    def _play_picked(self, pack: "Pack", stage: int) -> Move:
        def start(difficulty: str) -> Move:
            setup = pack_setup(pack.name, pack.levels, difficulty, self._games.seed(), stage)
            # It takes the question's place, so that the picker is right beneath it.
            return Replace(self._game_screen(self._games.start(setup), paused=False, leave=Pop))

        return self._ask_difficulty(pack.name, start)

    def _edit_copy(self, pack: "Pack", stage: int) -> Move:

        from termbreak.session.pack_list import PackList

        return Push(self.editor().on_copy(pack, stage, PackList(self._profile).sources))

    def _to_picker(self, setup: Setup, pack: "Pack | None" = None) -> Move:
        """From a pack's game that has no picker beneath it."""

        from termbreak.screens.menus.pickers import LevelPicker, PackPicker
        from termbreak.session.pack_list import PackList

        packs = PackList(self._profile)
        if pack := pack or packs.pack_of(setup):
            return Replace(LevelPicker(packs, pack, self._play_picked, self._edit_copy, alone=True))
        return Replace(PackPicker(packs, self._play_picked, self._edit_copy))

    def _ask_difficulty(self, title: str, start: Callable[[str], Move]) -> Move:
        choices = [Choice(name.capitalize(), "", partial(start, name)) for name in DIFFICULTIES]
        first = [*DIFFICULTIES].index(USUAL_DIFFICULTY)
        return Push(ChoicePanel(title, choices, first))

    # Unfinished games.

    def _continue_item(self) -> MenuItem | None:
        if session := self._games.stranded():
            blurb = "Bring back the game that you left, which cannot be saved"
            return MenuItem("Continue", blurb, partial(self._reopen, session), "c")
        if not (saved := unfinished(self._profile.saves)):
            return None
        blurbs = {
            SaveKind.GAME: "Pick up a saved game",
            SaveKind.QUEST: "Pick up your quest",
            SaveKind.DROPPED: "Bring back the game that you just left",
        }
        return MenuItem("Continue", blurbs[saved[0].kind], self._continue, "c")

    def _reopen(self, session: GameSession) -> Move:
        session.reopen()
        return Push(self._game_screen(session, paused=True))

    def _continue(self) -> Move:
        saved = unfinished(self._profile.saves)
        return Push(self._continued_or_why_not(saved[0]) if len(saved) == 1 else self._saved_list())

    def _continued_or_why_not(self, saved: Unfinished) -> Screen:
        try:
            return self.continued(saved)
        except StorageError as error:
            return Notice("Cannot continue", str(error))

    def _saved_list(self) -> Screen:
        def choose(saved: Unfinished) -> Move:
            return Replace(self._continued_or_why_not(saved))

        def discard(saved: Unfinished) -> Move:
            try:
                saved.discard()
            except StorageError as error:
                return Push(Notice("Cannot discard", str(error)))
            return Replace(self._saved_list()) if unfinished(self._profile.saves) else Pop()

        choices = [
            Choice(*saved.describe(), partial(choose, saved), partial(discard, saved))
            for saved in unfinished(self._profile.saves)
        ]
        if not choices:
            return Notice("Cannot continue", "There is no saved game.")
        return ChoicePanel("Saved games", choices)


def _push(make: Callable[[], Screen]) -> Callable[[], Move]:
    return lambda: Push(make())
