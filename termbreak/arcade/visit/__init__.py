"""What runs in a visit's own process."""
