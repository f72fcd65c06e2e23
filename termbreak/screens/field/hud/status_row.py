"""The rows below the field: the build, the clock, the effects and the keys."""

from typing import NamedTuple

from termbreak.breakout.build import Build
from termbreak.breakout.content.pellets import BONUSES
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clock
from termbreak.screens.field.bricks.brick_art import bonus_colour
from termbreak.screens.field.hud.build_labels import Holding, character_of, gains_of
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.layout import Layout
from termbreak.screens.widgets.bar import draw_bar
from termbreak.screens.widgets.hints import draw_hints, hints_width

GAUGE_CELLS = 5
SHARED_PERK_CELLS = 20  # where the perks have no line of their own
UNNAMED = "◆"


class EffectTimer(NamedTuple):
    """How long an effect has left."""

    mark: str
    seconds_left: int
    seconds: float


class StatusFacts(NamedTuple):
    """What the rows below the field show of a scene."""

    timers: tuple[EffectTimer, ...]
    seconds: int
    par: int
    build: Build


def draw_status_row(canvas: Canvas, layout: Layout, status: StatusFacts, caption: Caption) -> None:
    theme, field, y = canvas.theme, layout.field, layout.status_y
    x, right = field.x, field.x + field.width
    if caption.remark:
        x = canvas.text(x, y, caption.remark, Style(theme.bright, bold=True)) + 3
    if status.par:
        x = draw_clock(canvas, x, y, status.seconds, status.par) + 2
    character = character_of(status.build, theme)
    gains = gains_of(status.build, theme, whole=False)
    if (character or gains) and y > field.y + field.height:
        _draw_build(canvas, Rect(field.x, y - 1, field.width, 1), character + gains)
    elif character or gains:
        x = _draw_build(canvas, Rect(x, y, SHARED_PERK_CELLS, 1), gains or character) + 1
    x = _draw_timers(canvas, Rect(x, y, right - x, 1), status.timers)
    if caption.warning:
        warning = f" {caption.warning}"
        canvas.text(right - len(warning), y, warning, Style(theme.bad, bold=True))
        return
    hints = list(caption.hints)
    while hints and right - hints_width(hints) < x and x > field.x:
        hints.pop(0 if status.timers else -1)
    draw_hints(canvas, right - hints_width(hints), y, hints)


def draw_clock(canvas: Canvas, x: int, y: int, seconds: int, par: int) -> int:
    theme = canvas.theme
    colour = theme.good if seconds <= par else theme.warn
    x = canvas.text(x, y, clock(seconds), Style(colour, bold=True))
    return canvas.text(x, y, f" par {clock(par)}", Style(theme.muted))


def _draw_timers(canvas: Canvas, area: Rect, timers: tuple[EffectTimer, ...]) -> int:
    """Where they are many, the gauges go first, and then the names give way to the marks."""
    theme, x = canvas.theme, area.x
    names = [BONUSES[timer.mark].name.split()[0] for timer in timers]
    needed = sum(len(f"{name} 20s ") for name in names)
    gauged = needed + (GAUGE_CELLS + 1) * len(timers) <= area.width
    for name, (mark, left, length) in zip(names, timers, strict=True):
        colour = bonus_colour(mark, theme)
        x = canvas.text(x, area.y, f"{name if needed <= area.width else mark} ", Style(colour))
        if gauged:
            x = draw_bar(canvas, x, area.y, GAUGE_CELLS, left / length, colour) + 1
        x = canvas.text(x, area.y, f"{left}s".ljust(4), Style(theme.muted))
    return x


def _draw_build(canvas: Canvas, area: Rect, holdings: list[Holding]) -> int:
    """Whole names, and a mark for each that has no room. Returns the column after the last."""
    names = [f"{holding.label}  " for holding in holdings]
    for named in range(len(names), -1, -1):
        labels = [*names[:named], *UNNAMED * (len(names) - named)]
        if len("".join(labels).rstrip()) <= area.width:
            break
    x = area.x
    for holding, label in zip(holdings, labels[: area.width], strict=False):
        x = canvas.text(x, area.y, label[: area.x + area.width - x], Style(holding.colour))
    return x
