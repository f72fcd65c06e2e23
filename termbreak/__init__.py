"""Breakout for the terminal.

The Python API is what `termbreak.breakout` and `termbreak.quest` list in `__all__`.
Every other module and name is internal.
"""

__all__ = ["__version__"]
__version__ = "2.0.0"
