"""The start screen, and the lists that lead from it to a game."""
