"""A quest from start to finish, with its gates."""
