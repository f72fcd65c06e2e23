"""What a screen has written around the field, and the notices on it."""

from collections.abc import Sequence
from typing import NamedTuple

from termbreak.breakout.content.lands import LANDS
from termbreak.breakout.content.monsters import MONSTERS
from termbreak.breakout.frame import Scene
from termbreak.breakout.measures import WALL_DEPTH
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style
from termbreak.display.text import clip, width
from termbreak.display.theme import Look
from termbreak.screens.field.hud.build_labels import character_of
from termbreak.screens.field.layout import Layout
from termbreak.screens.widgets.hints import Hint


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
    if not (scene.stage or scene.life_lost):
        for y, holding in enumerate(character_of(scene.build, theme), line + 2):
            x = (canvas.width - len(f"{holding.name}: {holding.meaning}")) // 2
            x = canvas.text(x, y, f"{holding.name}: ", Style(holding.colour, bold=True))
            canvas.text(x, y, holding.meaning, Style(theme.text))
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
    left = "this is the last" if scene.lives == 1 else f"{scene.lives - 1} to spare"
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
