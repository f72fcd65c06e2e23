"""Draws the text around and on the field."""
