"""Draws sparks, blasts, lightning and pop-ups."""
