"""The keys that are down, where the terminal reports releases."""

from collections.abc import Hashable

from termbreak.display.events import Key, Release


class HeldKeys:
    """The keys that are down. Each keeps the name it was pressed under, even if Shift changes."""

    def __init__(self) -> None:
        self._names: dict[Hashable, str] = {}

    def __contains__(self, identity: Hashable) -> bool:
        return identity in self._names

    def press(self, identity: Hashable, key: Key) -> Key:
        # Windows, VS Code and WezTerm send a repeat as one more press.
        repeat = key.repeat or identity in self._names
        name = self._names.setdefault(identity, key.name)
        return key._replace(name=name, repeat=repeat, tracked=True)

    def release(self, identity: Hashable) -> list[Release]:
        return [Release(self._names.pop(identity))] if identity in self._names else []

    def release_all(self) -> list[Release]:
        names, self._names = self._names, {}
        return [Release(name) for name in names.values()]
