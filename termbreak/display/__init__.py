"""Plain values that screens draw with and consoles send: cells, pixels, colours and input."""
