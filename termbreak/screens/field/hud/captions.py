"""The words around and on the field: the score row, the status row and the countdown."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.frame import Boss, Scene
from termbreak.breakout.measures import WALL_DEPTH
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import bonus_colour
from termbreak.screens.field.layout import Layout
from termbreak.screens.widgets.bar import draw_bar
from termbreak.screens.widgets.hints import Hint, draw_hints, hints_width

GAUGE_CELLS = 5
HEALTH_CELLS = 16
_LEAST_TITLE_CELLS = 12  # or a boss's name and three marks


class Caption(NamedTuple):
    """What surrounds the field."""

    title: str
    high_score: int | None = None
    hints: tuple[Hint, ...] = ()
    warning: str = ""  # replaces the hints
    prompt: str = ""  # replaces the countdown to a serve
    tallied: bool = True  # a cleared level gets its tally
    stakes: tuple[tuple[str, str], ...] = ()  # labels and figures that replace the score and lives
    remark: str = ""  # at the left of the status row
    watchers: int = 0
    tip: tuple[str, ...] = ()  # lines on the field, below the countdown


class EffectTimer(NamedTuple):
    """How long an effect has left."""

    mark: str
    seconds_left: int
    seconds: float


def points(score: int, look: Look) -> str:
    return f"{score:,}" if look.unicode else str(score)


def draw_watchers(canvas: Canvas, field: Rect, count: int) -> None:
    """On the ceiling, the only row that is free in the smallest window."""
    words = f" {count} watching "
    chip = canvas.theme.chip(canvas.theme.accent)
    canvas.text(field.x + field.width - len(words), field.y - 1, words, chip)


def draw_countdown(
    canvas: Canvas, layout: Layout, word: str, seconds: int, lower: bool = False
) -> None:
    theme, line = canvas.theme, _notice_line(layout) + lower
    text = f"{word}  "
    left = layout.field.x + (layout.field.width - len(text) - 3) // 2
    x = canvas.text(left, line, text, Style(theme.text))
    canvas.text(x, line, f" {seconds} ", theme.chip(theme.accent)._replace(bold=True))


def draw_score_row(canvas: Canvas, field: Rect, scene: Scene, caption: Caption) -> None:
    theme, y = canvas.theme, field.y - 2
    label = Style(theme.muted)
    if caption.stakes and scene.boss:
        _draw_stakes(canvas, field, scene.boss, caption)
        return
    x = canvas.text(field.x, y, "Score ", label)
    x = canvas.text(x, y, points(scene.score, canvas.look), Style(theme.bright, bold=True))
    if scene.multiplier:
        x = _draw_multiplier(canvas, x + 1, y, scene.multiplier)
    # Each part keeps its place while the numbers before it are of their usual length.
    x = max(x + 1, field.x + (19 if scene.multiplier else 15))
    high = points(max(caption.high_score or 0, scene.score), canvas.look).ljust(6)
    high_cells = 0 if caption.high_score is None else len(f"High {high}  ")
    word, spare = "Lives", (" ●" * (scene.lives - 1)).ljust(6)
    # Long scores take room from the row of lives first, and then the high score gives way.
    free = field.x + field.width - x - _LEAST_TITLE_CELLS - 2
    if scene.match_status:
        word, spare = "Rounds", f" {scene.match_status.wins} - {scene.match_status.losses}"
    elif len(spare) > 6 and high_cells + len(word + spare) > free:
        spare = f" ● ×{scene.lives - 1}".ljust(6)
    if caption.high_score is not None and high_cells + len(word + spare) <= free:
        beaten = scene.score > caption.high_score > 0
        x = canvas.text(x, y, "High ", label)
        x = canvas.text(x, y, high, Style(theme.gold if beaten else theme.text)) + 2
    lives_x = field.x + field.width - len(word + spare)
    lives_style = (
        Style(theme.bad, bold=True) if scene.life_lost and not scene.match_status else label
    )
    canvas.text(canvas.text(lives_x, y, word, lives_style), y, spare, Style(theme.bright))
    room = lives_x - x - 2
    if scene.boss:
        _draw_health(canvas, Rect(x, y, room, 1), scene.boss)
    else:
        canvas.centre(y, _title(caption.title, scene, room), label, Rect(x, y, room, 1))


def _draw_stakes(canvas: Canvas, field: Rect, boss: Boss, caption: Caption) -> None:
    theme, x, y = canvas.theme, field.x, field.y - 2
    for label, figure in caption.stakes:
        x = canvas.text(x, y, f"{label} ", Style(theme.muted))
        x = canvas.text(x, y, figure.ljust(4), Style(theme.bright, bold=True)) + 3
    columns = len(MONSTERS[boss.monster].name) + 1 + boss.full_health
    _draw_health(canvas, Rect(field.x + field.width - columns, y, columns, 1), boss)


def _draw_health(canvas: Canvas, area: Rect, boss: Boss) -> None:
    """One mark for each hit that is still needed, where there is room for that."""
    theme, name = canvas.theme, MONSTERS[boss.monster].name
    cells = max(min(boss.full_health, HEALTH_CELLS, area.width - len(name) - 1), 0)
    full = min(ceil(cells * boss.health / boss.full_health), cells)
    x = area.x + (area.width - len(name) - 1 - cells) // 2
    x = canvas.text(x, area.y, name, Style(theme.bad if boss.enraged else theme.bright, bold=True))
    x = canvas.text(x + 1, area.y, "◆" * full, Style(theme.gold))
    canvas.text(x, area.y, "·" * (cells - full), Style(theme.faint))


def _draw_multiplier(canvas: Canvas, x: int, y: int, multiplier: int) -> int:
    theme = canvas.theme
    if multiplier == 1:
        return canvas.text(x, y, " ×1 ", Style(theme.faint))
    heats = theme.accent, theme.good, theme.gold, theme.bad
    chip = theme.chip(heats[min(multiplier - 2, len(heats) - 1)])
    return canvas.text(x, y, f" ×{multiplier} ", chip._replace(bold=True))


def _title(title: str, scene: Scene, room: int) -> str:
    """With the level's number. Where that is too long, the title's last part goes first."""
    level = f" · {scene.stage + 1}" + (f"/{scene.stages}" if scene.stages else "")
    if scene.stages == 1 or scene.match_status:
        level = ""
    if width(title + level) > room:
        title = title.rpartition(" · ")[0] or title
    return clip(title, room - len(level)) + level


def draw_status_row(
    canvas: Canvas, layout: Layout, gauges: Sequence[EffectTimer], caption: Caption
) -> None:
    theme, y = canvas.theme, layout.status_y
    x, right = layout.field.x, layout.field.x + layout.field.width
    if caption.remark:
        x = canvas.text(x, y, caption.remark, Style(theme.bright, bold=True)) + 3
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
    theme, line = (
        canvas.theme,
        _notice_line(layout) + bool(scene.match_status),
    )  # below a match's line
    if scene.boss and not scene.life_lost:
        monster = MONSTERS[scene.boss.monster]
        aim = f"Hit the {monster.name}'s weak spot: {'◆' if canvas.look.painted else '<@@@>'}"
        canvas.centre(line - 1, aim, Style(theme.bright, bold=True))
        canvas.centre(line, monster.advice, Style(theme.text))
    elif not scene.life_lost:
        land = f"{LANDS[scene.land]} · " if scene.land else ""
        name = clip(scene.name, (40 if scene.author else 60) - len(land))
        author = clip(f"  by {scene.author}", 66 - width(land + name)) if scene.author else ""
        x = (canvas.width - width(land + name + author)) // 2
        x = canvas.text(x, line - 1, land, Style(theme.text))
        x = canvas.text(x, line - 1, name, Style(theme.bright, bold=True))
        canvas.text(x, line - 1, author, Style(theme.muted))
    if prompt:
        canvas.centre(line + 1, f" {prompt} ", theme.chip(theme.accent)._replace(bold=True))
    else:
        draw_countdown(
            canvas, layout, "Ready", scene.countdown, lower=bool(scene.boss or scene.match_status)
        )


def draw_tip(canvas: Canvas, layout: Layout, lines: Sequence[str]) -> None:
    for y, line in enumerate(lines, _notice_line(layout) + 2):
        canvas.centre(y, line, Style(canvas.theme.text))


def draw_life_lost(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    """A red sign, and a red line where the ball went out."""
    theme, field = canvas.theme, layout.field
    left = "this is the last" if scene.lives == 1 else f"{scene.lives} left"
    words = "MISSED · a row comes down" if scene.match_status else f"LIFE LOST · {left}"
    sign = theme.chip(theme.bad)._replace(bold=True)
    canvas.centre(_notice_line(layout) - 1 + bool(scene.match_status), f"   {words}   ", sign)
    if canvas.look.effects:  # on a slow link it would take half a second
        glyph = "▂" if canvas.look.unicode else "~"
        canvas.text(field.x, field.y + field.height - 1, glyph * field.width, Style(theme.bad))


def _notice_line(layout: Layout) -> int:
    """Notices lie about this line: below the deepest wall, and above the aim."""
    _, line = layout.cell(0, WALL_DEPTH + 1)
    return line + 1
