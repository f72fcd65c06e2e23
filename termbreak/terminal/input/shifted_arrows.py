"""What Shift with Left or Right sends, where the sequence has no field for modifiers."""

from collections.abc import Mapping

from termbreak.display.events import Key

_SHIFT = "shift-"
# Known whatever TERM says, since a multiplexer or a far host often has it wrong.
_COMMON = (("\x1b[d", "\x1b[c"), ("\x1bO2D", "\x1bO2C"))  # rxvt; old xterms and Konsole


def with_shifted_arrows(names: Mapping[str, str], left: str, right: str) -> dict[str, str]:
    """`names`, and the shifted arrows. `left` and `right` are terminfo's, and may be empty."""
    shifted = {}
    for pair in (*_COMMON, (left, right)):
        for sequence, name in zip(pair, ("left", "right"), strict=True):
            if sequence:
                shifted[sequence] = _SHIFT + name
    return {**shifted, **names}  # a few terminals send the same with Shift as without


def key_named(name: str) -> Key:
    return Key(name.removeprefix(_SHIFT), shift=name.startswith(_SHIFT))
