"""The battle screen. A turn is played and saved at once; the animation only retells it."""

from collections import deque
from textwrap import wrap

from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Mouse
from termbreak.display.style import Style
from termbreak.quest import events, story
from termbreak.quest.actions import AILMENTS, Action, Refused, Status
from termbreak.quest.battle import Battle
from termbreak.quest.entity import Entity
from termbreak.screens.quest import animation
from termbreak.screens.quest.page import QuestPage, draw_gauge, draw_keys, open_page, row
from termbreak.screens.quest.scene import LINES, draw_scene
from termbreak.screens.quest.twist_looks import twist_colour
from termbreak.screens.screen import Move, Pop, Push
from termbreak.screens.widgets.notice import Notice
from termbreak.session.prefs import Prefs
from termbreak.session.quest.events import Retold
from termbreak.session.quest.session import QuestSession

SIDE = 28
LOG_X, LOG_COLUMNS, LOG_LINES = 45, 33, 6
_HARMFUL = (*AILMENTS, Status.STUNNED, Status.FURY)


class FightScreen(QuestPage):
    """The page on which a battle is fought."""

    picture = range(3, 3 + LINES)

    def __init__(self, quest: QuestSession, battle: Battle, prefs: Prefs, leave: Move) -> None:
        super().__init__(len(Action), leave)
        self._quest = quest
        self._battle = battle
        self._prefs = prefs
        self._fighters: tuple[Entity, Entity] = battle.hero, battle.enemy
        self._log = [story.ARRIVALS[battle.enemy.name]]
        self._fresh = 0  # where this turn's lines begin in the log
        self._refusal = ""
        self._untold: deque[events.QuestEvent] = deque()
        self._age = 0  # ticks into the first untold event
        self._catch_up()

    @property
    def moving(self) -> bool:
        return bool(self._untold)

    def handle(self, event: Event) -> Move:
        click = isinstance(event, Mouse) and event.click
        onward = click or (isinstance(event, Key) and event.name in ("enter", "space"))
        if self._untold and (click or isinstance(event, Key)):
            self._skip()
            # These would repeat the last action before the next intent had been seen.
            if onward:
                return None
        if self._battle.over and onward and not (isinstance(event, Key) and event.repeat):
            return Pop()
        return super().handle(event)

    def choose(self, index: int) -> Move:
        if self._battle.over:
            return None
        try:
            self._untold.extend(self._quest.play([*Action][index]))
        except Refused as refusal:
            self._refusal = str(refusal)
            return None
        self._refusal, self._fresh = "", len(self._log)
        if not self._prefs.look.effects:
            self._skip()
        problem = self._quest.save()
        return Push(Notice("Saving", problem)) if problem else None

    def tick(self) -> Move:
        if not self._untold:
            return None
        event = self._untold[0]
        self._age += 1
        if self._age == self._impact(event):
            self._tell(event)
            self._hp[event.who] = max(self._hp[event.who] + animation.hp_change(event), 0)
            statuses = self._statuses[event.who] = dict(event.who.statuses)
            if isinstance(event, events.StatusGained):  # it may be spent before the turn is out
                statuses.setdefault(event.status, 1)
        if self._age == animation.duration(event):
            self._untold.popleft()
            self._age = 0
        if not self._untold:
            self._catch_up()
        return None

    def draw_page(self, canvas: Canvas) -> None:
        theme, battle = canvas.theme, self._battle
        verb = "skip" if self._untold else "continue" if battle.over else "act"
        area = open_page(canvas, [("enter", verb)])
        wide, side = self.spread(area), self.zoom * SIDE
        left, right = row(wide, 0, 0, side), row(wide, 0, wide.width - side, side)
        self._draw_side(canvas, left, battle.hero, battle.hero.name, f"level {battle.hero.level}")
        self._draw_side(canvas, right, battle.enemy, battle.enemy.title, battle.enemy.weapon.name)
        canvas.centre(area.y, battle.enemy.place, Style(theme.gold, bold=True), area)
        turn = battle.turn + (not battle.over and not self._untold)
        canvas.centre(area.y + 1, f"Turn {turn}", Style(theme.muted), area)
        if not battle.over:  # or it would tell of a key before the last blow is seen
            draw_keys(canvas, area.x + 31, area.y + 2, self._quest.quest_state)
        self._draw_fighters(canvas, row(area, 3))
        self._draw_intent(canvas, row(wide, 3 + LINES, 0, wide.width))
        self._draw_actions(canvas, row(area, 4 + LINES, 0, LOG_X - 2))
        self._draw_log(canvas, row(area, 4 + LINES, LOG_X))

    @staticmethod
    def _impact(event: events.QuestEvent) -> int:
        return round(animation.duration(event) * animation.IMPACT)

    def _tell(self, event: events.QuestEvent) -> None:
        self._log.append(story.tell(event))
        self._quest.events.publish(Retold(event))

    def _skip(self) -> None:
        told = self._age >= self._impact(self._untold[0])
        for event in [*self._untold][told:]:
            self._tell(event)
        self._untold.clear()
        self._age = 0
        self._catch_up()

    def _catch_up(self) -> None:
        """Show the fighters as they truly are."""
        self._hp: dict[events.Fighter, int] = {who: who.hp for who in self._fighters}
        self._statuses: dict[events.Fighter, dict[Status, int]] = {
            who: dict(who.statuses) for who in self._fighters
        }

    def _draw_side(self, canvas: Canvas, at: Rect, who: Entity, title: str, note: str) -> None:
        theme, hp = canvas.theme, self._hp[who]
        x = canvas.text(at.x, at.y, title, Style(theme.bright, bold=True))
        canvas.text(x + 2, at.y, note, Style(theme.muted))
        share = hp / who.max_hp
        colour = theme.good if share > 0.5 else theme.warn if share > 0.25 else theme.bad
        health = f"{hp}/{who.max_hp}".rjust(7)
        draw_gauge(canvas, row(at, 1, 0, at.width), "HP   ", health, share, colour)
        mana, share = f"{who.mana}/{who.max_mana}".rjust(7), who.mana / who.max_mana
        draw_gauge(canvas, row(at, 2, 0, at.width), "Mana ", mana, share, theme.accent)

    def _draw_fighters(self, canvas: Canvas, at: Rect) -> None:
        theme = canvas.theme
        frames: dict[events.Fighter, animation.AnimationFrame] = {
            who: animation.still(who, self._statuses[who], who.alive or bool(self._untold))
            for who in self._fighters
        }
        event = self._untold[0] if self._untold and canvas.look.effects else None
        if event:
            frames = animation.animate(frames, event, self._age / animation.duration(event))
        actors = [actor for frame in frames.values() for actor in frame.actors]
        specks = [speck for frame in frames.values() for speck in frame.specks]
        draw_scene(canvas, at, self._battle.enemy.name.lower(), actors, specks)
        if event and self._age >= self._impact(event) and (text := animation.popup(event)):
            style = theme.chip(theme.bad if animation.hp_change(event) < 0 else theme.good)
            x = at.x + animation.home(event.who) - len(text) // 2 - 1
            y = at.y + 2 - (self._age - self._impact(event)) // 8
            canvas.text(x, y, f" {text} ", style._replace(bold=True))
        for who in self._fighters:
            marks = {s: f" {story.mark(s, n)} " for s, n in self._statuses[who].items()}
            span = sum(len(text) + 1 for text in marks.values())
            x = at.x + 1 if who is self._battle.hero else at.x + at.width - span
            for status, text in marks.items() if self._hp[who] else ():
                style = theme.chip(theme.warn if status in _HARMFUL else theme.accent)
                x = canvas.text(x, at.y + LINES - 1, text, style) + 1

    def _draw_intent(self, canvas: Canvas, at: Rect) -> None:
        theme, battle = canvas.theme, self._battle
        style = Style(theme.bright, theme.panel, bold=True)
        if self._untold:
            text = ""
        elif battle.over:
            text = "Victory!" if battle.hero.alive else "Defeat"
            style = theme.chip(theme.good if battle.hero.alive else theme.bad)
        else:
            text = story.intent(battle)
            if Status.STUNNED not in battle.enemy.statuses:
                if battle.intent is Action.SPECIAL:
                    text, style = f"!! {text} !!", theme.chip(theme.bad)
                elif battle.intent is not Action.LIGHT:
                    colours = {Action.HEAVY: theme.warn, Action.HEAL: theme.good}
                    style = style._replace(fg=colours.get(battle.intent, theme.accent))
        canvas.text(at.x, at.y, text.center(at.width), style)

    def _draw_actions(self, canvas: Canvas, at: Rect) -> None:
        theme, hero = canvas.theme, self._battle.hero
        canvas.text(at.x + at.width - 5, at.y, "Mana", Style(theme.muted))
        if twist := self._battle.enemy.twist:
            canvas.text(at.x + 2, at.y, twist.text, Style(twist_colour(twist, theme), bold=True))
        for index, action in enumerate(Action):
            chosen = index == self.menu.index and not self._battle.over
            barred = self._battle.over or hero.refusal(action) is not None
            cost = f"+{hero.mana_gain}" if action is Action.LIGHT else f"-{hero.cost(action)}"
            parts = [
                (f"{'▸' if chosen else ' '} {'×' if barred else index + 1} ", theme.accent),
                (f"{hero.label(action):14}", theme.bright),
                (f"{story.effect(hero, action, self._battle.enemy):20}", theme.muted),
                (f"{cost:>4} ", theme.accent),
            ]
            x, y = at.x, at.y + 1 + index
            for text, colour in parts:
                style = Style(theme.faint, dim=not theme.rich) if barred else Style(colour)
                if chosen:
                    style = theme.chip(theme.muted if barred else theme.accent)
                x = canvas.text(x, y, text, style)
            canvas.hotspot(at._replace(y=y), index)

    def _draw_log(self, canvas: Canvas, at: Rect) -> None:
        theme = canvas.theme
        old, new = Style(theme.faint, dim=not theme.rich), Style(theme.text)
        entries = [(text, old if n < self._fresh else new) for n, text in enumerate(self._log)]
        entries.append((self._refusal, Style(theme.bad, bold=True)))
        lines = [
            (line, style)
            for text, style in entries[-LOG_LINES - 1 :]
            for line in wrap(text, LOG_COLUMNS, subsequent_indent=" ")
        ]
        for y in range(at.y, at.y + LOG_LINES):
            canvas.text(at.x - 2, y, "│", Style(theme.faint))
        for y, (line, style) in enumerate(lines[-LOG_LINES:], at.y):
            canvas.text(at.x, y, line, style)
