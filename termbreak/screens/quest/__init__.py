"""The quest's screens."""
