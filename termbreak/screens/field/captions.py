"""The words around and on the field: the score row, the status row and the countdown."""

from collections.abc import Sequence
from typing import NamedTuple

from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.frame import Scene
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.display.theme import Look
from termbreak.screens.field.brick_art import bonus_colour
from termbreak.screens.field.layout import Layout
from termbreak.screens.widgets.bar import draw_bar
from termbreak.screens.widgets.hints import Hint, draw_hints, hints_width

GAUGE_CELLS = 5


class Caption(NamedTuple):
    """What surrounds the field."""

    title: str
    high_score: int | None = None
    hints: Sequence[Hint] = ()
    warning: str = ""  # replaces the hints
    prompt: str = ""  # replaces the countdown to a serve


def points(score: int, look: Look) -> str:
    return f"{score:,}" if look.unicode else str(score)


def draw_countdown(canvas: Canvas, layout: Layout, word: str, seconds: int) -> None:
    theme = canvas.theme
    line = layout.field.y + layout.field.height * 4 // 5
    text = f"{word}  "
    x = canvas.text((canvas.width - len(text) - 3) // 2, line, text, Style(theme.text))
    canvas.text(x, line, f" {seconds} ", theme.chip(theme.accent)._replace(bold=True))


def draw_score_row(canvas: Canvas, field: Rect, scene: Scene, caption: Caption) -> None:
    theme, y = canvas.theme, field.y - 2
    label = Style(theme.muted)
    x = canvas.text(field.x, y, "Score ", label)
    x = canvas.text(x, y, points(scene.score, canvas.look), Style(theme.bright, bold=True))
    if caption.high_score is not None:
        beaten = scene.score > caption.high_score > 0
        high = points(max(caption.high_score, scene.score), canvas.look)
        x = canvas.text(max(x + 2, field.x + 15), y, "High ", label)
        x = canvas.text(x, y, high, Style(theme.gold if beaten else theme.text))
    spare = " ●" * (scene.lives - 1)
    lives_x = field.x + field.width - len("Lives") - max(len(spare), 6)
    canvas.text(canvas.text(lives_x, y, "Lives", label), y, spare, Style(theme.bright))
    level = f" · {scene.stage + 1}" + (f"/{scene.stages}" if scene.stages else "")
    level = "" if scene.stages == scene.stage + 1 == 1 else level
    x = max(x + 2, field.x + (15 if caption.high_score is None else 28))
    title = clip(caption.title, lives_x - x - 2 - len(level)) + level
    canvas.centre(y, title, label, Rect(x, y, lives_x - x - 2, 1))


def draw_status_row(
    canvas: Canvas, layout: Layout, gauges: list[tuple[str, int, float]], caption: Caption
) -> None:
    theme, y = canvas.theme, layout.status_y
    x, right = layout.field.x, layout.field.x + layout.field.width
    for mark, left, length in gauges:
        colour = bonus_colour(mark, theme)
        x = canvas.text(x, y, BONUSES[mark].name.split()[0] + " ", Style(colour))
        if len(gauges) < 5:
            x = draw_bar(canvas, x, y, GAUGE_CELLS, left / length, colour) + 1
        x = canvas.text(x, y, f"{left}s".ljust(4), Style(theme.muted))
    if caption.warning:
        canvas.text(right - len(caption.warning), y, caption.warning, Style(theme.bad, bold=True))
        return
    hints = list(caption.hints)
    while hints and right - hints_width(hints) <= x and gauges:
        hints.pop(0)
    draw_hints(canvas, right - hints_width(hints), y, hints)


def draw_serve(canvas: Canvas, layout: Layout, scene: Scene, prompt: str) -> None:
    theme, field = canvas.theme, layout.field
    line = field.y + field.height * 4 // 5 - 3
    canvas.centre(line, clip(scene.name, 60), Style(theme.bright, bold=True))
    if scene.author:
        canvas.centre(line + 1, clip(f"by {scene.author}", 60), Style(theme.muted))
    if prompt:
        canvas.centre(line + 3, f" {prompt} ", theme.chip(theme.accent)._replace(bold=True))
    else:
        draw_countdown(canvas, layout, "Ready", scene.countdown)
