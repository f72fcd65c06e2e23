"""The settings, and the commented text file that keeps them."""

import re
from pathlib import Path
from string import ascii_lowercase, digits
from typing import NamedTuple

from termbreak.display.events import NAMED_KEYS, key_name
from termbreak.display.theme import THEMES
from termbreak.storage.notes import change_notes, read_notes

SIZE_LIMIT = 100_000
HEADING = """\
# termbreak settings. Edit them here or in the Settings panel; a missing line means the default.
# A key is one character or one of: {}.
""".format(" ".join(NAMED_KEYS))
_LINE = re.compile(r"([\w -]+?)\s*[=:\t,;]\s*(.*?)(?:\s+#.*)?|([\w-]+) +(.*?)(?:\s+#.*)?")
_SPELLINGS = {
    **dict.fromkeys(("yes", "true", "1"), "on"),
    **dict.fromkeys(("no", "false", "0"), "off"),
    "color-blind": "colour-blind",
    "esc": "escape",
}

Values = dict[str, str]  # each setting's name, and its value as the file spells it


class Option(NamedTuple):
    """One setting: how it is shown, its default and its choices."""

    label: str
    meaning: str
    default: str
    choices: tuple[str, ...] = ()  # none for a key binding, whose value lists key names


def _choice(label: str, meaning: str, *choices: str) -> Option:
    return Option(label, meaning, choices[0], choices)


STEERING_SCHEMES = {
    "hold": "Without key releases, hold assists; such games are marked",
    "tap": "Each tap moves the same distance; it never assists",
    "glide": "Glide keeps going until you press Stop; it never assists",
}
OPTIONS = {
    "theme": _choice("Theme", "Colour-blind and monochrome show strength as a digit", *THEMES),
    "glyphs": _choice("Glyphs", "Auto follows the locale and terminal", "auto", "unicode", "ascii"),
    "effects": _choice("Effects", "Sparks, flashes, trails and pop-ups", "on", "off"),
    "graphics": _choice("Graphics", "Pixels: a round ball, in kitty", "cells", "pixels"),
    "sound": _choice("Sound", "Only on your own machine, not over SSH", "off", "on"),
    "volume": Option("Volume", "Of the sound", "7", tuple(map(str, range(1, 11)))),
    "bell": _choice("Bell", "Rings when a life is lost or a level cleared", "off", "on"),
    "steering": _choice("Steering", STEERING_SCHEMES["hold"], *STEERING_SCHEMES),
    "mouse": _choice("Mouse", "Steers, serves and works the menus", "on", "off"),
    "bonuses": _choice(
        "Bonuses", "Caught as pellets, or instant; from the next game on", "pellets", "instant"
    ),
    "key-left": Option("Left", "Move the paddle left", "left a"),
    "key-right": Option("Right", "Move the paddle right", "right d"),
    "key-nudge-left": Option("Nudge left", "One cell left, like Shift with the left arrow", ","),
    "key-nudge-right": Option(
        "Nudge right", "One cell right, like Shift with the right arrow", "."
    ),
    "key-stop": Option("Stop", "Stop the paddle", "down s"),
    "key-serve": Option("Serve", "Serve at once", "space up"),
    "key-pause": Option("Pause", "Open the pause panel", "p escape"),
    "key-legend": Option("Legend", "Open the legend", "l"),
    "key-scores": Option("High scores", "Open the high scores", "h"),
    "key-quit": Option("Quit", "Save the game and quit", "q"),
}
BINDINGS = [name for name, option in OPTIONS.items() if not option.choices]
_NUDGES = ("key-nudge-left", "key-nudge-right")


def defaults() -> Values:
    return {name: option.default for name, option in OPTIONS.items()}


def with_keys(values: Values, changes: Values) -> Values:
    """`values` with `changes`. A key leaves the action that had it.

    An action that loses its only key gets one that the changes set free, so two bindings swap.
    """
    rebound = [name for name in BINDINGS if name in changes]
    taken = [key for name in rebound for key in changes[name].split()]
    freed = [key for name in rebound for key in values[name].split() if key not in taken]
    freed.sort(key=len)  # letters first, as an arrow would be missed in the menus
    result = values | changes
    in_use = " ".join(result[name] for name in BINDINGS).split()
    spare = (key for key in (*freed, *ascii_lowercase, *digits) if key not in in_use)
    for name in BINDINGS:
        if name not in rebound and values[name]:
            left = [key for key in values[name].split() if key not in taken]
            result[name] = " ".join(left) or next(spare, values[name])
            in_use.append(result[name])
    return result


class SettingsFile:
    """settings.txt in a data folder."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "settings.txt"

    def read(self) -> tuple[Values, list[str]]:
        """The settings, and a message for each line that was passed over."""
        chosen: Values = {}
        problems = []
        for number, raw in enumerate(read_notes(self.path, SIZE_LIMIT), 1):
            try:
                chosen |= _parse(raw, chosen)
            except ValueError as error:
                problems.append(f"{self.path}:{number}: {error}")
        return with_keys(_defaults_beside(chosen), chosen), problems

    def change(self, changes: Values) -> None:
        """Write these, and leave every other line as it is."""

        def changed(lines: list[str]) -> list[str]:
            lines = lines or _template().splitlines()
            for name, value in changes.items():
                new = f"{name} = {value}"
                if any(_split(old)[0] == name for old in lines):
                    lines = [
                        new + _comment(old) if _split(old)[0] == name else old for old in lines
                    ]
                else:
                    lines.append(new)
            return lines

        change_notes(self.path, SIZE_LIMIT, changed)


def _defaults_beside(chosen: Values) -> Values:
    """A nudge whose key the file uses otherwise goes without, as Shift and an arrow still do it.

    A swap would give it a key that the player has unbound, or that another action needs.
    """
    taken = " ".join(chosen.get(name, "") for name in BINDINGS).split()
    return defaults() | {name: "" for name in _NUDGES if OPTIONS[name].default in taken}


def _template() -> str:
    text = HEADING
    for name, option in OPTIONS.items():
        choices = f" ({', '.join(option.choices)})" if option.choices else ""
        text += f"\n# {option.meaning}{choices}\n{name} = {option.default}\n"
    return text


def _comment(raw: str) -> str:
    found = re.search(r"\s+#.*", raw, re.ASCII)
    return found[0] if found else ""


def _split(raw: str) -> tuple[str | None, str]:
    """A line's name and value. A comment has no name, and an unreadable line an empty one."""
    # A byte that is not UTF-8 must not become a key's name, which could not be drawn.
    line = raw.encode("utf-8", "surrogateescape").decode("utf-8", "replace").strip().lower()
    if not line or line.startswith("#"):
        return None, ""
    found = _LINE.fullmatch(line[:200])
    if not found:
        return "", ""
    name, value = found[1] or found[3], found[2] or found[4] or ""
    return re.sub("[ _]+", "-", name), value.strip("\"'") or value


def _parse(raw: str, earlier: Values) -> Values:
    name, value = _split(raw)
    if name is None:
        return {}
    if name not in OPTIONS:
        raise ValueError(f"no setting is called {name!a}" if name else "expected name = value")
    if choices := OPTIONS[name].choices:
        value = value if value in choices else _SPELLINGS.get(value, value)
        if value not in choices:
            raise ValueError(f"{name} is one of {', '.join(choices)}, not {value!a}")
        return {name: value}
    words = re.findall(r"[^\s,;]+|(?<!\S)[,;](?!\S)", value)
    keys = [key_name(word) if len(word) == 1 else _SPELLINGS.get(word, word) for word in words]
    for key in keys or [""]:
        if len(key) != 1 and key not in NAMED_KEYS:
            raise ValueError(f"{key!a} is not a key")
        for other in BINDINGS:
            if other != name and key in earlier.get(other, "").split():
                raise ValueError(f"{key!a} already belongs to {other}")
    return {name: " ".join(keys)}
