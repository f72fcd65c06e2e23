"""The ending of a campaign that is won: each monster's defeat, and then dawn over the lands."""

from collections.abc import Callable
from typing import NamedTuple

from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.events import Event, Key, Mouse
from termbreak.display.style import Style
from termbreak.display.text import clock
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
        self._shown: tuple[object, Canvas] | None = None  # the last frame, and what it depends on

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
        facts = (
            self._age // _TICKS_A_FRAME,
            not self._safe,
            canvas.width,
            canvas.height,
            canvas.look,
        )
        if not self._shown or self._shown[0] != facts:
            self._shown = facts, Canvas(canvas.width, canvas.height, canvas.look)
            self._draw_frame(self._shown[1])
        canvas.paste(self._shown[1])

    def _draw_frame(self, canvas: Canvas) -> None:
        look = canvas.look
        if look.lean:
            self._draw_words(canvas)
            return
        draw = self._draw_defeat if self._age < DAWN else self._draw_dawn
        if look.painted and canvas.width >= 2 * WIDTH and canvas.height >= PAGE_LINES + DAWN_LINES:
            page = Canvas(2 * WIDTH, PAGE_LINES, look)
            enlarge(page, canvas, draw(page))
        else:
            draw(canvas)

    def _draw_defeat(self, canvas: Canvas) -> range:
        """Returns the lines that hold the picture."""
        theme, area = canvas.theme, canvas.middle(WIDTH, PAGE_LINES)
        number, age = divmod(self._age, _DEFEAT)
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
        self._draw_hints(canvas, area.y + PAGE_LINES - 1, "skip")
        return range(picture.y, picture.y + picture.height)

    def _draw_dawn(self, canvas: Canvas) -> range:
        """Returns the lines that hold the picture."""
        theme, area = canvas.theme, canvas.middle(WIDTH, PAGE_LINES)
        top = area.y + banner_lines(canvas.look) + 1
        picture = Rect(area.x, top, WIDTH, DAWN_LINES if canvas.look.painted else 11)
        draw_banner(canvas, area.y, _BANNER, theme.strengths[::-1])
        draw_dawn(canvas, picture, (self._age - DAWN) / TICKS_PER_SECOND)
        self._draw_figures(canvas, area.y + 19 + canvas.look.painted)
        self._draw_hints(canvas, area.y + PAGE_LINES - 1, "continue")
        return range(picture.y, picture.y + picture.height)

    def _draw_words(self, canvas: Canvas) -> None:
        top = canvas.middle(WIDTH, 12).y
        canvas.centre(top, _BANNER.capitalize(), Style(canvas.theme.gold, bold=True))
        for y, defeat in enumerate(DEFEATS, top + 2):
            canvas.centre(y, defeat.words, Style(canvas.theme.text))
        self._draw_figures(canvas, top + 7)
        self._draw_hints(canvas, top + 11, "continue")

    def _draw_figures(self, canvas: Canvas, y: int) -> None:
        theme, entry = canvas.theme, self._entry
        canvas.centre(y, "The sun rises on all four lands of Javanest.", Style(theme.text))
        figures = [
            f"{points(entry.score, canvas.look)} points",
            entry.table.difficulty.capitalize(),
        ]
        if entry.seconds is not None:
            figures.insert(1, clock(entry.seconds))
        canvas.centre(y + 1, "  ·  ".join(figures), Style(theme.gold, bold=True))

    def _draw_hints(self, canvas: Canvas, y: int, action: str) -> None:
        if not self._safe:
            centre_hints(canvas, y, [("enter", action), ("q", "quit")])
