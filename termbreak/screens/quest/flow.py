"""Leads from page to page. The journey's state alone says which is next."""

from functools import partial

from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.theme import Look
from termbreak.quest import story
from termbreak.screens.choice_panel import Choice, ChoicePanel
from termbreak.screens.panels import Panels
from termbreak.screens.quest.ending import EndingScreen
from termbreak.screens.quest.fight import FightScreen
from termbreak.screens.quest.gate import GateScreen
from termbreak.screens.quest.hero_choice import HeroChoice
from termbreak.screens.quest.land import LandScreen
from termbreak.screens.quest.page import LEAVE
from termbreak.screens.quest.spoils import SpoilsScreen
from termbreak.screens.result import AGAIN, ResultPanel
from termbreak.screens.screen import Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets import Notice
from termbreak.storage.quest_save import QuestSaves, Run

NEW = object()


class QuestFlow(Screen):
    """It stays beneath the pages, and is seen only as the backdrop of a panel."""

    def __init__(
        self, saves: QuestSaves, panels: Panels, hero: str | None, seed: int | None
    ) -> None:
        self._saves = saves
        self._panels = panels
        self._seed = seed
        self._run = saves.start(hero, seed) if hero else None
        self._offer_saved = seed is None
        self._notices = [Notice("Saved quests", problem) for problem in saves.problems]
        self._top: Screen | None = None  # the screen last pushed
        self._backdrop: Screen = HeroChoice()
        self._result: ResultPanel | None = None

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
        return self._open(self._next())

    def draw(self, canvas: Canvas) -> None:
        if self._top:
            self._backdrop.draw(canvas)

    def resume(self, answer: object) -> Move:
        match self._top:
            case ResultPanel():
                self._run, self._result, self._offer_saved = None, None, False
                if answer is not AGAIN:
                    return Pop()
            case EndingScreen() if self._result:
                return self._open(self._result)
            case _ if answer is LEAVE and not (self._run and self._run.journey.over):
                return Pop()
            case ChoicePanel():
                if answer is None:
                    return Pop()
                self._run, self._offer_saved = answer if isinstance(answer, Run) else None, False
            case HeroChoice():
                self._run = self._saves.start(str(answer), self._seed)
            case GateScreen() if self._run and (siege := self._run.journey.siege):
                self._run.journey.breach()
                self._notices.append(Notice("The gate", story.breach(siege.broken)))
        return self._open(self._next())

    def close(self) -> str | None:
        if not self._run:
            return None
        if self._run.journey.over:
            return self._record(self._run).close()
        self._run.save()
        if self._run.problem:
            return f"The quest was not saved: {self._run.problem}"
        return "Quest saved. Pick it up with: termbreak quest"

    def _open(self, screen: Screen) -> Move:
        self._top = screen
        if not screen.overlay:
            self._backdrop = screen
        return Push(screen)

    def _next(self) -> Screen:
        run = self._run
        if run and not run.journey.over and (problem := run.save()):
            self._notices.append(Notice("Saving", problem))
        if self._notices:
            return self._notices.pop(0)
        if not run:
            return self._saved_list() if self._offer_saved and self._saves.runs else HeroChoice()
        journey = run.journey
        if journey.over:
            self._record(run)
            return EndingScreen(journey)
        if journey.siege:
            return GateScreen(run, journey.siege, self._panels)
        if journey.battle:
            return FightScreen(run, journey.battle, self._panels.prefs)
        return SpoilsScreen(journey, journey.spoils) if journey.spoils else LandScreen(journey)

    def _record(self, run: Run) -> ResultPanel:
        """The score goes to disk before the save is removed, and only once."""
        if not self._result:
            title = "You win" if run.journey.won else "Game over"
            self._result = ResultPanel(self._panels, title, run.entry(), least=0)
            run.discard()
        return self._result

    def _saved_list(self) -> Screen:
        def discard(run: Run) -> Move:
            run.discard()
            self._saves.runs.remove(run)
            return Replace(self._saved_list())

        choices = [
            Choice("Continue", story.summary(run.journey), partial(Pop, run), partial(discard, run))
            for run in self._saves.runs
        ]
        return ChoicePanel(
            "Quest", [*choices, Choice("New quest", "", partial(Pop, NEW))], columns=56
        )
