"""The small parts that screens are built from. They know nothing of the game."""
