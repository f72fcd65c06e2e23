"""A quick shallow copy of a dataclass."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

T = TypeVar("T")


def copy_of(original: T) -> T:
    """As `copy.copy`, which takes several times as long with slots. A forecast copies often."""
    kind: Any = type(original)
    names, read = _fields_of(kind)
    twin: T = object.__new__(kind)
    for name, value in zip(names, read(original), strict=True):
        setattr(twin, name, value)
    return twin


@cache
def _fields_of(kind: type[Any]) -> tuple[list[str], Callable[[object], tuple[object, ...]]]:
    names = [field.name for field in fields(kind)]
    return names, attrgetter(*names)
