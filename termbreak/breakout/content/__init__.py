"""What the game is made of. Each kind is declared once, with its behaviour."""
