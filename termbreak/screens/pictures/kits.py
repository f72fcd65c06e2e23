"""What is drawn over each kit's paddle: two lines, centred on it."""

# `●` is a ball, `·` its path, `│` a dagger and `*` a flame. A pellet is its mark in brackets.
PLAIN = ("    ●", "  ·  ")
OVER_PADDLE = {
    "assassin": ("│ │ ● │ │", "│ │ · │ │"),
    "wizard": ("     *●", " ***   "),
    "juggler": ("●       ●", "  ·   ·  "),
    "archer": ("      · · ·", "     ●     "),
    "gambler": ("(+)    ●   ", "     ·  (-)"),
}
