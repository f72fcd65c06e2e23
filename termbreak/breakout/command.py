"""A player's input to the rules."""

from dataclasses import dataclass

FULL_SPEED = 32


@dataclass(frozen=True, slots=True)
class Command:
    """One tick of input. `move` runs from -32 (full speed left) to 32 (full speed right)."""

    move: int = 0
    serve: bool = False


def pack_command(command: Command) -> int:
    """A command as one number: twice the move, plus one for a serve."""
    return command.move * 2 + command.serve


def unpack_command(code: int) -> Command:
    move, serve = divmod(code, 2)
    return Command(move, bool(serve))
