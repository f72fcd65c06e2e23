"""A brick game in the player's hands."""
