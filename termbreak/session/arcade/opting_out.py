"""The settings that only an arcade has."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from termbreak.session.arcade.server_connection import ServerConnection
from termbreak.session.prefs import Switch
from termbreak.storage.arcade.opt_outs import write_opt_outs

_SETTINGS = {
    "challenges": ("Challenges", "Others may challenge you, and send you runs to race"),
    "reactions": ("Reactions", "A few set words from watchers and rivals"),
    "watchers": ("Watchers", "Others may watch your games and matches"),
}


def arcade_switches(server: ServerConnection, folder: Path) -> list[Switch]:
    def is_on(name: str) -> Callable[[], bool]:
        return lambda: not getattr(server.opt_outs, name)

    def turn(name: str, on: bool) -> None:
        server.opt_outs = opt_outs = replace(server.opt_outs, **{name: not on})
        server.send(opt_outs)
        write_opt_outs(folder, opt_outs)

    return [
        Switch(label, meaning, is_on(name), partial(turn, name))
        for name, (label, meaning) in _SETTINGS.items()
    ]
