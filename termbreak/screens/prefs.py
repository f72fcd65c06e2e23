"""The settings in force for this run, and the look that follows from them."""

from termbreak.display.theme import Look, theme_for
from termbreak.storage.files import StorageError
from termbreak.storage.settings import BINDINGS, OPTIONS, Settings, SettingsFile, defaults

PLAY_ACTIONS = ("left", "right", "stop", "serve")


class Prefs:
    def __init__(self, file: SettingsFile, flags: Settings, colours: int, unicode: bool) -> None:
        self._file = file
        self._colours = colours
        self._unicode = unicode
        try:
            stored, self.problems = file.read()
        except StorageError as error:
            stored, self.problems = defaults(), [str(error)]
        self._adopt(stored | flags)

    def change(self, changes: Settings) -> None:
        """They take effect even if this raises StorageError. Flags are never written."""
        self._adopt(self.settings | changes)
        self._file.change(changes)

    def action(self, key: str) -> str | None:
        """What a key does in play: `left` for a key of `key-left`, and so on."""
        return self._actions.get(key)

    def key(self, action: str) -> str:
        return self._first_keys[action]

    def _adopt(self, settings: Settings) -> None:
        self.settings = settings
        self.look = Look(
            theme_for(settings["theme"], self._colours),
            self._unicode if settings["glyphs"] == "auto" else settings["glyphs"] == "unicode",
            settings["effects"] == "on",
            settings["mouse"] == "on",
        )
        self._first_keys = {
            name.removeprefix("key-"): settings[name].split()[0] for name in BINDINGS
        }
        # A key that the player chose wins over a default that uses it too.
        order = sorted(BINDINGS, key=lambda name: settings[name] != OPTIONS[name].default)
        self._actions = {
            key: name.removeprefix("key-") for name in order for key in settings[name].split()
        }
