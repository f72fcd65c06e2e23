"""Draws the frame around the field, and the scenery behind it."""
