"""Draws the perks on offer as three cards, each over its third of the floor."""

from math import ceil
from textwrap import wrap

from termbreak.breakout.content.perks import PERKS, SET, copies_held, family_count
from termbreak.breakout.frame import Scene
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.screens.field.hud.build_labels import perk_colour
from termbreak.screens.field.layout import Layout
from termbreak.screens.widgets.panel import draw_box

CARD_LINES, MOST_COLUMNS = 6, 32
_BELOW_CARDS = 2  # lines above the paddle, for the ball and its aim


def draw_offer(canvas: Canvas, layout: Layout, scene: Scene, lane: int, prompt: str) -> None:
    theme, field = canvas.theme, layout.field
    lane_columns = field.width / len(scene.offer)
    columns = min(int(lane_columns), MOST_COLUMNS)
    top = layout.paddle_y - ceil(_BELOW_CARDS * 2 * layout.down) - CARD_LINES
    for number, name in enumerate(scene.offer):
        x = field.x + round((number + 0.5) * lane_columns - columns / 2)
        _draw_card(canvas, Rect(x, top, columns, CARD_LINES), name, scene, number == lane)
        if number:
            for line in range(top + CARD_LINES, layout.paddle_y + 1):
                canvas.text(field.x + int(number * lane_columns), line, "·", Style(theme.muted))
    if fusion := scene.build.completed_by(scene.offer[lane]):
        partner = next(name for name in fusion.perks if name != scene.offer[lane])
        gain = f" With {partner}: {fusion.meaning} "
        canvas.centre(top - 2, gain, Style(theme.gold, theme.panel, bold=True))
    elif _sets_count(scene) and any(
        family_count(name, (*scene.perks, name)) > 1 for name in scene.offer
    ):
        rule = f" A set of {SET} from one family gives another copy of each "
        canvas.centre(top - 2, rule, Style(theme.text, theme.panel))
    words = prompt or f"Serve from under a perk to take it · {scene.countdown:2}"
    canvas.centre(top - 1, f" {words} ", theme.chip(theme.accent)._replace(bold=True))


def _sets_count(scene: Scene) -> bool:
    """A daily run is too short for one."""
    return not scene.stages or scene.stages > SET


def _draw_card(canvas: Canvas, area: Rect, name: str, scene: Scene, chosen: bool) -> None:
    theme, perk, colour = canvas.theme, PERKS[name], perk_colour(name, canvas.theme)
    draw_box(canvas, area, "", Style(colour if chosen else theme.faint, theme.panel))
    taken = (*scene.perks, name)
    copies, kin = copies_held(taken)[name], family_count(name, taken)
    title = f"{name} ×{copies}" if copies > 1 else name
    family = f"{perk.family} {kin}/{SET}" if kin < SET else f"{perk.family} set"
    if not _sets_count(scene):
        family = perk.family
    if chosen:
        chip = theme.chip(colour)._replace(bold=True)
        canvas.text(area.x + 1, area.y + 1, title.center(area.width - 2), chip)
        canvas.centre(area.y + area.height - 1, " ▾ ", Style(colour, bold=True), area)
    else:
        canvas.centre(area.y + 1, title, Style(colour, bold=True), area)
    if fusion := scene.build.completed_by(name):
        canvas.centre(
            area.y, f"Makes {fusion.name}".center(area.width - 2), theme.chip(theme.gold), area
        )
    else:
        canvas.centre(area.y, f" {family} ", Style(theme.gold if kin >= SET else theme.muted), area)
    meaning = scene.build.taking(name).meaning_of(name)
    for y, line in enumerate(wrap(meaning, area.width - 4), area.y + 2):
        canvas.centre(y, line, Style(theme.bright if chosen else theme.text), area)
