"""Starts and follows the process of each visit."""
