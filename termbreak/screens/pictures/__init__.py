"""The pictures themselves: sprites, their palettes, and what stands in for them in ASCII."""
