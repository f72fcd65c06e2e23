"""The last page of a run, won or lost."""

from termbreak.display.canvas import Canvas
from termbreak.display.events import Key
from termbreak.display.style import Style
from termbreak.quest import story
from termbreak.quest.journey import Journey
from termbreak.screens.field.captions import points
from termbreak.screens.quest.page import Page, draw_heading, draw_prose, open_page, row
from termbreak.screens.quest.scene import HERO_X, Figure, draw_scene
from termbreak.screens.quest.stars import stars
from termbreak.screens.screen import Move, Pop


class EndingScreen(Page):
    def __init__(self, journey: Journey) -> None:
        super().__init__(1, leave=Pop())
        self._journey = journey

    def choose(self, index: int) -> Move:
        return Pop()

    def draw_page(self, canvas: Canvas) -> None:
        theme, journey = canvas.theme, self._journey
        area = open_page(canvas, [("enter", "continue")])
        canvas.hotspot(area, Key("enter"))
        title = "Javanest is free" if journey.won else "You have fallen"
        draw_heading(canvas, self.spread(area), title, journey)
        figure = Figure(journey.hero.name.lower(), HERO_X) if journey.won else Figure("grave", 39)
        draw_scene(canvas, row(area, 1), "dawn" if journey.won else "dusk", [figure])
        draw_prose(canvas, row(area, 14, 6, 66), story.ending(journey), Style(theme.text))
        rated = [f"{name.title()} {stars(it, canvas.look)}" for name, it in journey.report.items()]
        canvas.centre(area.y + 18, "   ".join(rated), Style(theme.gold), area)
        parts = [f"{name} {points(worth, canvas.look)}" for name, worth in journey.points.items()]
        canvas.centre(area.y + 19, "  +  ".join(parts), Style(theme.muted), area)
        total = f"{points(journey.score, canvas.look)} points in {journey.turns} turns"
        canvas.centre(area.y + 20, total, Style(theme.gold, bold=True), area)
        for line in story.needless_wins(journey):
            canvas.centre(area.y + 21, line, Style(theme.warn), area)
