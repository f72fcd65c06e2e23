"""Noise that is the same every time, for stars, grass and dissolving."""


def noise(x: int, y: int) -> float:
    """From 0 up to 1."""
    mixed = (x * 374761393 + y * 668265263 + 1) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) % 1000 / 1000
