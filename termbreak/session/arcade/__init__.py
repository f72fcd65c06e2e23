"""A visitor's side of an arcade: the line to the server, and what goes over it."""
