"""Copies a live value into its stored class, or back, by the names of their fields.

`msgspec.convert` cannot do this: it takes a named tuple by position, and it fills neither a named
tuple nor an `array_like` struct from attributes.
"""

from typing import Any, TypeVar

T = TypeVar("T")


def convert(source: object, target: type[T], /, **given: object) -> T:
    """A `target` whose fields are as `given`, or else are `source`'s attributes of the same name.

    The copy is shallow, so a field whose class differs between the two must be given.
    """
    names = field_names(target)
    return target(*[given[name] if name in given else getattr(source, name) for name in names])


def field_names(cls: Any) -> tuple[str, ...]:
    """The arguments that make a struct, a dataclass or a named tuple, in order."""
    names: tuple[str, ...] = cls.__match_args__
    return names
