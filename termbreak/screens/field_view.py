"""Draws a frame of the brick game: the score row, the field and the status row."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from termbreak.breakout.field import COLUMNS, TICKS_PER_SECOND
from termbreak.breakout.frame import Frame, Scene
from termbreak.breakout.modes import mode_title
from termbreak.breakout.pieces import BONUSES
from termbreak.breakout.wall import EMPTY, STONE, Wall
from termbreak.display.canvas import Canvas, Rect
from termbreak.display.style import Style, blend
from termbreak.display.text import clip
from termbreak.display.theme import Look
from termbreak.screens.brick_art import Brick, bonus_colour, brick_at, brick_cells, rows_on
from termbreak.screens.decor import Decor
from termbreak.screens.layout import Layout, layout_for
from termbreak.screens.sprites import draw_sprites
from termbreak.screens.widgets import Hint, draw_bar, draw_hints, hints_width

GAUGE_CELLS = 5


class Caption(NamedTuple):
    """What surrounds the field."""

    title: str
    high_score: int | None = None
    hints: Sequence[Hint] = ()
    warning: str = ""  # replaces the hints


@lru_cache(maxsize=4)
def game_title(mode: str, difficulty: str) -> str:
    return f"{mode_title(mode).partition(' ')[0]} · {difficulty.capitalize()}"


def points(score: int, look: Look) -> str:
    return f"{score:,}" if look.unicode else str(score)


class FieldView:
    def __init__(self) -> None:
        self.decor = Decor()
        self.layout: Layout | None = None  # as last drawn
        self._backdrop: tuple[object, Canvas] | None = None

    def draw(self, canvas: Canvas, frame: Frame, caption: Caption) -> Layout:
        scene, look = frame.scene, canvas.look
        layout = self.layout = layout_for(
            canvas.width, canvas.height, look, scene.wall.brick_height
        )
        lit = (scene.beacon, *self.decor.flashes) if look.effects else (scene.beacon,)
        gauges = [
            (mark, ceil((end - frame.tick) / TICKS_PER_SECOND), length / TICKS_PER_SECOND)
            for mark, end, length in scene.effects
        ]
        # All that stands still is drawn once and shared by the frames that follow.
        key = (scene, lit, gauges, caption, layout, look, canvas.width, canvas.height)
        if self._backdrop is None or self._backdrop[0] != key:
            backdrop = Canvas(canvas.width, canvas.height, look)
            backdrop.paste(_enclosure(canvas.width, canvas.height, look, layout))
            _draw_wall(backdrop, layout, scene, lit)
            _draw_score_row(backdrop, layout.field, scene, caption)
            _draw_status_row(backdrop, layout, gauges, caption)
            if scene.countdown:
                _draw_serve(backdrop, layout, scene)
            self._backdrop = key, backdrop
        canvas.paste(self._backdrop[1])
        if look.effects:
            self.decor.draw(canvas, layout)
        draw_sprites(canvas, layout, frame)
        return layout


def draw_countdown(canvas: Canvas, layout: Layout, word: str, seconds: int) -> None:
    theme = canvas.theme
    line = layout.field.y + layout.field.height * 4 // 5
    text = f"{word}  "
    x = canvas.text((canvas.width - len(text) - 3) // 2, line, text, Style(theme.text))
    canvas.text(x, line, f" {seconds} ", theme.chip(theme.accent)._replace(bold=True))


@lru_cache(maxsize=2)
def _enclosure(columns: int, lines: int, look: Look, layout: Layout) -> Canvas:
    canvas = Canvas(columns, lines, look)
    theme = look.theme
    x, y, width, _ = layout.field
    solid = look.unicode and theme.rich
    style = Style(blend(theme.faint, theme.background, 0.4 * solid))
    canvas.text(x - 1, y - 1, "▄" * (width + 2) if solid else f"╭{'─' * width}╮", style)
    for line in range(y, layout.status_y):
        for column in (x - 1, x + width):
            canvas.text(column, line, *((" ", Style(bg=style.fg)) if solid else ("│", style)))
    return canvas


def _draw_wall(canvas: Canvas, layout: Layout, scene: Scene, lit: tuple[int | None, ...]) -> None:
    wall, field = scene.wall, layout.field
    for line in range(-(-wall.rows * layout.quarters // 4)):
        upper, lower = (
            _brick_row(
                _one_row(wall, row), scene.stone_open, _lit_in(row, lit), _beside(wall, row, layout)
            )
            for row in rows_on(line, canvas.look, layout.quarters)
        )
        canvas.blit(field.x, field.y + line, _wall_line(upper, lower, canvas.look, layout, line))
    if scene.floor:
        glyph = "▁" if canvas.look.unicode else "_"
        canvas.text(
            field.x, field.y + field.height - 1, glyph * field.width, Style(canvas.theme.good)
        )


def _one_row(wall: Wall, row: int) -> Wall:
    part = slice(row * COLUMNS, (row + 1) * COLUMNS)
    return Wall(wall.bricks[part], wall.marks[part], wall.tints[part])


def _beside(wall: Wall, row: int, layout: Layout) -> tuple[Wall, ...]:
    """The rows that this one must be shaded apart from."""
    unparted = layout.quarters % 4 and row % 2
    return (_one_row(wall, row - 1), _one_row(wall, row + 1)) if unparted else ()


def _lit_in(row: int, lit: tuple[int | None, ...]) -> tuple[int, ...]:
    return tuple([cell % COLUMNS for cell in lit if cell is not None and cell // COLUMNS == row])


@lru_cache(maxsize=64)
def _brick_row(
    row: Wall, stone_open: bool, lit: tuple[int, ...], beside: tuple[Wall, ...]
) -> tuple[Brick, ...]:
    bricks = (brick_at(row, column) for column in range(COLUMNS))
    return tuple(
        brick._replace(
            lit=column in lit,
            faded=stone_open and brick.kind == STONE,
            darker=any(_alike(brick, brick_at(other, column)) for other in beside),
        )
        for column, brick in enumerate(bricks)
    )


def _alike(one: Brick, other: Brick) -> bool:
    return one.kind == other.kind != EMPTY and one.tint == other.tint


@lru_cache(maxsize=96)
def _wall_line(
    upper: tuple[Brick, ...], lower: tuple[Brick, ...], look: Look, layout: Layout, line: int
) -> list[tuple[str, Style]]:
    size = layout.brick_columns, layout.quarters
    pairs = zip(upper, lower, strict=True)
    return [cell for pair in pairs for cell in brick_cells(*pair, look, *size, line)]


def _draw_score_row(canvas: Canvas, field: Rect, scene: Scene, caption: Caption) -> None:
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


def _draw_status_row(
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


def _draw_serve(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    theme, field = canvas.theme, layout.field
    line = field.y + field.height * 4 // 5 - 3
    canvas.centre(line, clip(scene.name, 60), Style(theme.bright, bold=True))
    if scene.author:
        canvas.centre(line + 1, clip(f"by {scene.author}", 60), Style(theme.muted))
    draw_countdown(canvas, layout, "Ready", scene.countdown)
