"""Feats, and the player's record of them, of fusions, totals and recent scores."""
