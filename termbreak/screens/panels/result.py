"""The end of a game: its score and story, and for a top-ten one the question of a name."""

from collections.abc import Callable
from textwrap import wrap

from termbreak.breakout.build import Build
from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Canvas
from termbreak.display.events import Event, Key
from termbreak.display.last_result import LastResult
from termbreak.display.style import Style
from termbreak.display.text import clip, clock, ordinal, width
from termbreak.screens.field.hud.captions import points
from termbreak.screens.panels.feat_story import feat_sections
from termbreak.screens.panels.onward import Onward
from termbreak.screens.panels.place_line import place_after_game
from termbreak.screens.panels.run_story import run_sections
from termbreak.screens.panels.story_layout import fit_story
from termbreak.screens.screen import Move, Pop, Quit, Screen
from termbreak.screens.widgets.banner import banner_lines, draw_banner
from termbreak.screens.widgets.hints import Hint
from termbreak.screens.widgets.panel import MOST_COLUMNS, draw_panel, lines_inside
from termbreak.screens.widgets.spans import Span, draw_line
from termbreak.screens.widgets.text_field import TextField
from termbreak.session.play.result import Result
from termbreak.session.prefs import PLAY_ACTIONS, Prefs

NAME_CELLS = 24
FIGURE_COLUMNS, FIGURE_GAP = 32, 6
LABEL_COLUMNS = 12  # before a line of the story
NARROW, WIDE = 62, 78  # columns inside the panel: with no build, and with one in a large window
LARGE_WINDOW = 100  # columns
SETTLE = ticks(1.2)  # longer than any key's repeat delay


Figure = tuple[str, str, Style]  # with its label first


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
        onward: Onward | None = None,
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
        self._onward = onward
        if onward:
            self._moves[onward.key] = Pop(onward.start)
        self._unsettled = max(SETTLE - quiet_ticks, 0)
        asked = result.place and result.asks_name
        self._field = TextField(result.entry.name, NAME_CELLS) if asked else None
        self._run_sections = LastResult(run_sections)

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
        columns = self._columns(canvas)
        figures, notes = self._figures(canvas), self._notes(canvas, columns)
        lines = max(map(len, figures)) + (3 if result.place else 0) + len(notes) + bool(notes)
        word = "YOU WIN" if result.won else "RECORD" if self._is_record else ""
        above = banner_lines(canvas.look) + 1 if word and canvas.look.effects else 0
        cells = columns - LABEL_COLUMNS
        sections = feat_sections(result.feats_earned, result.nearest_feat, theme, cells)
        if result.run:
            sections[:0] = self._run_sections(result.run, result.entry.score, canvas.look, cells)
        story = fit_story(sections, lines_inside(canvas) - lines, above)
        above *= story.banner
        title = "You win" if result.won else "Race over" if result.race else "Game over"
        inside = draw_panel(canvas, title, columns, above + lines + len(story.rows), self._hints())
        if above:
            colours = theme.strengths[::-1] if result.won else [theme.gold]
            draw_banner(canvas, inside.y, word, colours)
        x, y = (canvas.width - columns) // 2, inside.y + above
        left, right = (_span(column, columns) for column in figures)
        _draw_figures(canvas, x, y, figures[0], left)
        _draw_figures(canvas, x + columns - right, y, figures[1], right)
        y += max(map(len, figures))
        for label, line in story.rows:
            canvas.text(x, y, label, Style(theme.muted))
            draw_line(canvas, x + LABEL_COLUMNS, y, line, cells)
            y += 1
        if result.place:
            canvas.centre(y + 1, *self._praise(canvas, columns))
            self._draw_name(canvas, y + 2)
            y += 3
        for note_y, (note, style) in enumerate(notes, y + 1):
            canvas.centre(note_y, clip(note, columns), style)

    def _columns(self, canvas: Canvas) -> int:
        run = self._result.run
        if not run or run.build == Build():
            return NARROW
        return WIDE if canvas.width >= LARGE_WINDOW else MOST_COLUMNS

    @property
    def _is_record(self) -> bool:
        """A table's first score beats nothing."""
        return self._result.place == 1 and self._result.old_record > 0

    def _figures(self, canvas: Canvas) -> tuple[list[Figure], list[Figure]]:
        """In two columns."""
        theme, result, entry = canvas.theme, self._result, self._result.entry
        plain = Style(theme.text)
        scores = [("Score", points(entry.score, canvas.look), Style(theme.bright, bold=True))]
        if self._is_record:
            scores.append(("Old record", points(result.old_record, canvas.look), plain))
        elif result.high_score is not None:
            scores.append(("High score", points(result.high_score, canvas.look), plain))
        play = [] if entry.seconds is None else [("Time", clock(entry.seconds), plain)]
        if result.run:
            play.append(("Best chain", str(result.run.best_chain), plain))
        if entry.assisted:
            play.append(("Steering", "assisted", Style(theme.warn)))
        if not play:  # the quest
            scores, play = scores[:1], scores[1:]
        if own := result.own_place:
            among = f"{ordinal(own.place)} of {'the last ' * own.recent}{own.of}"
            scores.append(("Your runs", among, plain))
        return scores, play

    def _notes(self, canvas: Canvas, columns: int) -> list[Span]:
        theme, result = canvas.theme, self._result
        share = result.share_line
        parts = share.replace(" (", "\n(").splitlines() if len(share) > columns else [share]
        notes = [(part, Style(theme.text)) for part in parts if part]
        if result.place in (None, 1) and (line := self._among_players(canvas, columns)):
            notes.insert(0, (line, Style(theme.accent, bold=True)))
        if result.private:
            notes.append(("Only you see this table. Ctrl-Y in the Editor", Style(theme.muted)))
            notes.append(("publishes a level for everyone.", Style(theme.muted)))
        if result.race:
            notes.append((result.race, Style(theme.good if result.won else theme.warn, bold=True)))
            notes += [(note, Style(theme.muted)) for note in result.race_notes]
        notes = [(line, style) for text, style in notes for line in wrap(text, columns)]
        warning = wrap(result.warning, columns, max_lines=4)
        return notes + [(line, Style(theme.bad)) for line in warning]

    def _among_players(self, canvas: Canvas, columns: int) -> str:
        place, entry = self._result.among_players, self._result.entry
        return place_after_game(place, entry, canvas.look, columns) if place else ""

    def _praise(self, canvas: Canvas, columns: int) -> Span:
        theme, result = canvas.theme, self._result
        if self._is_record:
            margin = result.entry.score - result.old_record
            by = f"by {points(margin, canvas.look)}" if margin else "on time"
            chip = theme.chip(theme.gold)._replace(bold=True)
            return f"  ◆ A new high score, {by} ◆  ", chip
        praise = self._among_players(canvas, columns) or f"Number {result.place} in the top ten"
        if result.place == 1:
            praise = "A new high score!"
        return praise, Style(theme.gold, bold=True)

    def _hints(self) -> list[Hint]:
        if self._field:
            return [("enter", "accept")]
        onward = [(self._onward.key, self._onward.hint)] if self._onward else []
        return [("enter", "back"), ("r", "play again"), *onward, ("q", "quit")]

    def _draw_name(self, canvas: Canvas, y: int) -> None:
        theme, name = canvas.theme, clip(self._result.entry.name, NAME_CELLS)
        label = "Name  "
        cells = len(label) + (NAME_CELLS if self._field else width(name))
        x = canvas.text((canvas.width - cells) // 2, y, label, Style(theme.muted))
        if not self._field:
            canvas.text(x, y, name, Style(theme.bright, bold=True))
        elif self._unsettled:  # not yet an invitation to type
            canvas.text(x, y, name, Style(theme.muted))
        else:
            self._field.draw(canvas, x, y)


def _draw_figures(canvas: Canvas, x: int, top: int, figures: list[Figure], span: int) -> None:
    for y, (label, figure, style) in enumerate(figures, top):
        canvas.text(x, y, label, Style(canvas.theme.muted))
        canvas.text(x + span - len(figure), y, figure, style)


def _span(figures: list[Figure], columns: int) -> int:
    """From a label's start to its figure's end."""
    usual = min(FIGURE_COLUMNS, (columns - FIGURE_GAP) // 2)
    return max([usual, *(len(f"{label}  {figure}") for label, figure, _ in figures)])
