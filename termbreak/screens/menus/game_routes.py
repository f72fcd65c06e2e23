"""Builds the screen of each game, and the way on from its end.

The quest, the editor, the map, the ending, the pack pickers and matches are loaded when opened.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from termbreak.breakout.content.difficulties import USUAL_DIFFICULTY
from termbreak.breakout.content.modes import CAMPAIGN, CLASSIC, PACK, PRACTICE, VERSUS, Mode
from termbreak.breakout.setup import Setup, pack_setup, practice_setup
from termbreak.breakout.wall import Level
from termbreak.screens.menus.difficulty_panel import ask_difficulty
from termbreak.screens.panels.onward import Onward
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.screen import PlayScreen
from termbreak.screens.play.solo import solo_options
from termbreak.screens.screen import Home, Move, Pop, Push, Replace, Screen
from termbreak.session.play.game import GameSession
from termbreak.session.play.games import Games
from termbreak.session.play.race import Ghost
from termbreak.session.play.result import Result
from termbreak.session.play.unfinished import SaveKind, Unfinished
from termbreak.session.prefs import Prefs
from termbreak.session.profile import Profile
from termbreak.session.suggestions import has_tried_campaign
from termbreak.storage.games.replays import ReplayFolder
from termbreak.storage.player.record_notes import LastPlayed
from termbreak.storage.scores.score_file import ScoreFile

if TYPE_CHECKING:
    from termbreak.screens.editor.launcher import EditorLauncher
    from termbreak.screens.menus.pack_routes import PackRoutes
    from termbreak.storage.formats.replay import Replay
    from termbreak.storage.levels.packs import Pack

CAMPAIGN_KEY = "m"


class GameRoutes:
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

    def play(self, setup: Setup) -> PlayScreen:
        return self._game_screen(self._games.start(setup), paused=False)

    def play_mode(self, mode: Mode, difficulty: str) -> PlayScreen:
        return self.play(self._games.setup(mode, difficulty))

    def play_pack(self, pack: "Pack", setup: Setup) -> PlayScreen:
        """A pack that was named on the command line."""
        session = self._games.start(setup)
        session.pack_file = pack.file
        return self._game_screen(session, False, lambda: self._packs().after(setup, pack))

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
            folder,
            self._panels,
            self._playtest,
            self.for_shell.append,
            self._profile.check_space,
            self._profile.events,
            self._profile.shelf,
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
        options = solo_options(
            session, self._prefs, again, way_on, self._ending, self._to_campaign(session)
        )
        return PlayScreen(session, options, self._prefs, self._panels, paused)

    def _ending(self, result: Result, then: Callable[[], Move]) -> Screen:
        from termbreak.screens.menus.campaign.ending import CampaignEnding

        return CampaignEnding(result.entry, self._prefs, then)

    def _after(self, setup: Setup) -> Move:
        if setup.mode is PACK:
            return self._packs().after(setup)
        return Pop() if setup.mode is PRACTICE else Home()  # the map is beneath practice

    def _to_campaign(self, session: GameSession) -> Onward | None:
        """After a Classic game, for one who has not tried it."""
        if session.game.setup.mode is not CLASSIC or session.ghost:
            return None
        if has_tried_campaign(self._profile.record(), self._profile.progress()):
            return None
        return Onward(CAMPAIGN_KEY, "try the Campaign", lambda: Replace(self._map(CAMPAIGN)))

    def _last(self) -> LastPlayed:
        return self._profile.record().last_played or LastPlayed(CLASSIC.name, USUAL_DIFFICULTY)

    def _map(self, mode: Mode) -> Screen:
        from termbreak.screens.menus.campaign.campaign_map import CampaignMap

        def start_run(stage: int, difficulty: str) -> Move:
            return Push(self.play(self._games.setup(mode, difficulty, stage)))

        def practise(stage: int, difficulty: str) -> Move:
            return Push(self.play(practice_setup(mode, stage, difficulty, self._games.seed())))

        setup = self._games.setup(mode, self._last().difficulty)
        return CampaignMap(setup, self._profile.progress, start_run, practise)

    def _packs(self) -> "PackRoutes":
        from termbreak.screens.menus.pack_routes import PackRoutes

        return PackRoutes(self._profile, self._play_picked, self.editor, self._board, self._panels)

    def _play_picked(self, pack: "Pack", stage: int, difficulty: str = "") -> Move:
        def game(chosen: str) -> PlayScreen:
            setup = pack_setup(pack.name, pack.levels, chosen, self._games.seed(), stage)
            return self._game_screen(self._games.start(setup), paused=False, leave=Pop)

        if difficulty:
            return Push(game(difficulty))
        # It takes the question's place, so that the picker is right beneath it.
        return ask_difficulty(pack.name, self._last().difficulty, lambda it: Replace(game(it)))
