"""The field with a rival beside it: in miniature in the margin, or whole in a wide window."""

from functools import lru_cache
from textwrap import wrap
from typing import Literal, NamedTuple

from termbreak.breakout.collision import cells_near
from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.frame import Frame
from termbreak.breakout.measures import WALL_DEPTH, WIDTH
from termbreak.breakout.wall import Wall
from termbreak.display.canvas import Canvas, Cell, Rect
from termbreak.display.pair import Pair
from termbreak.display.style import Style
from termbreak.display.text import clip
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import NO_BRICK, Brick, brick_at, brick_colour
from termbreak.screens.field.hud.captions import Caption
from termbreak.screens.field.hud.match_art import in_danger, rows_coming
from termbreak.screens.field.layout import LEAST_WINDOW, Layout
from termbreak.screens.field.view import FieldView
from termbreak.screens.pictures.bosses import PICTURES

FIELD_COLUMNS, FIELD_LINES = LEAST_WINDOW
MINIATURE_COLUMNS = (28, 14, 7)  # the widest is used that leaves the field its room
LEAST_RIVAL_WINDOW = FIELD_COLUMNS + MINIATURE_COLUMNS[-1] + 1, FIELD_LINES

Tone = Literal["good", "bad", "muted"]
Note = tuple[str, Tone]


class Rival(NamedTuple):
    """The other player, as they are shown beside the field."""

    name: str
    frame: Frame
    notes: tuple[Note, ...] = ()  # short lines for the margin


def match_rival(name: str, own: Frame, frame: Frame) -> Rival:
    """The notes say what is coming, to each side."""
    notes: list[Note] = []
    if own.scene.match_status and (coming := rows_coming(own.scene.match_status)):
        notes += [("Coming", "muted"), (coming, "bad")]
    if frame.scene.match_status and (sent := rows_coming(frame.scene.match_status)):
        notes += [("Sent", "muted"), (sent, "good")]
    return Rival(name, frame, tuple(notes))


class RivalView(FieldView):
    """Draws one game's frames with a rival beside them."""

    def __init__(self, rival: Rival) -> None:
        super().__init__()
        self.rival = rival
        self._rival_view = FieldView()
        self._pair = Pair()

    def follow(self, rival: Rival) -> None:
        """Call with each of the rival's frames."""
        if rival.frame is not self.rival.frame:
            self._rival_view.particles.watch(rival.frame)
        self.rival = rival

    def draw(self, canvas: Canvas, frame: Frame, caption: Caption) -> Layout:
        rival, look, spare = self.rival, canvas.look, canvas.width - FIELD_COLUMNS
        both_whole = spare >= FIELD_COLUMNS and not look.lean
        miniature = next((it for it in MINIATURE_COLUMNS if it < spare), spare - 1)
        columns = canvas.width // 2 if both_whole else miniature + 1
        left = Canvas(canvas.width - columns, canvas.height, look)
        layout = super().draw(left, frame, caption)
        if both_whole:
            right = Canvas(columns, canvas.height, look._replace(pixels=False))
            notes = " ".join(text for text, _ in rival.notes if text)
            remark = "" if frame.scene.match_status else f"Against {rival.name}: {notes}"
            theirs = Caption(rival.name, remark=remark, tallied=False)
            self._rival_view.draw(right, rival.frame, theirs)
        else:
            wall = rival.frame.wall
            wall = wall._replace(shifts=tuple(map(round, wall.shifts)))  # so that it seldom changes
            if boss := rival.frame.scene.boss:  # its bricks' strengths would look nothing like it
                colour = str(PICTURES[boss.monster].strength)
                wall = wall._replace(
                    bricks="".join(it if it == EMPTY else colour for it in wall.bricks)
                )
            danger = rival.frame.scene.match_status is not None and in_danger(rival.frame.scene)
            size = columns, canvas.height
            right = _margin(size, look, layout, rival.name, wall, danger, rival.notes)
        self._pair.join(canvas, left, right)
        return layout


@lru_cache(maxsize=1)
def _margin(
    size: tuple[int, int],
    look: Look,
    layout: Layout,
    name: str,
    wall: Wall,
    danger: bool,
    notes: tuple[Note, ...],
) -> Canvas:
    """The miniature is as tall as the wall beside it."""
    canvas, theme = Canvas(*size, look), look.theme
    area = Rect(1, layout.field.y, size[0] - 1, layout.cell(0, WALL_DEPTH)[1] - layout.field.y)
    words = wrap(name, area.width, max_lines=2, placeholder="…")
    for y, text in enumerate(words, area.y - len(words)):
        canvas.centre(y, clip(text, area.width), Style(theme.bright, bold=True), area)
    for line in range(area.height):
        depth = (line + 0.5) / layout.down
        halves = [(half + 0.5) * WIDTH / (2 * area.width) for half in range(2 * area.width)]
        bricks = [_brick_near(wall, x, depth) for x in halves]
        cells = [_cell(*pair, look) for pair in zip(bricks[::2], bricks[1::2], strict=True)]
        canvas.blit(area.x, area.y + line, cells)
    edge = Style(theme.bad if danger else theme.faint)
    canvas.text(area.x, area.y + area.height, ("▔" if look.painted else "─") * area.width, edge)
    for y, (text, tone) in enumerate(notes, area.y + area.height + 1):
        colour = {"good": theme.good, "bad": theme.bad, "muted": theme.muted}[tone]
        canvas.centre(y, clip(text, area.width), Style(colour, bold=tone != "muted"), area)
    return canvas


def _brick_near(wall: Wall, x: float, y: float) -> Brick:
    """A line may cover two rows of a tall wall, and shows either."""
    cells = cells_near(wall, x, y - 0.5, 0) or cells_near(wall, x, y + 0.5, 0)
    return brick_at(wall, cells[0]) if cells else NO_BRICK


def _cell(left: Brick, right: Brick, look: Look) -> Cell:
    theme = look.theme
    ground = theme.panel if look.painted else theme.background
    if look.painted:
        one, other = (ground if it == NO_BRICK else brick_colour(it, theme) for it in (left, right))
        return (" ", Style(bg=one)) if one == other else ("▌", Style(one, other))
    glyph = (" ▌▐█" if look.unicode else " ++#")[(left != NO_BRICK) + 2 * (right != NO_BRICK)]
    return glyph, Style(brick_colour(right if left == NO_BRICK else left, theme), ground)
