"""Draws bricks."""
