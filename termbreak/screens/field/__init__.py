"""How a frame of the brick game is drawn, in play, in a replay and in miniature."""
