"""The map of Javanest, where the next fight is chosen."""

from textwrap import wrap

from termbreak.breakout.gate import BOON_PERKS, HERO_BONUSES
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.quest import story
from termbreak.quest.enemies import ENEMIES, MONSTERS
from termbreak.quest.gate import BLOW_SHARE, Advantage
from termbreak.screens.pictures import quest_ascii
from termbreak.screens.pictures.quest_places import land_map
from termbreak.screens.quest.page import QuestPage, choice, draw_heading, open_page, row
from termbreak.screens.quest.scene import art_lines, colour_of
from termbreak.screens.quest.twist_looks import twist_colour
from termbreak.screens.screen import Move, Pop, Push, Screen
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.notice import Notice
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.quest.session import QuestSession

# Each place's part of the map, and the line of its signpost.
_REGIONS = {
    "goblin": (Rect(3, 2, 17, 7), 9),
    "skeleton": (Rect(21, 6, 17, 4), 11),
    "vampire": (Rect(38, 2, 11, 4), 7),
    "dragon": (Rect(51, 2, 20, 6), 9),
}


class LandScreen(QuestPage):
    """The page with the map, where the next fight is chosen."""

    picture = range(1, 14)

    def __init__(self, quest: QuestSession, leave: Move) -> None:
        super().__init__(len(ENEMIES), leave)
        self._quest = quest
        self._quest_state = quest_state = quest.quest_state
        self.menu.index = [name in quest_state.keys for name in ENEMIES].index(False)

    def choose(self, index: int) -> Move:
        name = [*ENEMIES][index]
        if reason := self._quest_state.refusal(name):
            return Push(Notice(ENEMIES[name].place, reason))
        return Push(Approach(self._quest, name))

    def resume(self) -> Move:
        return None if self._quest_state.on_map else Pop()

    def draw_page(self, canvas: Canvas) -> None:
        theme, quest_state = canvas.theme, self._quest_state
        area = open_page(canvas, [("enter", "travel")])
        draw_heading(canvas, self.spread(area), "Javanest", quest_state)
        self._draw_map(canvas, row(area, 1))
        for index, (name, kind) in enumerate(ENEMIES.items()):
            at = row(area, 15 + index, 0, 38)
            self.menu.draw_item(canvas, at, index, f"{index + 1} {kind.place}", self._note(name))
        self._draw_enemy(canvas, row(area, 15, 41, 37), [*ENEMIES][self.menu.index])
        canvas.centre(area.y + 20, story.strength(quest_state.hero), Style(theme.text), area)
        boons = wrap(story.boons(quest_state.hero), area.width, max_lines=1, placeholder=" …")
        canvas.centre(area.y + 21, boons[0], Style(theme.muted), area)

    def _draw_enemy(self, canvas: Canvas, at: Rect, name: str) -> None:
        theme, enemy = canvas.theme, self._quest_state.enemy(name)
        colour = twist_colour(enemy.twist, theme) if enemy.twist else colour_of(name, theme)
        end = canvas.text(at.x, at.y, enemy.title, Style(colour, bold=True))
        canvas.text(end, at.y, f"  {enemy.max_hp} HP, {enemy.weapon.name}", Style(theme.text))
        if enemy.twist:  # its special is known from the first fight
            canvas.text(at.x, at.y + 1, enemy.twist.text, Style(colour))
        else:
            special = f"{enemy.special_name}: {enemy.special_effect}"
            canvas.text(at.x, at.y + 1, special, Style(theme.text))
        advice = story.KEY_HELD if name in self._quest_state.keys else enemy.habit
        for y, text in enumerate(wrap(advice, at.width), at.y + 2):
            canvas.text(at.x, y, text, Style(theme.muted))

    def _note(self, name: str) -> str:
        if name in self._quest_state.keys:
            return "key held"
        if name in MONSTERS:
            twist = self._quest_state.twists.get(name)
            return twist.name.lower() if twist else ""
        return "locked" if self._quest_state.refusal(name) else "open"

    def _draw_map(self, canvas: Canvas, at: Rect) -> None:
        theme = canvas.theme
        lines = art_lines(quest_ascii.MAP)
        if canvas.look.painted:
            land_map().draw(canvas, at.x, at.y)
        else:
            for y, line in enumerate(lines, at.y):
                canvas.text(at.x, y, line, Style(theme.accent))
        for index, (name, (region, sign_line)) in enumerate(_REGIONS.items()):
            left, top = at.x + region.x, at.y + region.y
            for y in range(0 if canvas.look.painted else region.height):
                part = lines[region.y + y][region.x : region.x + region.width]
                canvas.text(left, top + y, part, Style(colour_of(name, theme)))
            chosen = index == self.menu.index
            style = theme.chip(theme.accent) if chosen else Style(theme.text, theme.panel)
            sign = f"{'▸' if chosen else ' '}{index + 1} {ENEMIES[name].place.split()[-1]} "
            canvas.centre(at.y + sign_line, sign, style, region._replace(x=left))
            canvas.hotspot(Rect(left, top, region.width, sign_line - region.y + 1), index)


class Approach(Screen):
    """The panel that asks whether to walk in or to storm the gate."""

    overlay = True

    def __init__(self, quest: QuestSession, enemy: str) -> None:
        self._quest = quest
        self._quest_state = quest.quest_state
        self._enemy = enemy
        self._menu = Menu(2)

    def handle(self, event: Event) -> Move:
        if isinstance(event, Key) and event.name in ("escape", "q"):
            return Pop()
        chosen = choice(self._menu, event)
        if chosen is None:
            return None
        (self._quest.storm if chosen else self._quest.walk_in)(self._enemy)
        return Pop()

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        title, gifts = ENEMIES[self._enemy].place, self._gifts()
        inside = draw_panel(canvas, title, 58, 11 + len(gifts), [("enter", "choose"), BACK])
        items = ("1 Walk in", "fight at once"), ("2 Storm the gate", "one ball, one minute")
        for index, (label, note) in enumerate(items):
            self._menu.draw_item(canvas, row(inside, index, 0, inside.width), index, label, note)
        x, name = inside.x + 2, self._enemy.capitalize()
        canvas.text(x, inside.y + 3, f"The {name} holds the gate. Wound it for:", Style(theme.text))
        for wounds, edge in enumerate(Advantage, 1):
            end = canvas.text(x, inside.y + 3 + wounds, ("◆" * wounds).ljust(5), Style(theme.gold))
            canvas.text(end, inside.y + 3 + wounds, edge.label, Style(theme.text))
        risk = f"Each blow taken, or a miss, costs {BLOW_SHARE}% of your HP."
        canvas.text(x, inside.y + 8, risk, Style(theme.warn))
        hero_bonus = HERO_BONUSES[self._quest_state.hero.name]
        for y, line in enumerate([hero_bonus.text, *gifts], inside.y + 10):
            canvas.text(x, y, line, Style(theme.muted))

    def _gifts(self) -> list[str]:
        """What the hero's boons do there."""
        held = {boon.label for boon in self._quest_state.hero.boons}
        return [f"{boon} gives you {perk}." for boon, perk in BOON_PERKS.items() if boon in held]
