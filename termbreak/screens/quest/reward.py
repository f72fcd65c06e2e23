"""After a win: the key, if it dropped, and the choice of a boon."""

from termbreak.breakout.gate import BOON_PERKS
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.quest import story
from termbreak.quest.state import Reward
from termbreak.screens.quest.page import QuestPage, draw_heading, open_page, row
from termbreak.screens.quest.scene import ENEMY_X, HERO_X, Actor, draw_scene
from termbreak.screens.quest.stars import stars
from termbreak.screens.screen import Move, Pop
from termbreak.session.quest.session import QuestSession


class RewardScreen(QuestPage):
    """The page that shows what was won, and offers boons."""

    def __init__(self, quest: QuestSession, reward: Reward, leave: Move) -> None:
        self._quest = quest
        self._quest_state = quest.quest_state
        self._reward = reward
        self._offer = reward.choices
        super().__init__(len(self._offer), leave)

    def choose(self, index: int) -> Move:
        self._quest.take(self._offer[index])
        return Pop()

    def draw_page(self, canvas: Canvas) -> None:
        theme, quest_state, reward = canvas.theme, self._quest_state, self._reward
        area = open_page(canvas, [("enter", "take and rest")])
        draw_heading(canvas, self.spread(area), "Victory", quest_state)
        actors = [Actor(quest_state.hero.name.lower(), HERO_X), Actor("chest", ENEMY_X)]
        actors += [Actor("key", ENEMY_X, lift=12)] * reward.key
        draw_scene(canvas, row(area, 1), reward.monster, actors)
        found, gained = story.reward_lines(quest_state, reward)
        style = Style(theme.gold, bold=True) if reward.key else Style(theme.text)
        _centre_pair(canvas, row(area, 14), found, style, gained)
        self._draw_rating(canvas, row(area, 15))
        prompt = "Choose a boon" if reward.offer else "You hold every boon there is"
        chosen = self._offer[self.menu.index]
        if chosen and chosen.label in BOON_PERKS:
            prompt += f" · at a gate, {chosen.label} also gives {BOON_PERKS[chosen.label]}"
        canvas.centre(area.y + 17, prompt, Style(theme.muted), area)
        for index, boon in enumerate(self._offer):
            label = f"{boon.label:12}{boon.text}" if boon else "Rest"
            held = quest_state.hero.boons.count(boon) if boon else 0
            at = row(area, 18 + index, 7, 64)
            self.menu.draw_item(
                canvas, at, index, f"{index + 1} {label}", f"have {held}" * (held > 0)
            )

    def _draw_rating(self, canvas: Canvas, at: Rect) -> None:
        theme, performance = canvas.theme, self._reward.report
        if not performance:
            return
        if cost := story.needless(self._quest_state, self._reward):
            canvas.centre(at.y, cost[0], Style(theme.warn), at)
        else:
            marks = "  ".join(story.marks(performance))
            _centre_pair(
                canvas, at, stars(performance.rating, canvas.look), Style(theme.gold), marks
            )


def _centre_pair(canvas: Canvas, at: Rect, lead: str, style: Style, rest: str) -> None:
    """One line, of which only `lead` is in `style`."""
    x = at.x + (at.width - len(f"{lead}  {rest}")) // 2
    x = canvas.text(x, at.y, lead, style)
    canvas.text(x + 2, at.y, rest, Style(canvas.theme.text))
