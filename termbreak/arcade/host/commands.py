"""What a running server does at its host's command."""

import asyncio
import textwrap
from math import ceil

from termbreak.arcade import limits
from termbreak.arcade.admission import Admission, Refusal
from termbreak.arcade.connected_visit import ConnectedVisit
from termbreak.arcade.host.stopping import Stopping
from termbreak.arcade.hub import Hub
from termbreak.arcade.log import log
from termbreak.breakout.measures import TICKS_PER_SECOND
from termbreak.display.text import TEXT_LIMIT, printable, width
from termbreak.session.arcade.messages import QuietLine
from termbreak.storage.arcade.accounts import Accounts

KICKED = "The host has ended your visit."
_SAID_COLUMNS = 64  # which fit the narrowest window, after "Host: "


class HostCommands:
    """Carries out `serve status`, `kick`, `rename`, `say` and `stop`."""

    def __init__(
        self, hub: Hub, admission: Admission, players: Accounts, stopping: Stopping
    ) -> None:
        self._hub = hub
        self._limits = admission.limits
        self._players = players
        self._stopping = stopping

    async def obey(self, request: list[object], now: float) -> object:
        """Returns what the host is to be told. Raises Refusal."""
        match request:
            case ["status"]:
                return self._status(now)
            case ["kick", str(name)]:
                return self._kick(name)
            case ["rename", str(old), str(new)]:
                await self._rename(old, new)
                return None
            case ["say", str(text)]:
                return self._say(text)
            case ["stop", int(seconds)] if 0 <= seconds <= limits.LONGEST_STOP_SECONDS:
                return self._stopping.begin(now, seconds)
        raise Refusal("the server does not know that command; it may be of another version")

    @property
    def _visitors(self) -> list[ConnectedVisit]:
        return [who for who in self._hub.present if who.seated]

    def _status(self, now: float) -> dict[str, object]:
        deadline = self._stopping.deadline
        return {
            "running": True,
            "closes_within": None if deadline is None else max(ceil(deadline - now), 0),
            "frames_a_second": TICKS_PER_SECOND // self._hub.ticks_a_frame,
            "limits": dict(zip(limits.NAMES, self._limits, strict=True)),
            "visitors": [_described(who, now) for who in self._visitors],
        }

    def _kick(self, name: str) -> int:
        """Returns the number of visits. A fingerprint finds one who has no name yet."""
        found = [
            who
            for who in self._visitors
            if name and (name.lower() == who.person.name.lower() or name == who.key)
        ]
        if not found:
            raise Refusal(f"nobody here is called {name}; `serve status` lists the visitors")
        for who in found:
            who.handle.dismiss(KICKED)
        return len(found)

    async def _rename(self, old: str, new: str) -> None:
        refusal = await asyncio.to_thread(self._players.rename, old, new)
        for who in self._visitors:
            player = self._players.with_key(who.key)
            if player and player.name == new != who.person.name:
                who.tell(QuietLine(f"The host has changed your name to {new}"))
                self._hub.follow_name(who)
        if refusal:
            raise Refusal(refusal)
        log("host", f"renamed {old} to {new}")

    def _say(self, text: str) -> int:
        """Returns the number of visits that are told. A long text is shown a line at a time."""
        text = printable(" ".join(text.split()))
        if not 0 < len(text) <= TEXT_LIMIT:
            raise Refusal(f"a message has 1 to {TEXT_LIMIT} characters")
        has_wide_letters = width(text) > len(text)
        for line in textwrap.wrap(text, _SAID_COLUMNS // (2 if has_wide_letters else 1)):
            for who in self._visitors:
                who.tell(QuietLine(f"Host: {line}"))
        log("host", f"said: {text}")
        return len(self._visitors)


def _described(who: ConnectedVisit, now: float) -> dict[str, object]:
    return {
        "name": who.person.name,
        "key": who.key or None,
        "address": who.address,
        "doing": who.activity.description,
        "score": who.activity.score,
        "seconds_here": int(now - who.came_at),
        "seconds_doing": int(now - who.doing_since),
        "seconds_idle": int(now - who.idle_since),
    }
