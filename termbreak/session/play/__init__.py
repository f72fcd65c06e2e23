"""Brick games from start to finish: solo games, races and matches."""
