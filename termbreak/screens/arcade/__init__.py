"""What only an arcade's visitors see: who is here, their games, and matches between people."""
