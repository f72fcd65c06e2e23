"""Today's daily run: two lines for the start screen, and the panel that starts it."""

from collections.abc import Callable

from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.theme import Theme
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.difficulty_tabs import DIFFICULTY_KEYS
from termbreak.screens.widgets.hints import BACK
from termbreak.screens.widgets.menu import Menu
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel
from termbreak.screens.widgets.phrase import Phrase, centre_phrase
from termbreak.session.daily_news import DailyNews, seconds_to_next_daily
from termbreak.session.play.bot_score import BotScore
from termbreak.session.play.games import today

_LIST_COLUMNS = 38
_LEAST_COLUMNS = 54  # for the bot's score and the streak


def draw_daily_lines(canvas: Canvas, y: int, gap: int, news: DailyNews) -> None:
    """The kit and the rule, and after `gap` blank lines the scores to beat."""
    theme, rule = canvas.theme, news.rule
    strong, muted, gold = Style(theme.bright, bold=True), Style(theme.muted), Style(theme.gold)
    character = [(f"{news.kit.title} kit", strong), (" · ", muted), (rule.name, strong)]
    meaning = f": {rule.meaning[0].lower()}{rule.meaning[1:]}"
    centre_phrase(canvas, y, [*character, (meaning, Style(theme.text))], canvas.width)
    scores = [*_bot_phrase(news, news.difficulty, theme)]
    if (best := news.bests.get(news.difficulty)) is not None:
        scores += [(" · best today ", muted), (f"{best:,}", gold)]
    scores += _streak_phrase(news, theme)
    centre_phrase(canvas, y + 1 + gap, scores, canvas.width)
    # They are wider than the panel that repeats them, and would stick out behind it.
    canvas.hints += tuple(Rect(0, line, canvas.width, 1) for line in (y, y + 1 + gap))


def _streak_phrase(news: DailyNews, theme: Theme) -> Phrase:
    days = f"{news.streak} day{'s' * (news.streak > 1)}"
    return [(" · streak ", Style(theme.muted)), (days, Style(theme.gold))] if news.streak else []


def _bot_phrase(news: DailyNews, difficulty: str, theme: Theme) -> Phrase:
    muted, score = Style(theme.muted), news.bot(difficulty).score
    where = f" on {difficulty.capitalize()}"
    if score is None:
        return [(f"A bot is playing it{where}", muted)]
    return [("A bot scored ", muted), (f"{score:,}", Style(theme.gold)), (where, muted)]


class DailyPanel(Screen):
    """What today's run is like, over the choice of a difficulty."""

    overlay = True

    def __init__(self, news_on: Callable[[str], DailyNews], start: Callable[[str], Move]) -> None:
        self._news_on = news_on
        self._start = start
        self._menu = Menu(len(DIFFICULTIES), [*DIFFICULTIES].index(self._news.difficulty))

    @property
    def moving(self) -> bool:
        return self._bot.score is None

    def seconds_to_change(self) -> float:
        return seconds_to_next_daily()

    def tick(self) -> Move:
        self._bot.work_a_little()
        return None

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False):
                return Pop()
            case Key(name) if name in DIFFICULTY_KEYS:
                self._menu.index = [*DIFFICULTY_KEYS].index(name)
        return None if self._menu.handle(event) is None else self._start(self._difficulty)

    def draw(self, canvas: Canvas) -> None:
        theme, news = canvas.theme, self._news
        kit, strong, text = news.kit, Style(theme.bright, bold=True), Style(theme.text)
        about = [
            (f"{kit.title} kit", strong),
            (kit.meaning, text),
            ("", text),
            (f"Rule of the day: {news.rule.name}", strong),
            (news.rule.meaning, text),
        ]
        columns = min(max(_LEAST_COLUMNS, *(len(line) for line, _ in about)), MOST_COLUMNS)
        lines = len(about) + len(DIFFICULTIES) + 3
        inside = draw_panel(canvas, "Daily", columns, lines, [("enter", "play"), BACK])
        for y, line in enumerate(about, inside.y):
            centre_phrase(canvas, y, [line], columns)
        row = canvas.middle(_LIST_COLUMNS, 1)
        for index, name in enumerate(DIFFICULTIES):
            note = f"best today {news.bests[name]:,}" if name in news.bests else ""
            area = row._replace(y=inside.y + len(about) + 1 + index)
            self._menu.draw_item(canvas, area, index, name.capitalize(), note)
        bot = _bot_phrase(news, self._difficulty, theme)
        centre_phrase(canvas, inside.y + lines - 1, [*bot, *_streak_phrase(news, theme)], columns)

    @property
    def _news(self) -> DailyNews:
        return self._news_on(today())

    @property
    def _difficulty(self) -> str:
        return [*DIFFICULTIES][self._menu.index]

    @property
    def _bot(self) -> BotScore:
        return self._news.bot(self._difficulty)
