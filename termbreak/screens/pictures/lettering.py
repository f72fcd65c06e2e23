"""The large letters of the logo and of banners."""

from termbreak.display.sprite import Sprite

_LOGO_LETTERS = {
    "t": "###### ###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##.. ..##.. ..##..",
    "e": "###### ###### ##.... ##.... #####. #####. ##.... ##.... ###### ######",
    "r": "#####. ###### ##..## ##..## ###### #####. ##.##. ##..## ##..## ##..##",
    "m": "##....## ###..### ######## ######## ##.##.##" + " ##....##" * 5,
    "b": "#####. ###### ##..## ##..## #####. #####. ##..## ##..## ###### #####.",
    "a": ".####. ###### ##..## ##..## ###### ###### ##..## ##..## ##..## ##..##",
    "k": "##..## ##..## ##.### #####. ####.. ####.. #####. ##.### ##..## ##..##",
}
_BANNER_LETTERS = {
    " ": ".. .. .. .. ..",
    "A": ".###. #...# ##### #...# #...#",
    "C": ".#### #.... #.... #.... .####",
    "D": "####. #...# #...# #...# ####.",
    "E": "##### #.... ####. #.... #####",
    "I": "### .#. .#. .#. ###",
    "L": "#... #... #... #... ####",
    "N": "#...# ##..# #.#.# #..## #...#",
    "O": ".###. #...# #...# #...# .###.",
    "R": "####. #...# ####. #..#. #...#",
    "S": ".#### #.... .###. ....# ####.",
    "T": "##### ..#.. ..#.. ..#.. ..#..",
    "U": "#...# #...# #...# #...# .###.",
    "V": "#...# #...# #...# .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "Y": "#...# .#.#. ..#.. ..#.. ..#..",
}


def _logo() -> Sprite:
    """Each row is written in its own digit, so that a palette can stripe it."""
    letters = [_LOGO_LETTERS[letter].split() for letter in "termbreak"]
    rows = [
        ".".join(parts).replace("#", str(y)) for y, parts in enumerate(zip(*letters, strict=True))
    ]
    return Sprite.of(" ".join(rows), dict.fromkeys("0123456789"))


# These are in the terminal's own colour until they are recoloured.
LOGO = _logo()
BANNER_LETTERS = {letter: Sprite.of(art, {"#": None}) for letter, art in _BANNER_LETTERS.items()}
