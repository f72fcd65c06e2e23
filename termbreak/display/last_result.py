"""A cache of one result, for what is drawn at every frame and seldom changes."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class LastResult(Generic[Arguments, Result]):
    """Calls a function again only when an argument has changed.

    Give it a plain function, which can read nothing but its arguments, and the result cannot be
    stale. Unlike `lru_cache` it hashes nothing, so an unchanged argument is quick to check.
    A call with keyword arguments is never cached.
    """

    def __init__(self, function: Callable[Arguments, Result]) -> None:
        self._function = function
        self._arguments: object = None
        self._result: Result

    def __call__(self, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        if named or arguments != self._arguments:
            self._result = self._function(*arguments, **named)
            self._arguments = None if named else arguments
        return self._result
