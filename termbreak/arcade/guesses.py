"""Limits the wrong guesses at codes."""

from collections import deque
from typing import NamedTuple

MINUTES = 10  # for which a wrong guess counts against its key and its address
MOST_BY_KEY, MOST_BY_ADDRESS = 5, 10
# Of everyone's in the last minute. Past the first, only an address with no wrong guess may try,
# so it takes hundreds of addresses to keep others waiting, and then only while that goes on.
MANY, MOST = 30, 300


class CodeGuess(NamedTuple):
    """A wrong one."""

    at: float  # seconds
    network: str
    key: str


class Guesses:
    """The recent wrong guesses."""

    def __init__(self) -> None:
        self._wrong: deque[CodeGuess] = deque()

    def note(self, guess: CodeGuess) -> None:
        self._wrong.append(guess)

    def why_not(self, guess: CodeGuess) -> str:
        """Why it may not be tried now, or nothing."""
        wrong = self._wrong
        while wrong and wrong[0].at <= guess.at - MINUTES * 60:
            wrong.popleft()
        by_key = sum(it.key == guess.key for it in wrong)
        by_address = sum(it.network == guess.network for it in wrong)
        if by_key >= MOST_BY_KEY or by_address >= MOST_BY_ADDRESS:
            return f"Too many wrong codes. Please try again in {MINUTES} minutes."
        if sum(it.at > guess.at - 60 for it in wrong) >= (MANY if by_address else MOST):
            return "Too many wrong codes. Please try again in a minute."
        return ""
