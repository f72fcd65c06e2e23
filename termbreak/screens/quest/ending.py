"""The last page of a run, won or lost."""

from termbreak.display.canvas import Canvas
from termbreak.display.events import Key
from termbreak.display.style import Style
from termbreak.quest import story
from termbreak.quest.state import QuestState
from termbreak.screens.field.hud.captions import points
from termbreak.screens.quest.page import QuestPage, draw_heading, draw_prose, open_page, row
from termbreak.screens.quest.scene import HERO_X, Actor, draw_scene
from termbreak.screens.quest.stars import stars
from termbreak.screens.screen import Move, Pop


class EndingScreen(QuestPage):
    """The page that ends a quest, won or lost."""

    def __init__(self, quest_state: QuestState) -> None:
        super().__init__(1, leave=Pop())
        self._quest_state = quest_state

    def choose(self, index: int) -> Move:
        return Pop()

    def draw_page(self, canvas: Canvas) -> None:
        theme, quest_state = canvas.theme, self._quest_state
        area = open_page(canvas, [("enter", "continue")])
        canvas.hotspot(area, Key("enter"))
        title = "Javanest is free" if quest_state.won else "You have fallen"
        draw_heading(canvas, self.spread(area), title, quest_state)
        actor = (
            Actor(quest_state.hero.name.lower(), HERO_X) if quest_state.won else Actor("grave", 39)
        )
        draw_scene(canvas, row(area, 1), "dawn" if quest_state.won else "dusk", [actor])
        draw_prose(canvas, row(area, 14, 6, 66), story.ending(quest_state), Style(theme.text))
        rated = [
            f"{name.title()} {stars(it, canvas.look)}" for name, it in quest_state.report.items()
        ]
        canvas.centre(area.y + 18, "   ".join(rated), Style(theme.gold), area)
        parts = [
            f"{name} {points(worth, canvas.look)}" for name, worth in quest_state.points.items()
        ]
        canvas.centre(area.y + 19, "  +  ".join(parts), Style(theme.muted), area)
        total = f"{points(quest_state.score, canvas.look)} points in {quest_state.turns} turns"
        canvas.centre(area.y + 20, total, Style(theme.gold, bold=True), area)
        for line in story.needless_wins(quest_state):
            canvas.centre(area.y + 21, line, Style(theme.warn), area)
