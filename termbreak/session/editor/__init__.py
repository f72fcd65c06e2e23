"""A level pack in the editor: its file, its undo history and its test play."""
