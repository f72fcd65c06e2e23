"""The settings in force for this run, and the look that follows from them."""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple, Protocol

from termbreak.display.theme import Look, Theme, theme_for
from termbreak.storage.files import StorageError
from termbreak.storage.player.settings import BINDINGS, SettingsFile, Values, defaults, with_keys

PLAY_ACTIONS = ("left", "right", "nudge-left", "nudge-right", "stop", "serve")


class Abilities(Protocol):
    """What the terminal and its link can do. All but the colours may change during a run."""

    @property
    def colours(self) -> int: ...

    @property
    def unicode(self) -> bool: ...

    @property
    def releases(self) -> bool: ...

    @property
    def round_trip(self) -> float | None: ...

    @property
    def stalled(self) -> bool: ...

    @property
    def graphics(self) -> bool: ...


class FixedAbilities(NamedTuple):
    """Abilities that will not change."""

    colours: int
    unicode: bool
    releases: bool = True
    round_trip: float | None = None
    stalled: bool = False
    graphics: bool = False


class Settings(NamedTuple):
    """The settings that affect play, parsed."""

    bell: bool
    steering: str
    instant_bonuses: bool
    keys: dict[str, list[str]]  # of each action


class Switch(NamedTuple):
    """A setting that is on or off, and is not kept in the settings file. On is its default."""

    label: str
    meaning: str
    is_on: Callable[[], bool]
    turn: Callable[[bool], None]  # it takes effect even if this raises StorageError


class Prefs:
    """The settings in force: the settings file, overridden by flags."""

    def __init__(
        self, file: SettingsFile, flags: Values, terminal: Abilities, colourless: bool = False
    ) -> None:
        self._file = file
        self.terminal = terminal
        self.local = False  # the player sits at this machine, and so could hear it
        self.switches: list[Switch] = []  # an arcade adds its own
        self.crowded: Callable[[], bool] = lambda: False  # as `Profile.crowded`
        self.on_change: Callable[[str], None] = lambda name: None
        self._colourless = colourless
        try:
            stored, self.problems = file.read()
        except StorageError as error:
            stored, self.problems = defaults(), [str(error)]
        self._adopt(with_keys(stored, flags))

    @property
    def look(self) -> Look:
        return self._looks[self.terminal.unicode, self.terminal.graphics]

    def value(self, name: str) -> str:
        """As the file spells it, for the settings panel."""
        return self._values[name]

    def change(self, name: str, value: str) -> list[str]:
        """Change a setting and save it. Returns the other bindings that lost a key to it.

        It takes effect even if this raises StorageError. Flags are never written.
        """
        before = self._values
        self._adopt(with_keys(before, {name: value}))
        self.on_change(name)
        others = [
            other for other in BINDINGS if other != name and self.value(other) != before[other]
        ]
        self._file.change({changed: self.value(changed) for changed in (name, *others)})
        return others

    def action(self, key: str) -> str | None:
        """What a key does in play: `left` for a key of `key-left`, and so on."""
        return self._actions.get(key)

    def key(self, action: str) -> str:
        return self.settings.keys[action][0]

    def _adopt(self, values: Values) -> None:
        self._values = values
        self.settings = Settings(
            bell=values["bell"] == "on",
            steering=values["steering"],
            instant_bonuses=values["bonuses"] == "instant",
            keys={name.removeprefix("key-"): values[name].split() for name in BINDINGS},
        )
        theme = theme_for(values["theme"], 0 if self._colourless else self.terminal.colours)
        self._looks = {
            (unicode, graphics): _look(values, theme, unicode, graphics)
            for unicode, graphics in product((True, False), repeat=2)
        }
        self._actions = {key: action for action, keys in self.settings.keys.items() for key in keys}


def _look(values: Values, theme: Theme, has_unicode: bool, has_graphics: bool) -> Look:
    unicode = has_unicode if values["glyphs"] == "auto" else values["glyphs"] == "unicode"
    look = Look(theme, unicode, effects=values["effects"] == "on", mouse=values["mouse"] == "on")
    return look._replace(pixels=has_graphics and look.painted and values["graphics"] == "pixels")
