"""Works out the pixels of a lit, smooth-edged ball or bar."""

from math import hypot, sqrt

_LIGHT = -0.36, -0.56, 0.746  # toward the lamp: left, up and out of the screen
_AMBIENT, _DIFFUSE = 0.56, 0.5
_GLINT, _GLINT_SHARPNESS = 0.75, 14


def capsule(width: int, height: int, colour: tuple[int, int, int]) -> bytes:
    """RGBA rows of a bar with round ends, which is a ball if it is as wide as it is tall."""
    radius = height / 2
    end = height // 2  # the columns of each round end
    rows = []
    for line in range(height):
        y = line + 0.5 - radius
        left = [_pixel(x + 0.5 - radius, y, radius, colour) for x in range(end)]
        right = [_pixel(x + 0.5 + radius - end, y, radius, colour) for x in range(end)]
        rows += [*left, _pixel(0, y, radius, colour) * (width - 2 * end), *right]
    return b"".join(rows)


def _pixel(x: float, y: float, radius: float, colour: tuple[int, int, int]) -> bytes:
    """The pixel that is so far from the centre of a sphere."""
    distance = hypot(x, y)
    cover = min(max(radius + 0.5 - distance, 0), 1)
    scale = max(radius, distance)
    across, down = x / scale, y / scale
    out = sqrt(max(1 - across * across - down * down, 0))
    lit = max(across * _LIGHT[0] + down * _LIGHT[1] + out * _LIGHT[2], 0)
    glint = _GLINT * lit**_GLINT_SHARPNESS
    shaded = (min(part * (_AMBIENT + _DIFFUSE * lit), 255) for part in colour)
    return bytes([*(round(part + (255 - part) * glint) for part in shaded), round(255 * cover)])
