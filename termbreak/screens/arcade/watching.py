"""Someone else's game, live. It runs no rules, and can send the player only a reaction."""

from collections import deque

from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.screens.arcade.broadcast import BATCH, LiveFrame, frames_in
from termbreak.screens.arcade.reactions import ReactionKeys
from termbreak.screens.field.hud.captions import points
from termbreak.screens.field.rival_view import LEAST_RIVAL_WINDOW, RivalView
from termbreak.screens.field.view import FieldView
from termbreak.screens.screen import Move, Pop, Screen
from termbreak.screens.widgets.hints import BACK, Hint
from termbreak.screens.widgets.panel import draw_panel
from termbreak.session.activity import Activity, Doing
from termbreak.session.arcade.messages import Person
from termbreak.session.arcade.server_connection import ServerConnection

SLACK = 3 * BATCH  # frames that may wait, so that the game moves evenly
MOST_WAITING = ticks(1)
WAITING_AFTER = ticks(1.5)  # without frames: the link is frozen, or the player is away
MOVE_ON_AFTER = ticks(5)


class WatchScreen(Screen):
    """Draws the frames that another visitor sends."""

    activity = Activity(Doing.WATCHING)

    def __init__(self, server: ServerConnection, name: str = "") -> None:
        """Without a name it shows whoever is playing."""
        self._server = server
        self._reactions = ReactionKeys(server)
        self._anyone = not name
        self._waiting: deque[LiveFrame] = deque(maxlen=MOST_WAITING)
        self._live: LiveFrame | None = None
        self._view = FieldView()
        self._name = name
        self._still = 0  # ticks since the last frame
        server.watch(name)

    @property
    def moving(self) -> bool:
        """News of the lobby wakes it."""
        return bool(self._players) and (self._anyone or self._is_playing)

    def handle(self, event: Event) -> Move:
        match event:
            case Key("escape" | "q", repeat=False):
                return Pop()
            case Key("left" | "right" | "tab" as key, repeat=False) if self._players:
                self._turn(-1 if key == "left" else 1)
            case Key(name, repeat=False) if self._is_playing:
                self._reactions.press(name)
        return None

    def tick(self) -> Move:
        self._still += 1
        if self._anyone and not self._is_playing:
            self._turn(1)
        elif self._anyone and self._still > MOVE_ON_AFTER:
            self._turn(1, [it.name for it in self._server.lobby.people if it.activity.under_way])
        while self._server.live_frames:
            live_frames = self._server.live_frames.popleft()
            if live_frames.name.lower() == self._name.lower():
                self._waiting += frames_in(live_frames)
        for _ in range(min(len(self._waiting), 1 + (len(self._waiting) > SLACK))):
            self._show(self._waiting.popleft())
        if self._still > SLACK:
            self._view.particles.stand_still()  # the last sparks fade, as they do for the player
        return None

    def draw(self, canvas: Canvas) -> None:
        others = len(self._players) > self._is_playing
        hints: list[Hint] = [("tab", "next")] * others + [BACK]
        if not (self._is_playing and self._live):
            self._draw_notice(canvas, hints)
            return
        live = self._live
        remark = self._person.name if self._person else self._name
        if live.paused or (self._still > WAITING_AFTER and not live.outcome):
            remark += ": paused" if live.paused else ": waiting"
        if self._person and not self._person.opt_outs.reactions:
            hints += self._reactions.hints()
        caption = live.caption._replace(hints=tuple(hints), remark=remark)
        if canvas.width < LEAST_RIVAL_WINDOW[0]:  # a match is then shown without its rival
            FieldView.draw(self._view, canvas, live.frame, caption)
        else:
            self._view.draw(canvas, live.frame, caption)
        if live.outcome:
            _draw_outcome(canvas, live)

    def close(self) -> None:
        self._server.watch("")

    @property
    def _players(self) -> list[str]:
        return [person.name for person in self._server.lobby.people if person.activity.watchable]

    @property
    def _person(self) -> Person | None:
        return self._server.lobby.named(self._name)

    @property
    def _is_playing(self) -> bool:
        person = self._person
        return person is not None and person.activity.watchable

    @staticmethod
    def _is_closed(person: Person) -> bool:
        """Of one who cannot be watched: whether that is their wish, or their rival's."""
        return person.opt_outs.watchers or person.activity.doing is Doing.IN_MATCH

    def _turn(self, step: int, among: list[str] | None = None) -> None:
        players, person = self._players if among is None else among, self._person
        if players and (not person or players != [person.name]):
            at = players.index(person.name) + step if person and person.name in players else 0
            self._name, self._live, self._still = players[at % len(players)], None, 0
            self._waiting.clear()
            self._server.watch(self._name)

    def _show(self, live: LiveFrame) -> None:
        before, self._live, self._still = self._live, live, 0
        if not before or (before.game, not before.rival) != (live.game, not live.rival):
            self._view = RivalView(live.rival) if live.rival else FieldView()
        elif before.frame.tick != live.frame.tick:
            self._view.particles.watch(live.frame)
        if live.rival and isinstance(self._view, RivalView):
            self._view.follow(live.rival)

    def _draw_notice(self, canvas: Canvas, hints: list[Hint]) -> None:
        if self._is_playing:
            lines = [f"Joining {self._name}…", ""]
        elif self._anyone:
            lines = ["Nobody is playing just now.", "The next game to start will be shown here."]
        elif self._person and self._is_closed(self._person):
            lines = [f"{self._name}'s game is closed to watchers.", ""]
        elif self._person and self._person.activity.doing is Doing.OWN_LEVEL:
            lines = [f"{self._name} is on a level of their own.", "That stays private."]
        else:
            state = "is not at the bricks just now" if self._person else "is not here"
            lines = [f"{self._name} {state}.", "Their next game will be shown here."]
        inside = draw_panel(canvas, "Watch", 48, len(lines), hints)
        canvas.centre(inside.y, lines[0], Style(canvas.theme.bright, bold=True))
        canvas.centre(inside.y + 1, lines[1], Style(canvas.theme.muted))


def _draw_outcome(canvas: Canvas, live: LiveFrame) -> None:
    scene, theme = live.frame.scene, canvas.theme
    figure = f"{points(scene.score, canvas.look)} points"
    if scene.match_status:
        figure = f"Rounds {scene.match_status.wins} - {scene.match_status.losses}"
    inside = draw_panel(canvas, "", 40, 2)
    canvas.centre(inside.y, live.outcome, Style(theme.gold, bold=True))
    canvas.centre(inside.y + 1, figure, Style(theme.text))
