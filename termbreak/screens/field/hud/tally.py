"""What is shown on the field once a level is cleared."""

from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Scene
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.breakout.scoring import Medal, Tally, multiplier
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clock
from termbreak.display.theme import Look
from termbreak.screens.field.hud.captions import points
from termbreak.screens.widgets.banner import banner_lines, draw_banner
from termbreak.screens.widgets.medal import medal_text
from termbreak.screens.widgets.panel import draw_box

COLUMNS = 46
_MARGIN, _FACT_X = 3, 12


def draw_tally(canvas: Canvas, field: Rect, scene: Scene, tally: Tally) -> None:
    """The large word is decoration, and all else is not."""
    theme, rows = canvas.theme, _rows(tally, scene.multiplier > 0, canvas.look)
    above = banner_lines(canvas.look) + 1 if canvas.look.effects else 0
    lines = len(rows) + 6
    top = field.y + (field.height - 1 - lines - above) // 2
    if above:
        draw_banner(canvas, top, "CLEARED", theme.strengths[::-1])
    widest = max(len(f"{fact}  {reward}") for _, fact, _, reward in rows)
    columns = max(COLUMNS, 2 * _MARGIN + _FACT_X + widest)
    box = Rect((canvas.width - columns) // 2, top + above, columns, lines)
    title = "Cleared" if scene.stages == 1 else f"Level {scene.stage + 1} cleared"
    if scene.boss:
        title = f"{MONSTERS[scene.boss.monster].name} defeated"
    draw_box(canvas, box, title, Style(theme.accent, theme.panel))
    left, right = box.x + _MARGIN, box.x + columns - _MARGIN
    for y, (label, fact, good, reward) in enumerate(rows, box.y + 2):
        canvas.text(left, y, label, Style(theme.muted))
        canvas.text(left + _FACT_X, y, fact, Style(theme.good if good else theme.text))
        canvas.text(right - len(reward), y, reward, Style(theme.bright, bold=True))
    _draw_medal(canvas, left, right, box.y + lines - 3, tally)


def _rows(tally: Tally, bonuses: bool, look: Look) -> list[tuple[str, str, bool, str]]:
    """Each has a label, a fact, whether that is good, and what it earned."""

    def earned(bonus: int) -> str:
        return f"+{points(bonus, look)}" if bonus else ""

    # Rounded up, so that a time just over par does not read as par.
    time = clock((tally.play_ticks + TICKS_PER_SECOND - 1) // TICKS_PER_SECOND)
    against_par = f"{time}, par {clock(tally.par / TICKS_PER_SECOND)}"
    lost = str(tally.lives_lost or "none")
    rows = [
        ("Time", against_par, tally.play_ticks <= tally.par, earned(tally.time_bonus)),
        ("Lives lost", lost, not tally.lives_lost, earned(tally.flawless_bonus)),
    ]
    if bonuses:
        hits = f"{tally.best_chain} hit{'s' * (tally.best_chain != 1)}"
        rows.append(("Best chain", hits, False, f"×{multiplier(tally.best_chain)}"))
    return rows


def _draw_medal(canvas: Canvas, left: int, right: int, y: int, tally: Tally) -> None:
    symbol, style = medal_text(tally.medal, canvas.look)
    name = f"{tally.medal.name.capitalize()} medal"
    canvas.text(left, y, f"{symbol} {name}" if canvas.look.unicode else name, style)
    if tally.medal is Medal.SILVER:
        advice = "for gold, lose no life" if tally.lives_lost else "for gold, beat par"
    else:
        advice = "" if tally.medal is Medal.GOLD else "for silver, beat par"
    canvas.text(right - len(advice), y, advice, Style(canvas.theme.muted))
