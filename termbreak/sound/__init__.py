"""Sound: synthesised here, mixed, and played by a child process or written to a file."""
