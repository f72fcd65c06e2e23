"""Draws what moves: balls, the paddle, pellets and shots."""
