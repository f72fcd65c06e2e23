"""The row above the field: the score, the chain, the title or a boss's health, and the lives."""

from math import ceil

from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Boss, Scene
from termbreak.breakout.scoring import CHAIN_STEPS
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Colour, Style
from termbreak.display.text import clip, width
from termbreak.display.theme import Theme
from termbreak.screens.field.hud.captions import Caption, points

HEALTH_CELLS = 16
CHAIN_CELLS = 4  # the most hits from one multiplier to the next
_LEAST_TITLE_CELLS = 12  # or a boss's name and three marks


def draw_score_row(canvas: Canvas, field: Rect, scene: Scene, caption: Caption) -> None:
    theme, y = canvas.theme, field.y - 2
    label = Style(theme.muted)
    if caption.stakes and scene.boss:
        _draw_stakes(canvas, field, scene.boss, caption)
        return
    x = canvas.text(field.x, y, "Score ", label)
    x = canvas.text(x, y, points(scene.score, canvas.look), Style(theme.bright, bold=True))
    if scene.multiplier:
        x = draw_multiplier(canvas, x + 1, y, scene.multiplier, scene.chain)
    # Each part keeps its place while the numbers before it are of their usual length.
    x = max(x + 1, field.x + (22 if scene.multiplier else 15))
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


def multiplier_colour(multiplier: int, theme: Theme) -> Colour:
    heats = theme.muted, theme.accent, theme.good, theme.gold, theme.bad
    return heats[min(multiplier, len(heats)) - 1]


def draw_multiplier(canvas: Canvas, x: int, y: int, multiplier: int, chain: int) -> int:
    """After it comes a mark for each hit to the next, filled for those that are made."""
    theme, colour = canvas.theme, multiplier_colour(multiplier, canvas.theme)
    style = theme.chip(colour)._replace(bold=True) if multiplier > 1 else Style(colour)
    x = canvas.text(x, y, f" ×{multiplier} ", style)
    if multiplier <= len(CHAIN_STEPS):
        began, ends = (0, *CHAIN_STEPS)[multiplier - 1 : multiplier + 1]
        made = min(max(chain - began, 0), ends - began)
        full, empty = "■·" if canvas.look.unicode else "#."
        end = canvas.text(x, y, full * made, Style(multiplier_colour(multiplier + 1, theme)))
        canvas.text(end, y, empty * (ends - began - made), Style(theme.muted))
    return x + CHAIN_CELLS


def _title(title: str, scene: Scene, room: int) -> str:
    """With the level's number. Where that is too long, the title's last part goes first."""
    level = f" · {scene.stage + 1}" + (f"/{scene.stages}" if scene.stages else "")
    if scene.stages == 1 or scene.match_status:
        level = ""
    if width(title + level) > room:
        title = title.rpartition(" · ")[0] or title
    return clip(title, room - len(level)) + level
