"""Round things that a terminal with graphics shows over the cells, placed to the pixel."""

from typing import Literal, NamedTuple

from termbreak.display.style import Colour


class ImageShape(NamedTuple):
    """What an image shows. Its size is in cells, and need not be whole.

    A ball is a circle whatever the shape of a cell, so it takes the mean of the two sizes.
    """

    kind: Literal["ball", "bar"]
    colour: Colour
    width: float
    height: float


# A shape, and the column and line of its centre. A plain tuple, since each frame makes them afresh.
PlacedImage = tuple[ImageShape, float, float]
