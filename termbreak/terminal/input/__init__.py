"""Turns a terminal's bytes into keys, mouse events, pastes and replies."""
