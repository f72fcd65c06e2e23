"""A match between two players, each on a field of their own."""
