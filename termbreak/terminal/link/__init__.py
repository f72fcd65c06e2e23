"""Measures the link to the terminal, and paces frames to it."""
