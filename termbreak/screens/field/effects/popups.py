"""Points and words that show on the field for a moment."""

from collections import deque
from typing import NamedTuple

from termbreak.breakout.measures import ticks
from termbreak.display.canvas import Canvas, Layer
from termbreak.display.style import Style
from termbreak.display.text import to_ascii
from termbreak.screens.field.hud.score_row import multiplier_colour
from termbreak.screens.field.layout import Layout

LIFE = ticks(0.6)
FADES_FOR = LIFE // 3
NEAR_ACROSS, NEAR_DOWN = 2, 4.5  # units between two figures, within which they become one
_LINES_TRIED = (0, 1, 2, -1, 3)  # below its place, for one that is free


class Popup(NamedTuple):
    """Some words, or some points."""

    x: float
    y: float
    text: str
    until: int
    points: int = 0
    weight: int = 1  # 0 for a brick that was only weakened; otherwise the multiplier


class Popups:
    """All of one field's pop-ups. No two overlap."""

    def __init__(self) -> None:
        self._shown: deque[Popup] = deque(maxlen=6)
        self._tick = 0

    def __bool__(self) -> bool:
        return bool(self._shown)

    def age(self) -> None:
        self._tick += 1
        if any(popup.until < self._tick for popup in self._shown):
            lasting = [popup for popup in self._shown if popup.until >= self._tick]
            self._shown = deque(lasting, self._shown.maxlen)

    def say(self, x: float, y: float, text: str, weight: int = 1) -> None:
        """The same words are shown only once."""
        if same := next((popup for popup in self._shown if popup.text == text), None):
            self._shown.remove(same)
        self._add(Popup(x, y, text, self._tick + LIFE + 2 * len(text), weight=weight))

    def score(self, x: float, y: float, points: int, weight: int) -> None:
        """Points that would lie near others are added to them."""
        figure = Popup(x, y, f"{points:+}", self._tick + LIFE, points, weight)
        while near := next((it for it in self._shown if it.points and _touch(it, figure)), None):
            self._shown.remove(near)
            total, heavier = near.points + figure.points, max(near.weight, figure.weight)
            place = near if near.weight else figure
            figure = Popup(place.x, place.y, f"{total:+}", figure.until, total, heavier)
        self._add(figure)

    def cells(self, canvas: Canvas, layout: Layout) -> Layer:
        """Points are decoration, but words are shown even without effects."""
        cells: Layer = {}
        for popup in sorted(self._shown, key=lambda popup: bool(popup.points)):
            if canvas.look.effects or not popup.points:
                self._write(cells, popup, canvas, layout)
        return cells

    def _add(self, popup: Popup) -> None:
        """When there are too many, points give way before words."""
        if len(self._shown) == self._shown.maxlen:
            self._shown.remove(max(self._shown, key=lambda it: bool(it.points)))
        self._shown.append(popup)

    def _write(self, cells: Layer, popup: Popup, canvas: Canvas, layout: Layout) -> None:
        """Only on empty field, so that it never hides the game."""
        field, text = layout.field, popup.text if canvas.look.unicode else to_ascii(popup.text)
        middle, own_line = layout.cell(popup.x, popup.y)
        left = max(min(middle - len(text) // 2, field.x + field.width - len(text)), field.x)
        columns = range(left, left + len(text))
        for line in (own_line + lower for lower in _LINES_TRIED):
            crowded = any((line, x) in cells for x in range(left - 1, columns.stop + 1))
            if crowded or not layout.holds(left, line):
                continue
            if all(canvas.is_blank(x, line) for x in columns):
                style = self._style(popup, canvas)
                for x, glyph in zip(columns, text, strict=True):
                    cells[line, x] = canvas.on_ground(x, line, (glyph, style))
                return

    def _style(self, popup: Popup, canvas: Canvas) -> Style:
        theme = canvas.theme
        fading = canvas.look.effects and popup.until - self._tick <= FADES_FOR
        if fading or not popup.weight:
            return Style(theme.muted, theme.background)
        if popup.weight == 1:
            return Style(theme.bright, theme.background)
        return Style(multiplier_colour(popup.weight, theme), theme.background, bold=True)


def _touch(one: Popup, other: Popup) -> bool:
    reach = (len(one.text) + len(other.text)) / 2 + NEAR_ACROSS
    return abs(one.x - other.x) <= reach and abs(one.y - other.y) < NEAR_DOWN
