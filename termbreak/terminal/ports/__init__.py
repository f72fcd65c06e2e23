"""Reads and writes the terminal device, on POSIX and on Windows."""
