"""The score file, its tables, and how they are printed."""
