"""The difficulties, easiest first."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    """The speeds of one difficulty, and its line on the start screen."""

    ball_speed: float  # units a second
    paddle_speed: float
    blurb: str


DIFFICULTIES = {
    "easy": Difficulty(24, 56, "A gentle ball, with time to think"),
    "medium": Difficulty(31, 68, "The usual pace: a good place to start"),
    "hard": Difficulty(39, 82, "A quick ball, and a paddle to match"),
    "extreme": Difficulty(48, 98, "No time to blink"),
}
USUAL_DIFFICULTY = "medium"
