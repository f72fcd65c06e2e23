"""The end of a game: its score, and for a top-ten one the question of a name."""

from collections.abc import Callable
from textwrap import wrap
from typing import NamedTuple

from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.style import Style
from termbreak.display.text import clip, clock, width
from termbreak.screens.field.hud.captions import points
from termbreak.screens.screen import Move, Pop, Quit, Screen
from termbreak.screens.widgets.banner import banner_lines, draw_banner
from termbreak.screens.widgets.hints import Hint
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel, lines_inside
from termbreak.screens.widgets.text_field import TextField
from termbreak.session.play.result import Result
from termbreak.session.prefs import PLAY_ACTIONS, Prefs

NAME_CELLS = 24
FIGURE_COLUMNS = 30  # at least, from a label's start to its figure's end
SETTLE = ticks(1.2)  # longer than any key's repeat delay


class Checkpoint(NamedTuple):
    """The land that a lost run reached, from which another may start."""

    land: str  # its name
    start: Callable[[], Move]


class ResultPanel(Screen):
    """A finished game's score and place, and the keys to go on."""

    overlay = True

    def __init__(
        self,
        result: Result,
        prefs: Prefs,
        again: Callable[[], Move],
        leave: Callable[[], Move],
        quiet_ticks: int = SETTLE,
        checkpoint: Checkpoint | None = None,
    ) -> None:
        """The play keys are ignored until the player has let them go, as of `quiet_ticks` ago."""
        self._result = result
        self._prefs = prefs
        self._moves: dict[str, Move] = {
            "enter": Pop(leave),
            "escape": Pop(leave),
            "r": Pop(again),
            "q": Quit(),
        }
        self._checkpoint = checkpoint
        if checkpoint:
            self._moves["c"] = Pop(checkpoint.start)
        self._unsettled = max(SETTLE - quiet_ticks, 0)
        asked = result.place and result.asks_name
        self._field = TextField(result.entry.name, NAME_CELLS) if asked else None

    @property
    def moving(self) -> bool:
        return self._unsettled > 0

    def tick(self) -> Move:
        self._unsettled = max(self._unsettled - 1, 0)
        return None

    def handle(self, event: Event) -> Move:
        key = event.name if isinstance(event, Key) else ""
        fresh = isinstance(event, Key) and not event.repeat
        if self._unsettled and self._prefs.action(key) in PLAY_ACTIONS:
            self._unsettled = SETTLE
        elif key == "b" and self._result.publish:  # not P, which may be a late try at pausing
            self._result.publish()
        elif not self._field:
            return self._moves.get(key) if fresh else None
        elif key in ("enter", "escape") and fresh:
            typed = self._field.text.strip() if key == "enter" else ""
            self._result.sign(typed or self._result.entry.name)
            self._field = None
        else:
            self._field.handle(event)
            if self._field.edited:
                self._unsettled = 0
        return None

    def draw(self, canvas: Canvas) -> None:
        theme, result = canvas.theme, self._result
        figures, notes = self._figures(canvas), self._notes(canvas)
        praise = self._praise(canvas)
        columns = min(max([44, *(width(line) for line, _ in [praise, *notes])]), MOST_COLUMNS)
        span = max(FIGURE_COLUMNS, *(len(f"{label}  {figure}") for label, figure, _ in figures))
        lines = len(figures) + (4 if result.place else 0) + (len(notes) + 1 if notes else 0)
        word = "YOU WIN" if result.won else "RECORD" if self._is_record else ""
        above = banner_lines(canvas.look) + 1
        if not (word and canvas.look.effects and lines + above <= lines_inside(canvas)):
            above = 0
        title = "You win" if result.won else "Race over" if result.race else "Game over"
        inside = draw_panel(canvas, title, columns, lines + above, self._hints())
        if above:
            colours = theme.strengths[::-1] if result.won else [theme.gold]
            draw_banner(canvas, inside.y, word, colours)
        x, y = (canvas.width - span) // 2, inside.y + above
        for label, figure, style in figures:
            canvas.text(x, y, label, Style(theme.muted))
            canvas.text(x + span - len(figure), y, figure, style)
            y += 1
        if result.place:
            canvas.centre(y + 1, *praise)
            self._draw_name(canvas, x, y + 3)
            y += 4
        for note_y, (line, style) in enumerate(notes, y + 1):
            canvas.centre(note_y, clip(line, columns), style)

    @property
    def _is_record(self) -> bool:
        """A table's first score beats nothing."""
        return self._result.place == 1 and self._result.old_record > 0

    def _figures(self, canvas: Canvas) -> list[tuple[str, str, Style]]:
        theme, result, entry = canvas.theme, self._result, self._result.entry
        figures = [("Score", points(entry.score, canvas.look), Style(theme.bright, bold=True))]
        if entry.seconds is not None:
            figures.append(("Time", clock(entry.seconds), Style(theme.text)))
        if self._is_record:
            figures.append(
                ("Old record", points(result.old_record, canvas.look), Style(theme.text))
            )
        elif result.high_score is not None:
            figures.append(
                ("High score", points(result.high_score, canvas.look), Style(theme.text))
            )
        if entry.assisted:
            figures.append(("Steering", "assisted", Style(theme.warn)))
        return figures

    def _notes(self, canvas: Canvas) -> list[tuple[str, Style]]:
        theme, result = canvas.theme, self._result
        notes = [(result.share_line, Style(theme.text))] if result.share_line else []
        if result.publish:
            notes.append(("Only you see this table. B puts it on the board,", Style(theme.muted)))
            notes.append(("where anyone can watch it and race your levels.", Style(theme.muted)))
        elif result.published:
            notes.append(("It is on the board now.", Style(theme.good)))
        if result.race:
            notes.append((result.race, Style(theme.good if result.won else theme.warn, bold=True)))
            notes += [(note, Style(theme.muted)) for note in result.race_notes]
        notes = [(line, style) for text, style in notes for line in wrap(text, MOST_COLUMNS)]
        return notes + [(line, Style(theme.bad)) for line in wrap(result.warning, 60, max_lines=4)]

    def _praise(self, canvas: Canvas) -> tuple[str, Style]:
        theme, result = canvas.theme, self._result
        if self._is_record:
            margin = result.entry.score - result.old_record
            by = f"by {points(margin, canvas.look)}" if margin else "on time"
            chip = theme.chip(theme.gold)._replace(bold=True)
            return f"  ◆ A new high score, {by} ◆  ", chip
        first = result.place == 1
        praise = "A new high score!" if first else f"Number {result.place} in the top ten"
        return praise, Style(theme.gold, bold=True)

    def _hints(self) -> list[Hint]:
        if self._field:
            return [("enter", "accept")]
        onward = [("c", f"from {self._checkpoint.land}")] if self._checkpoint else []
        onward += [("b", "publish")] * bool(self._result.publish)
        return [("enter", "back"), ("r", "play again"), *onward, ("q", "quit")]

    def _draw_name(self, canvas: Canvas, x: int, y: int) -> None:
        theme, name = canvas.theme, clip(self._result.entry.name, NAME_CELLS)
        x = canvas.text(x, y, "Name  ", Style(theme.muted))
        if not self._field:
            canvas.text(x, y, name, Style(theme.bright, bold=True))
        elif self._unsettled:  # not yet an invitation to type
            canvas.text(x, y, name, Style(theme.muted))
        else:
            self._field.draw(canvas, x, y)
