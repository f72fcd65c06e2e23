"""Waiting for another person, and the match against them."""

from collections.abc import Callable
from math import ceil

from termbreak.breakout.measures import TICKS_PER_SECOND, ticks
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Interruption, Key
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.rival_view import LEAST_RIVAL_WINDOW
from termbreak.screens.panels.panels import Panels
from termbreak.screens.play.match_screen import MatchScreen
from termbreak.screens.screen import Home, Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets.banner import banner_lines, draw_banner
from termbreak.screens.widgets.hints import BACK, Hint
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.arcade.live_match import LiveMatch
from termbreak.session.arcade.messages import WANTS_REMATCH, Paired, Person, Withdraw
from termbreak.session.arcade.server_connection import Challenge, ServerConnection
from termbreak.session.prefs import Prefs

INTRODUCTION = ticks(3)
SECOND_THOUGHTS = ticks(2)  # within which the quit key must be pressed again
COLUMNS = 54


def record_of(person: Person) -> str:
    return f"{person.wins} won, {person.losses} lost"


def versus(name: str) -> str:
    return f"Versus {name}"


class WaitingScreen(Screen):
    """The bot can be played above it, until someone comes."""

    shared = relentless = True

    def __init__(
        self,
        line: ServerConnection,
        room: str,
        bot: Callable[[], Screen],
        begin: Callable[[Challenge], Screen],
        rematch_with: str = "",
    ) -> None:
        self._line = line
        self._room = room
        self._rematch_with = rematch_with
        activity = "Waits for a friend" if room else "Wants a match"
        self.activity = WANTS_REMATCH if rematch_with else activity
        self._bot = bot
        self._begin = begin
        self._seen = False  # no challenge is made from a window that is too small for a match
        self._bout: Challenge | None = None
        self._introduction = INTRODUCTION

    @property
    def moving(self) -> bool:
        return self._paired is not None or (self._seen and not self._bout)

    def min_size(self, look: Look) -> tuple[int, int]:
        return LEAST_RIVAL_WINDOW

    def called_for(self) -> bool:
        return self._paired is not None

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False) if not self._paired:
                return Pop()
            case Key("b", repeat=False) if not self._paired:
                self._bout = self._bout or self._line.challenge(self._room)  # if no tick has yet
                return Push(self._bot())
        return None

    def tick(self) -> Move:
        if not self._bout or self._bout.ended:  # the rival may go before it has begun
            self._bout, self._introduction = self._line.challenge(self._room), INTRODUCTION
        elif self._bout.paired:
            self._introduction -= 1
        return None if self._introduction else Replace(self._begin(self._bout))

    def draw(self, canvas: Canvas) -> None:
        self._seen = True
        theme, me = canvas.theme, self._line.me
        strong, muted = Style(theme.bright, bold=True), Style(theme.muted)
        hints: list[Hint] = []
        if paired := self._paired:
            seconds = ceil(self._introduction / TICKS_PER_SECOND)
            lines = [
                (f"{me.name}  against  {paired.rival.name}", strong),
                (f"{record_of(me)}  ·  {record_of(paired.rival)}", muted),
                (f"It starts in {seconds}, and does not pause", Style(theme.gold, bold=True)),
            ]
            canvas.bell = self._introduction == INTRODUCTION - 1
        else:
            hints = [("b", "play the bot meanwhile"), BACK]
            wait, how = self._explanation()
            lines = [
                (wait, strong),
                (how, Style(theme.text)),
                (f"You have {record_of(me)}", muted),
            ]
        above = banner_lines(canvas.look) + 1
        inside = draw_panel(canvas, "", COLUMNS, above + len(lines) + 1, hints)
        draw_banner(canvas, inside.y, "VERSUS", theme.strengths[::-1])
        for y, (text, style) in zip((0, 1, 3), lines, strict=True):
            canvas.centre(inside.y + above + y, text, style)

    def close(self) -> None:
        if self._introduction:
            self._line.send(Withdraw())

    def _explanation(self) -> tuple[str, str]:
        if name := self._rematch_with:
            rival = self._line.lobby.named(name)
            near = rival and rival.doing.what in (WANTS_REMATCH, versus(self._line.me.name))
            return f"Waiting for {name}", "to take the rematch" if near else "who has moved on"
        if self._room:
            how = f"They choose Versus, A friend, {self._room}"
            return f"Waiting for someone in room {self._room}", how
        return "Waiting for someone who asks for a match", "The start screen shows that you wait"

    @property
    def _paired(self) -> Paired | None:
        return self._bout.paired if self._bout else None


class LiveMatchScreen(MatchScreen):
    """It does not pause, for a panel, a frozen link or anything else."""

    relentless = True

    def __init__(
        self, session: LiveMatch, prefs: Prefs, panels: Panels, again: Callable[[], Screen]
    ) -> None:
        super().__init__(session, prefs, panels, again)
        self.activity = versus(session.rival_name)
        self._asked_to_leave = 0  # ticks for which that holds

    def caption(self, hints: list[Hint]) -> Caption:
        leave = self.prefs.key("quit")
        shown = [hint for hint in hints if hint[1] not in ("pause", "legend")]
        warning = f"{leave.title()} again gives the match up" if self._asked_to_leave else ""
        return Caption("Versus", hints=(*shown, (leave, "give up")), warning=warning)

    def caption_facts(self) -> object:
        return bool(self._asked_to_leave)

    def handle(self, event: Event) -> Move:
        if isinstance(event, Interruption):
            self._steering.reset()
            return None
        action = self.prefs.action(event.name) if isinstance(event, Key) else None
        if action == "quit" and isinstance(event, Key) and not (event.repeat or self.over):
            if self._asked_to_leave:
                return Home()
            self._asked_to_leave = SECOND_THOUGHTS
        return None if action in ("quit", "pause", "legend") else super().handle(event)

    def tick(self) -> Move:
        self._asked_to_leave = max(self._asked_to_leave - 1, 0)
        return super().tick()
