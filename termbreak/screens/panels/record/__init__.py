"""The page that shows a player's record."""
