"""Turns keys and the mouse into paddle moves."""
