"""The choice of hero."""

from collections.abc import Callable
from functools import partial

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.quest import story
from termbreak.quest.heroes import HEROES, Player
from termbreak.screens.pictures.quest_places import WIDTH
from termbreak.screens.quest.page import QuestPage, draw_gauge, draw_prose, open_page, row
from termbreak.screens.quest.scene import LINES, Actor, draw_scene
from termbreak.screens.screen import Move, Pop

CARD = WIDTH // len(HEROES)
LARGE_CARD = 36  # columns, under a doubled picture


class HeroChoice(QuestPage):
    """The page on which a hero is chosen."""

    picture = range(2, 2 + LINES)

    def __init__(self, begin: Callable[[str], Move], leave: Move) -> None:
        super().__init__(len(HEROES), leave)
        self._begin = begin
        self._heroes = [kind() for kind in HEROES.values()]

    def choose(self, index: int) -> Move:
        return Pop(partial(self._begin, [*HEROES][index]))

    def draw_page(self, canvas: Canvas) -> None:
        theme = canvas.theme
        area = open_page(canvas, [("enter", "choose this hero")])
        draw_prose(canvas, row(area, 0), story.PROLOGUE, Style(theme.text))
        actors = [Actor(name, CARD * index + CARD // 2) for index, name in enumerate(HEROES)]
        draw_scene(canvas, row(area, 2), "dusk", actors)
        width = CARD - 2 if self.zoom == 1 else LARGE_CARD
        for index, (hero, actor) in enumerate(zip(self._heroes, actors, strict=True)):
            card = row(self.spread(area), 2 + LINES, self.zoom * actor.x - width // 2, width)
            self.menu.draw_item(canvas, card, index, f"{index + 1} {hero.name}")
            self._draw_stats(canvas, card, hero)
            portrait = row(area, 2, CARD * index + 1, CARD - 2)
            canvas.hotspot(portrait._replace(height=LINES), index)
            canvas.hotspot(card._replace(height=6), index)
        hero = self._heroes[self.menu.index]
        special = f"{hero.special_name}: {hero.special_text}"
        canvas.centre(area.y + 21, special, Style(theme.gold), area)

    def _draw_stats(self, canvas: Canvas, card: Rect, hero: Player) -> None:
        theme = canvas.theme
        canvas.text(card.x + 2, card.y + 1, hero.trait, Style(theme.bright))
        canvas.text(card.x + 2, card.y + 2, hero.weapon.name.capitalize(), Style(theme.muted))
        every = [(it.max_hp, it.max_mana, it.weapon.damage) for it in (hero, *self._heroes)]
        gauges = zip(("HP", "Mana", "Damage"), (theme.good, theme.accent, theme.warn), strict=True)
        for line, (label, colour) in enumerate(gauges):
            value, most = every[0][line], max(stats[line] for stats in every)
            at = row(card, 3 + line, 2, card.width - 2)
            draw_gauge(canvas, at, f"{label:7}", f"{value:3}", value / most, colour)
