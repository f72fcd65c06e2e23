"""A visitor's side of an arcade: the connection to the server, and its messages."""
