"""Two canvases side by side, as one."""

from termbreak.display.canvas import Canvas, Cell, Layer


class Pair:
    """Joins two canvases. What has not changed stays the same object, as a painter expects.

    Only the left one may have images.
    """

    def __init__(self) -> None:
        self._left: list[list[Cell]] = []
        self._right: list[list[Cell]] = []
        self._still: list[list[Cell]] = []
        self._moved: list[tuple[Layer, Layer]] = []  # each right layer, and it in its place

    def join(self, whole: Canvas, left: Canvas, right: Canvas) -> None:
        if left.still is not self._left or right.still is not self._right:
            self._left, self._right, self._moved = left.still, right.still, []
            self._still = [a + b for a, b in zip(left.still, right.still, strict=True)]
        known = {id(layer): moved for layer, moved in self._moved}
        self._moved = [
            (
                layer,
                known.get(id(layer)) or {(y, x + left.width): it for (y, x), it in layer.items()},
            )
            for layer in right.layers
        ]
        whole.paste(left)
        whole.still = self._still
        whole.layers += tuple(moved for _, moved in self._moved)
