"""Decides whether images may be sent: the terminal is listed and sized, and the link has room."""

from termbreak.terminal.input.messages import CellSize

ASK_CELL_SIZE = b"\x1b[16t"  # over SSH, the pty's own size in pixels may be zero
# How their names start. Others speak the protocol too, but some of them leave trails.
_LISTED = ("kitty(",)
# Bytes a second. They are far apart, so that an estimate that wavers changes nothing.
ENOUGH_RATE, TOO_LOW_RATE = 16_000.0, 8_000.0
_LARGEST_WINDOW = 10_000  # pixels each way; a claim of more would only buy huge images


class GraphicsCheck:
    """What is known so far of the terminal's graphics, and of the link's room for them."""

    def __init__(self) -> None:
        self.listed = False
        self.cell: CellSize | None = None  # known only for a listed terminal
        self.link_has_room = False

    def note_name(self, name: str) -> None:
        self.listed = name.startswith(_LISTED)

    def note_cell(self, cell: CellSize, window: tuple[int, int]) -> None:
        sides = cell.width * window[0], cell.height * window[1]
        believable = all(0 < side <= _LARGEST_WINDOW for side in sides)
        self.cell = cell if self.listed and believable else None

    def note_rate(self, rate: float) -> None:
        self.link_has_room = rate >= (TOO_LOW_RATE if self.link_has_room else ENOUGH_RATE)
