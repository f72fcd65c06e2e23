"""A game from start to finish: begin, autosave, continue, rank, record. No screen, no rule."""
