"""Where walls come from: the two text formats, the built-in levels and the generator."""
