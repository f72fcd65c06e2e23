"""Leads from page to page. The quest's state alone says which is next."""

from functools import partial
from pathlib import Path

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.theme import Look
from termbreak.quest import story
from termbreak.screens.panels.panels import Panels
from termbreak.screens.panels.result import ResultPanel
from termbreak.screens.play.screen import PlayScreen
from termbreak.screens.quest.ending import EndingScreen
from termbreak.screens.quest.fight import FightScreen
from termbreak.screens.quest.gate import gate_options
from termbreak.screens.quest.hero_choice import HeroChoice
from termbreak.screens.quest.land import LandScreen
from termbreak.screens.quest.reward import RewardScreen
from termbreak.screens.screen import Move, Pop, Push, Quit, Screen
from termbreak.screens.widgets.choice_panel import Choice, ChoicePanel
from termbreak.screens.widgets.notice import Notice
from termbreak.session.activity import Activity, Doing, Standstill
from termbreak.session.prefs import Prefs
from termbreak.session.quest.gate import GateSession
from termbreak.session.quest.session import Quests, QuestSession
from termbreak.storage.files import StorageError


class QuestFlow(Screen):
    """Opens each page in turn. It stays beneath them, and pops when the player leaves."""

    shared = True

    def __init__(
        self,
        quests: Quests,
        prefs: Prefs,
        panels: Panels,
        seed: int | None = None,
        quest: QuestSession | None = None,
    ) -> None:
        """Without a `quest` it offers the saved ones, unless a seed asks for a new one."""
        self._quests = quests
        self._prefs = prefs
        self._panels = panels
        self._seed = seed
        self._quest = quest
        self._saved, problems = quests.saved()
        if quest or seed is not None:
            self._saved = []
        self._notices = [Notice("Saved quests", problem) for problem in problems]
        self._leave = Pop(self._leave_unless_over)
        self._backdrop: Screen = HeroChoice(self._begin, self._leave)
        self._started = False

    @property
    def moving(self) -> bool:
        """It is on top only until its first tick, which opens the first page."""
        return True

    def min_size(self, look: Look) -> tuple[int, int]:
        return self._backdrop.min_size(look)

    def handle(self, event: Event) -> Move:
        """It waits on top while the window is too small."""
        return Pop() if isinstance(event, Key) and event.name == "escape" else None

    def tick(self) -> Move:
        return self.resume()

    def draw(self, canvas: Canvas) -> None:
        if self._started:
            self._backdrop.draw(canvas)

    def resume(self) -> Move:
        self._started = True
        screen = self._next()
        if not screen:
            return Quit()
        self.activity = self._activity()
        if not screen.overlay:
            self._backdrop = screen
        return Push(screen)

    def taken_over(self) -> bool:
        return self._quest is not None and self._quest.wanted_elsewhere()

    def save_file(self) -> Path | None:
        return self._quest.save_file if self._quest else None

    def close(self) -> str | None:
        return self._quest.close() if self._quest else None

    def _activity(self) -> Activity:
        if not self._quest:
            return Activity(Doing.CHOOSING_HERO)
        ended = Standstill.ENDED if self._quest.quest_state.over else None
        return Activity(Doing.QUEST, standstill=ended)

    def _next(self) -> Screen | None:
        """None if the quest has ended here, but belongs to another window."""
        quest = self._quest
        if quest and not quest.quest_state.over and (problem := quest.save()):
            self._notices.append(Notice("Saving", problem))
        if self._notices:
            return self._notices.pop(0)
        if not quest:
            return self._saved_list() if self._saved else HeroChoice(self._begin, self._leave)
        quest_state = quest.quest_state
        if quest_state.over:
            if not (result := quest.finish()):
                return None
            if isinstance(self._backdrop, EndingScreen):
                return ResultPanel(result, self._prefs, again=self._start_afresh, leave=Pop)
            return EndingScreen(quest_state)
        if quest_state.gate:
            gate = GateSession(quest, quest_state.gate)
            options = gate_options(gate, partial(self._end_gate, quest), self._leave)
            paused = gate.continued and not gate.over
            return PlayScreen(gate, options, self._prefs, self._panels, paused)
        if quest_state.battle:
            return FightScreen(quest, quest_state.battle, self._prefs, self._leave)
        if quest_state.reward:
            return RewardScreen(quest, quest_state.reward, self._leave)
        return LandScreen(quest, self._leave)

    def _leave_unless_over(self) -> Move:
        return self.resume() if self._quest and self._quest.quest_state.over else Pop()

    def _start_afresh(self) -> Move:
        self._quest, self._saved = None, []
        return self.resume()

    def _begin(self, hero: str) -> Move:
        self._quest = self._quests.start(hero, self._seed)
        return self.resume()

    def _end_gate(self, quest: QuestSession) -> Move:
        if gate := quest.quest_state.gate:
            quest.end_gate()
            self._notices.append(Notice("The gate", story.gate_result(gate)))
        return self.resume()

    def _saved_list(self) -> Screen:
        choices = [
            Choice(
                "Continue",
                story.summary(quest_state),
                partial(Pop, partial(self._continue, path)),
                partial(Pop, partial(self._discard, path)),
            )
            for path, quest_state in self._saved
        ]
        choices.append(Choice("New quest", "", partial(Pop, self._start_afresh)))
        return ChoicePanel("Quest", choices, back=self._leave)

    def _continue(self, path: Path) -> Move:
        try:
            self._quest = self._quests.take_over(path)
        except StorageError as error:
            self._notices.append(Notice("Cannot continue", str(error)))
            self._saved, _ = self._quests.saved()
        return self.resume()

    def _discard(self, path: Path) -> Move:
        try:
            self._quests.discard(path)
        except StorageError as error:
            self._notices.append(Notice("Cannot discard", str(error)))
        self._saved, _ = self._quests.saved()
        return self.resume()
