"""The ending of a campaign that is won: each monster's defeat, and then dawn over the lands."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Mouse
from termbreak.display.last_result import LastResult
from termbreak.display.style import Style
from termbreak.display.text import clock
from termbreak.display.theme import Look
from termbreak.screens.field.hud.captions import points
from termbreak.screens.menus.campaign.ending_art import (
    DAWN_LINES,
    DEFEAT_SECONDS,
    FIREWORK_SECONDS,
    STRIKE,
    draw_dawn,
    draw_defeat,
)
from termbreak.screens.pictures.quest_places import WIDTH
from termbreak.screens.play.steering.controls import STEERING_ACTIONS
from termbreak.screens.quest.enlarge import enlarge
from termbreak.screens.quest.scene import LINES
from termbreak.screens.screen import TICKS_PER_SECOND, Move, Pop, Quit, Screen
from termbreak.screens.widgets.banner import banner_lines, draw_banner
from termbreak.screens.widgets.hints import centre_hints
from termbreak.session.prefs import Prefs
from termbreak.storage.scores.tables import ScoreEntry

SAFE = ticks(1)  # a key that was meant for the ball does not skip it
_HELD = ticks(0.25)  # longer than the time between a held key's repeats
PAGE_LINES = 23
_TICKS_A_FRAME = 3  # a picture costs far more to draw and to send than a field does
_BANNER = "VICTORY"


class Defeat(NamedTuple):
    """A land's monster, and what is said when it falls."""

    land: str  # its key
    monster: str
    words: str


DEFEATS = (
    Defeat("forest", "goblin", "The goblin is gone, and the birds come back to the trees."),
    Defeat("catacombs", "skeleton", "The skeleton falls, and the dead can sleep again."),
    Defeat("castle", "vampire", "The vampire is dust, and the shutters are thrown open."),
    Defeat("peaks", "dragon", "The dragon's fire is out, and snow settles on the peaks."),
)
_DEFEAT = ticks(DEFEAT_SECONDS)
DAWN = _DEFEAT * len(DEFEATS)
STILL = DAWN + ticks(FIREWORK_SECONDS)


class CampaignEnding(Screen):
    """Plays by itself, and rests on its last picture. Any key that does not steer goes on."""

    def __init__(self, entry: ScoreEntry, prefs: Prefs, then: Callable[[], Move]) -> None:
        self._entry = entry
        self._prefs = prefs
        self._then = then
        self._age = 0  # in ticks
        self._safe = SAFE
        self._picture = LastResult(_picture)

    @property
    def moving(self) -> bool:
        return self._age < STILL or self._safe > 0

    def tick(self) -> Move:
        self._age = min(self._age + 1, STILL)
        self._safe = max(self._safe - 1, 0)
        return None

    def handle(self, event: Event) -> Move:
        """Most terminals do not say that a key is only being held."""
        match event:
            case Key(name) if self._prefs.action(name) in STEERING_ACTIONS:
                return None
            case Key("q"):
                return Quit()
            case Key() if self._safe:
                self._safe = max(self._safe, _HELD)
            case Key(repeat=False) | Mouse(click=True) if not self._safe:
                return Pop(self._then)
        return None

    def draw(self, canvas: Canvas) -> None:
        if not canvas.look.effects:  # known only here, since a link can turn slow at any time
            self._age = STILL
        moment = Moment(self._age - self._age % _TICKS_A_FRAME, not self._safe, self._entry)
        canvas.paste(self._picture(moment, canvas.width, canvas.height, canvas.look))


class Moment(NamedTuple):
    """All that one picture of the ending shows."""

    age: int  # in ticks
    hints: bool
    entry: ScoreEntry


def _picture(moment: Moment, columns: int, lines: int, look: Look) -> Canvas:
    canvas = Canvas(columns, lines, look)
    if look.lean:
        _draw_words(canvas, moment)
        return canvas
    draw = _draw_defeat if moment.age < DAWN else _draw_dawn
    if look.painted and columns >= 2 * WIDTH and lines >= PAGE_LINES + DAWN_LINES:
        page = Canvas(2 * WIDTH, PAGE_LINES, look)
        enlarge(page, canvas, draw(page, moment))
    else:
        draw(canvas, moment)
    return canvas


def _draw_defeat(canvas: Canvas, moment: Moment) -> range:
    """Returns the lines that hold the picture."""
    theme, area = canvas.theme, canvas.middle(WIDTH, PAGE_LINES)
    number, age = divmod(moment.age, _DEFEAT)
    defeat, seconds = DEFEATS[number], age / TICKS_PER_SECOND
    picture = Rect(area.x, area.y + 4, WIDTH, LINES)
    canvas.centre(area.y + 2, LANDS[defeat.land], Style(theme.gold, bold=True))
    draw_defeat(canvas, picture, defeat.monster, seconds)
    canvas.centre(area.y + 17, defeat.words, Style(theme.bright))
    freed = number + (seconds >= STRIKE)
    x = (canvas.width - len("   ".join(f"* {it.land}" for it in DEFEATS))) // 2
    for index, it in enumerate(DEFEATS):
        mark, colour = ("◆", theme.good) if index < freed else ("·", theme.muted)
        x = canvas.text(x, area.y + 19, f"{mark} {it.land.capitalize()}   ", Style(colour))
    _draw_hints(canvas, moment, area.y + PAGE_LINES - 1, "skip")
    return range(picture.y, picture.y + picture.height)


def _draw_dawn(canvas: Canvas, moment: Moment) -> range:
    """Returns the lines that hold the picture."""
    theme, area = canvas.theme, canvas.middle(WIDTH, PAGE_LINES)
    top = area.y + banner_lines(canvas.look) + 1
    picture = Rect(area.x, top, WIDTH, DAWN_LINES if canvas.look.painted else 11)
    draw_banner(canvas, area.y, _BANNER, theme.strengths[::-1])
    draw_dawn(canvas, picture, (moment.age - DAWN) / TICKS_PER_SECOND)
    _draw_figures(canvas, moment, area.y + 19 + canvas.look.painted)
    _draw_hints(canvas, moment, area.y + PAGE_LINES - 1, "continue")
    return range(picture.y, picture.y + picture.height)


def _draw_words(canvas: Canvas, moment: Moment) -> None:
    top = canvas.middle(WIDTH, 12).y
    canvas.centre(top, _BANNER.capitalize(), Style(canvas.theme.gold, bold=True))
    for y, defeat in enumerate(DEFEATS, top + 2):
        canvas.centre(y, defeat.words, Style(canvas.theme.text))
    _draw_figures(canvas, moment, top + 7)
    _draw_hints(canvas, moment, top + 11, "continue")


def _draw_figures(canvas: Canvas, moment: Moment, y: int) -> None:
    theme, entry = canvas.theme, moment.entry
    canvas.centre(y, "The sun rises on all four lands of Javanest.", Style(theme.text))
    figures = [
        f"{points(entry.score, canvas.look)} points",
        entry.table.difficulty.capitalize(),
    ]
    if entry.seconds is not None:
        figures.insert(1, clock(entry.seconds))
    canvas.centre(y + 1, "  ·  ".join(figures), Style(theme.gold, bold=True))


def _draw_hints(canvas: Canvas, moment: Moment, y: int, action: str) -> None:
    if moment.hints:
        centre_hints(canvas, y, [("enter", action), ("q", "quit")])
