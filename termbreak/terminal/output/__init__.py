"""Turns a canvas into the fewest bytes that draw it."""
