"""LBreakout sets: small ones written for the tests, and where Debian installs real ones."""

from pathlib import Path

INSTALLED = Path("/usr/share/games/lbreakouthd/levels")


def foreign_level(bricks, bonus=(), name="Gate", author="Ana"):
    """`bricks` and `bonus` are the top rows; the rest are empty."""

    def grid(rows):
        return [row.ljust(14, ".") for row in [*rows, *[""] * (18 - len(rows))]]

    return "\n".join(["Level:", author, name, "Bricks:", *grid(bricks), "Bonus:", *grid(bonus), ""])
