"""Waiting for another person to play a match against."""

from collections.abc import Callable
from math import ceil

from termbreak.breakout.measures import TICKS_PER_SECOND, ticks
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.rival_view import LEAST_RIVAL_WINDOW
from termbreak.screens.screen import Move, Pop, Push, Replace, Screen
from termbreak.screens.widgets.banner import banner_lines, draw_banner
from termbreak.screens.widgets.hints import BACK, Hint
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.activity import Activity, Doing
from termbreak.session.arcade.card_report import head_to_head
from termbreak.session.arcade.messages import Paired, Person, Withdraw
from termbreak.session.arcade.server_connection import Challenge, ServerConnection
from termbreak.session.arcade.social_messages import CHALLENGE_SECONDS

INTRODUCTION = ticks(3)
COLUMNS = 56


def record_of(person: Person) -> str:
    return f"{person.wins} won, {person.losses} lost"


def _standing(me: Person, paired: Paired) -> str:
    if rivalry := paired.rivalry:
        return f"Rated {rivalry.rating} and {rivalry.rival_rating} · {head_to_head(rivalry)}"
    return f"{record_of(me)}  ·  {record_of(paired.rival)}"


class WaitingScreen(Screen):
    """The wait for a rival, and the countdown. The bot can be played above it meanwhile."""

    shared = relentless = True

    def __init__(
        self,
        server: ServerConnection,
        room: str,
        bot: Callable[[], Screen],
        begin: Callable[[Challenge], Screen],
        rematch_with: str = "",
        invited: str = "",
    ) -> None:
        """The person who is `invited` is told. If the room has their name, others may come too."""
        self._server = server
        self._room = room
        self._rematch_with = rematch_with
        self._invited = invited
        self._only_for = invited if invited != room else ""
        doing = Doing.AWAITS_FRIEND if room else Doing.WANTS_MATCH
        self.activity = Activity(Doing.WANTS_REMATCH if rematch_with else doing)
        self._bot = bot
        self._begin = begin
        self._seen = False  # no challenge is made from a window that is too small for a match
        self._challenge: Challenge | None = None
        self._introduction = INTRODUCTION

    @property
    def moving(self) -> bool:
        return self._paired is not None or (self._seen and not self._challenge)

    def min_size(self, look: Look) -> tuple[int, int]:
        return LEAST_RIVAL_WINDOW

    def called_for(self) -> bool:
        return self._paired is not None

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False) if not self._paired:
                return Pop()
            case Key("enter", repeat=False) if self._refusal:
                return Pop()
            case Key("b", repeat=False) if not (self._paired or self._only_for):
                self._challenge = self._challenge or self._ask()  # if no tick has yet
                return Push(self._bot())
        return None

    def tick(self) -> Move:
        if not self._challenge or self._challenge.ended:  # the rival may go before it has begun
            self._challenge, self._introduction = self._ask(), INTRODUCTION
        elif self._challenge.paired:
            self._introduction -= 1
        return None if self._introduction else Replace(self._begin(self._challenge))

    def draw(self, canvas: Canvas) -> None:
        self._seen = True
        theme, me = canvas.theme, self._server.me
        strong, muted = Style(theme.bright, bold=True), Style(theme.muted)
        hints: list[Hint] = []
        if paired := self._paired:
            seconds = ceil(self._introduction / TICKS_PER_SECOND)
            lines = [
                (f"{me.name}  against  {paired.rival.name}", strong),
                (_standing(me, paired), muted),
                (f"It starts in {seconds}, and does not pause", Style(theme.gold, bold=True)),
            ]
            canvas.bell = self._introduction == INTRODUCTION - 1
        else:
            hints = [BACK] if self._only_for else [("b", "play the bot meanwhile"), BACK]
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
            self._server.send(Withdraw())

    def _ask(self) -> Challenge:
        return self._server.challenge(self._room, self._invited)

    def _explanation(self) -> tuple[str, str]:
        if self._refusal:
            return "No match", self._refusal
        if name := self._only_for:
            return f"Waiting for {name}", f"who has {CHALLENGE_SECONDS} seconds to answer"
        if name := self._rematch_with:
            rival = self._server.lobby.named(name)
            theirs = rival.activity if rival else Activity()
            at_the_result = (theirs.doing, theirs.subject) == (Doing.IN_MATCH, self._server.me.name)
            near = at_the_result or theirs.doing is Doing.WANTS_REMATCH
            return f"Waiting for {name}", "to take the rematch" if near else "who has moved on"
        if self._room:
            how = f"They choose Versus, A room, {self._room}"
            return f"Waiting for someone in room {self._room}", how
        return "Waiting for someone who asks for a match", "The start screen shows that you wait"

    @property
    def _refusal(self) -> str:
        return self._challenge.refusal if self._challenge else ""

    @property
    def _paired(self) -> Paired | None:
        return self._challenge.paired if self._challenge else None
