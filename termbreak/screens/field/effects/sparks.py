"""What flies off a brick: dots that fall, and the brick's own shape as it crumbles."""

from collections.abc import Iterator
from typing import NamedTuple

from termbreak.breakout.measures import BRICK_WIDTH, ticks
from termbreak.display.style import Style
from termbreak.display.theme import Look
from termbreak.screens.field.bricks.brick_art import Brick, brick_colour
from termbreak.screens.field.effects.blast import Spot
from termbreak.screens.field.layout import Layout

SPARK_LIFE, RUBBLE_LIFE = ticks(0.4), ticks(0.1)
GRAVITY = 0.012


class Spark(NamedTuple):
    """A dot that flies off, and falls."""

    x: float
    y: float
    dx: float
    dy: float
    source: Brick | None  # whose colour it has; the red of a loss if none
    born: int


class Rubble(NamedTuple):
    """A brick that has just broken."""

    x: float
    y: float
    brick: Brick
    born: int


def spark_spot(spark: Spark, tick: int, layout: Layout, look: Look) -> Spot:
    theme, age = look.theme, tick - spark.born
    colour = brick_colour(spark.source, theme) if spark.source else theme.bad
    x, y = spark.x + spark.dx * age, spark.y + (spark.dy + GRAVITY * age / 2) * age
    glyphs = "•·" if look.unicode else "*."
    return *layout.cell(x, y), (glyphs[age >= SPARK_LIFE // 2], Style(colour, theme.background))


def rubble_spots(rubble: Rubble, tick: int, layout: Layout, look: Look) -> Iterator[Spot]:
    glyphs = "▒░" if look.unicode else "%:"
    style = Style(brick_colour(rubble.brick, look.theme), look.theme.background)
    cell = glyphs[tick - rubble.born >= RUBBLE_LIFE // 2], style
    left, line = layout.cell(rubble.x - BRICK_WIDTH / 2 + 0.1, rubble.y - 0.1)
    for y in range(line, line + max(layout.quarters // 4, 1)):
        for x in range(left, left + layout.brick_columns):
            yield x, y, cell
