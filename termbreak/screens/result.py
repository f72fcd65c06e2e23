"""The end of a game: the score goes to disk, and a top-ten one asks for a name."""

from collections.abc import Sequence
from textwrap import wrap

from termbreak.breakout.field import ticks
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.screens.field_view import points
from termbreak.screens.panels import Panels
from termbreak.screens.prefs import PLAY_ACTIONS
from termbreak.screens.screen import Move, Pop, Quit, Screen
from termbreak.screens.widgets import Hint, draw_panel
from termbreak.storage.files import StorageError
from termbreak.storage.scores import TOP, ScoreEntry

AGAIN = object()  # the answer when the player wants another game
NAME_CELLS = 24
SETTLE = ticks(1.2)  # longer than any key's repeat delay


class ResultPanel(Screen):
    """Creating it stores `entry`, under the name that the prompt will offer.

    A score under `least` is not stored, and with None the game is unranked.
    """

    overlay = True

    def __init__(
        self,
        panels: Panels,
        title: str,
        entry: ScoreEntry,
        note: Sequence[str] = (),
        least: int | None = 1,
    ) -> None:
        self._panels = panels
        self._title = title
        self._note = note
        self._entry = entry._replace(name="Player")
        self._warnings: list[str] = []
        self._high_score: int | None = None
        self._place: int | None = None
        self._stored = True
        self._unsettled = 0
        if least is not None:
            self._store(least)
        self._asking = self._place is not None
        self._name, self._typed = self._entry.name, False

    @property
    def moving(self) -> bool:
        return self._unsettled > 0

    def after_play(self, quiet_ticks: int) -> None:
        """Ignore the play keys until the player has let them go."""
        self._unsettled = max(SETTLE - quiet_ticks, 0)

    def warn(self, message: str) -> None:
        if not self._warnings:  # a second one has the same cause
            self._warnings = wrap(message, 60, max_lines=4)

    def tick(self) -> Move:
        self._unsettled = max(self._unsettled - 1, 0)
        return None

    def handle(self, event: Event) -> Move:
        if not isinstance(event, Key):
            return None
        if self._unsettled and self._panels.prefs.action(event.name) in PLAY_ACTIONS:
            self._unsettled = SETTLE
            return None
        if event.repeat and not (self._asking and event.name == "backspace"):
            return None
        if self._asking:
            self._edit(event)
            return None
        moves: dict[str, Move] = {"enter": Pop(), "escape": Pop(), "r": Pop(AGAIN), "q": Quit()}
        return moves.get(event.name)

    def close(self) -> str | None:
        if self._stored:
            return None
        return f"This score was not saved. Add it to {self._panels.book.path}: {self._entry.line()}"

    def draw(self, canvas: Canvas) -> None:
        theme, look = canvas.theme, canvas.look
        hints: list[Hint] = [("enter", "start screen"), ("r", "play again"), ("q", "quit")]
        if self._asking:
            hints = [("enter", "accept")]
        rows = [("Score", points(self._entry.score, look), Style(theme.bright, bold=True))]
        if self._high_score is not None:
            rows.append(("High score", points(self._high_score, look), Style(theme.text)))
        lines = [(line, Style(theme.text)) for line in self._note]
        lines += [(line, Style(theme.bad)) for line in self._warnings]
        columns = min(max([44, *(width(line) for line, _ in lines)]), 66)
        height = len(rows) + (4 if self._place else 0) + (len(lines) + 1 if lines else 0)
        inside = draw_panel(canvas, self._title, columns, height, hints)
        x, y = canvas.width // 2 - 15, inside.y
        for label, value, style in rows:
            canvas.text(x, y, label, Style(theme.muted))
            canvas.text(x + 30 - len(value), y, value, style)
            y += 1
        if self._place:
            praise = (
                "A new high score!" if self._place == 1 else f"Number {self._place} in the top ten"
            )
            canvas.centre(y + 1, praise, Style(theme.gold, bold=True))
            self._draw_name(canvas, x, y + 3)
            y += 4
        for line_y, (line, style) in enumerate(lines, y + 1):
            canvas.centre(line_y, clip(line, columns), style)

    def _draw_name(self, canvas: Canvas, x: int, y: int) -> None:
        theme = canvas.theme
        x = canvas.text(x, y, "Name  ", Style(theme.muted))
        if self._asking and self._unsettled:  # not yet an invitation to type
            canvas.text(x, y, clip(self._name, NAME_CELLS), Style(theme.muted))
            return
        offered = self._asking and not self._typed
        style = theme.chip(theme.accent) if offered else Style(theme.bright, bold=True)
        end = canvas.text(x, y, clip(self._name, NAME_CELLS), style)
        if self._asking:
            canvas.text(end, y, "_" * (x + NAME_CELLS - end), Style(theme.faint))

    def _store(self, least: int) -> None:
        book, score = self._panels.book, self._entry.score
        try:
            scores = book.read()
            self._entry = self._entry._replace(name=scores.offered_name())
            self._high_score = max(scores.high_score(self._entry.table), score)
            if score >= least:
                place = 1 + sum(entry.score >= score for entry in scores.top(self._entry.table))
                self._place = place if place <= TOP and score > 0 else None
                book.add(self._entry)
        except StorageError as error:
            self._stored = score < least
            self.warn(f"The score was not saved: {error}")

    def _edit(self, key: Key) -> None:
        if key.name in ("enter", "escape"):
            self._accept((key.name == "enter" and self._name.strip()) or self._entry.name)
        elif key.name == "backspace":
            self._name, self._typed = self._name[:-1], True
        elif key.text and key.text.isprintable() and (self._typed or key.text != " "):
            name = (self._name if self._typed else "") + key.text
            if width(name) <= NAME_CELLS and len(name) <= 4 * NAME_CELLS:
                self._name, self._typed, self._unsettled = name, True, 0

    def _accept(self, name: str) -> None:
        self._asking, self._name = False, name
        if name == self._entry.name and self._stored:
            return
        try:
            self._panels.book.rename(self._entry, name)
            self._stored, self._warnings = True, self._warnings if self._stored else []
        except StorageError as error:
            self.warn(f"The name was not saved: {error}")
        self._entry = self._entry._replace(name=name)
