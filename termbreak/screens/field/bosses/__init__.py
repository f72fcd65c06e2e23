"""Draws bosses and their attacks."""
