"""Text made safe for a terminal, and measured in cells."""

import unicodedata

from wcwidth import wcwidth

TEXT_LIMIT = 200  # characters of a name or the like, from a file or a player
_MOST_ACCENTS = 4  # on one letter
# What the game's own symbols become where only ASCII may be drawn.
_PLAIN = {
    "-": "─━·–—−",
    "|": "│┃",
    "+": "╭╮╰╯┌┐└┘├┤┬┴",
    "<": "←◂",
    ">": "→▸",
    "^": "↑▴",
    "v": "↓▾",
    "o": "●",
    "*": "◆•",
    "x": "×",
    "#": "█",
    ".": "░…",
}
_TO_ASCII = {ord(symbol): plain for plain, symbols in _PLAIN.items() for symbol in symbols}
# The game's own characters, which are one cell wide and need no measuring.
_NARROW = frozenset(map(chr, (*range(0x20, 0x7F), *range(0x2580, 0x25A0), *_TO_ASCII)))
_NARROW |= set("★♥♣■┳╧")


def printable(text: str) -> str:
    """`text` with `?` for each character that could steer a terminal."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else " " if unicodedata.category(char) == "Zs" else "?"
        for char in text
    )


def to_ascii(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.translate(_TO_ASCII))
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return bare.encode("ascii", "replace").decode()


def glyphs(text: str) -> list[str]:
    """One string a cell. A wide character is followed by an empty one."""
    text = printable(text)
    if text.isascii() or _NARROW.issuperset(text):
        return list(text)
    cells: list[str] = []
    for char in text:
        size = wcwidth(char)
        if size > 0:
            cells += [char, ""][:size]
        # Terminals disagree on the width that a variation selector gives, so it is left out.
        elif cells and not "\ufe00" <= char <= "\ufe0f":
            letter = -1 if cells[-1] else -2
            cells[letter] = (cells[letter] + char)[: 1 + _MOST_ACCENTS]
    return cells


def width(text: str) -> int:
    return len(glyphs(text))


def clip(text: str, cells: int) -> str:
    """`text`, cut with an ellipsis if it is wider than `cells`."""
    parts = glyphs(text)
    if len(parts) <= cells:
        return "".join(parts)
    end = max(cells - 1, 0)
    return "".join(parts[: end if parts[end] else end - 1]) + "…"


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{'th' if number % 100 in (11, 12, 13) else ending}"
