"""What the host does to a running arcade: commands, a welcome, and stopping it."""
