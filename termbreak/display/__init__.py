"""Plain values that screens draw with and consoles send: cells, colours and input."""
