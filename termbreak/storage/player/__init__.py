"""A player's small text files: settings, name and progress."""
