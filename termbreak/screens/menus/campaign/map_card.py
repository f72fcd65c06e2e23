"""Beside the campaign's map: what its cursor is on."""

from textwrap import wrap

from termbreak.breakout.content.lands import LANDS, land_of
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.scoring import Medal, par_of
from termbreak.breakout.setup import Setup
from termbreak.breakout.wall import Level
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip, clock
from termbreak.screens.field import preview
from termbreak.screens.menus.campaign.map_art import Stop, stopwatch
from termbreak.screens.screen import TICKS_PER_SECOND
from termbreak.screens.widgets.medal import medal_text
from termbreak.screens.widgets.panel import draw_box

TEXT_LINES = 5
NARROW_WIDTH = 36  # with no room for the wall
_ASKS = {
    Medal.BRONZE: "clear the level",
    Medal.SILVER: "par, or no life lost",
    Medal.GOLD: "par, and no life lost",
}


def draw_run_card(canvas: Canvas, area: Rect, setup: Setup) -> None:
    x, y, _, _ = _draw_frame(canvas, area, setup.levels[0])
    theme = canvas.theme
    title, terms = f"All {len(setup.levels)} levels in one run", "Score and lives carry over"
    if first := setup.first_stage:
        title = f"A run from {LANDS[land_of(first)]}"
        terms = f"Levels {first + 1} to {setup.stages}, from score 0"
    canvas.text(x, y, title, Style(theme.bright, bold=True))
    canvas.text(x, y + 1, terms, Style(theme.text))
    for line, medal in enumerate(Medal, y + 2):
        _draw_ask(canvas, x, line, medal)


def draw_level_card(canvas: Canvas, area: Rect, setup: Setup, stage: int, stop: Stop) -> None:
    theme, level, best = canvas.theme, setup.levels[stage], stop.best
    x, y, columns, _ = _draw_frame(canvas, area, level)
    name = clip(f"{stage + 1}  {level.name}", columns - 10)
    canvas.text(x, y, name, Style(theme.bright, bold=True))
    if stop.medal is not None:
        symbol, style = medal_text(stop.medal, canvas.look)
        held = f"{symbol} {stop.medal.name.capitalize()}"
        if not best or best.medal < stop.medal:
            held += " (old wall)"
        canvas.text(x + columns - len(held), y, held, style)
    par = par_of(level, setup.stats_at(stage).ball_speed)
    end = canvas.text(x, y + 1, "Par ", Style(theme.muted))
    end = canvas.text(end, y + 1, clock(par / TICKS_PER_SECOND), Style(theme.text))
    end = canvas.text(end, y + 1, "   Best ", Style(theme.muted))
    colour = theme.good if best and best.play_ticks <= par else theme.text
    canvas.text(end, y + 1, stopwatch(best.play_ticks) if best else "none yet", Style(colour))
    golden = best is not None and best.medal is Medal.GOLD
    if level.boss:
        for line, words in enumerate(wrap(MONSTERS[level.boss].advice, columns), y + 2):
            canvas.text(x, line, words, Style(theme.warn))
    elif not golden:
        canvas.text(x, y + 3, "Next medal", Style(theme.muted))
    if golden:
        canvas.text(x, y + 4, "Only your time is left to beat", Style(theme.muted))
    else:
        _draw_ask(canvas, x, y + 4, Medal(best.medal + 1) if best else Medal.BRONZE)


def draw_locked_card(canvas: Canvas, area: Rect, stage: int) -> None:
    x, y, _, _ = _draw_frame(canvas, area, None)
    canvas.text(x, y, f"{stage + 1}  Locked", Style(canvas.theme.bright, bold=True))
    canvas.text(x, y + 1, "Reach it in a run to open it", Style(canvas.theme.muted))


def _draw_frame(canvas: Canvas, area: Rect, level: Level | None) -> Rect:
    """The wall, or else a box to write in. Returns the place for the text."""
    faint = Style(canvas.theme.faint)
    if area.width < preview.WIDTH:
        lines = TEXT_LINES + 4
        box = area._replace(y=area.y + (area.height - lines) // 2, height=lines)
        draw_box(canvas, box, "", faint)
        return Rect(box.x + 2, box.y + 2, box.width - 4, TEXT_LINES)
    if level:
        preview.draw_preview(canvas, area.x, area.y, level)
    else:
        draw_box(canvas, area._replace(height=preview.HEIGHT), "", faint)
        canvas.centre(area.y + preview.HEIGHT // 2 - 1, "· · ·", faint, area)
    gap = area.height > preview.HEIGHT + TEXT_LINES
    return Rect(area.x + 2, area.y + preview.HEIGHT + gap, area.width - 4, TEXT_LINES)


def _draw_ask(canvas: Canvas, x: int, y: int, medal: Medal) -> None:
    symbol, style = medal_text(medal, canvas.look)
    end = canvas.text(x, y, f"{symbol} {medal.name.capitalize():6}", style)
    canvas.text(end + 2, y, _ASKS[medal], Style(canvas.theme.text))
