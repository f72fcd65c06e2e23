"""Admits or refuses visitors, and cleans up after them."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from termbreak.arcade.account_upkeep import AccountUpkeep
from termbreak.arcade.connected_visit import ConnectedVisit, VisitHandle
from termbreak.arcade.door import BANNED, Door
from termbreak.arcade.giving_way import who_could_leave
from termbreak.arcade.guests import Guests
from termbreak.arcade.hub import Hub
from termbreak.arcade.key_advice import Advice, advice_for
from termbreak.arcade.limits import Limits
from termbreak.arcade.log import log
from termbreak.arcade.visit import commands
from termbreak.arcade.visit.setup import VisitSetup
from termbreak.session.arcade.messages import Person
from termbreak.storage.arcade.accounts import Accounts
from termbreak.storage.scores.tables import GUEST

CLOSING = "The arcade is closing for now."
# For a first key at the start screen. Scanners ask for a shell, and then press none.
FIRST_KEY_SECONDS = 120


class Client(NamedTuple):
    """Who has logged in."""

    address: str
    network: str  # what counts as one address for the limits
    user: str
    key: str  # the fingerprint of the key that was proved; a guest has none
    key_fault: str = ""  # why a key that a guest offered could not be used


class Refusal(Exception):
    """A visitor is refused. The message is shown to them."""


class Admission:
    """Applies the bans and the limits on sessions, and gives each visit its name and folder."""

    def __init__(
        self,
        arcade: Path,
        limits: Limits,
        players: Accounts,
        guests: Guests,
        hub: Hub,
        members_only: bool = False,
    ) -> None:
        self.limits = limits
        self.closing = False
        self._arcade = arcade
        self.players = players
        self._hub = hub
        self._guests = guests
        self._guest_players: dict[ConnectedVisit, str] = {}
        self._networks: dict[ConnectedVisit, str] = {}  # of those who hold a place
        self._reports: dict[ConnectedVisit, str] = {}  # likewise, of those who hold none
        self.door = Door(players, members_only)
        self.upkeep = AccountUpkeep(players, hub)

    def log_problems(self) -> None:
        while self.players.problems:
            log("problem", self.players.problems.pop(0))

    def name_of(self, client: Client) -> str:
        """The client's name, for the log."""
        player = self.players.with_key(client.key)
        return player.name if player else "-" if client.key else GUEST

    def admit(
        self,
        client: Client,
        request: commands.Request,
        variables: dict[str, str],
        handle: VisitHandle,
        now: float,
    ) -> tuple[ConnectedVisit, VisitSetup]:
        """Add a visit to the hub. Raises Refusal, or OSError if a folder cannot be made."""
        self.check(client, request)
        seated = request.entry.seated
        self._make_room(client, request, now)
        offer, player = "", self._guests.player(client.network, client.user)
        if not seated:
            person, folder = self._person(client.key), self._arcade
            if person.name:
                player = self.players.account_for(client.key).player
                folder = self.players.folder_of(client.key)
        elif client.key:
            offer, player = self._offer(client), self.players.account_for(client.key).player
            if offer and request.command:  # they asked to go straight there
                self.players.give_name(client.key, offer)
            person, folder = self._person(client.key), self.players.folder_of(client.key)
            folder.mkdir(parents=True, exist_ok=True)
        else:
            taken = {it.person.name for it, other in self._guest_players.items() if other != player}
            person, folder = Person(self._guests.name(player, taken)), self._guests.new_folder()
        idle_seconds = self.limits.idle_seconds
        if not request.command:
            idle_seconds = min(idle_seconds, FIRST_KEY_SECONDS)
        shown = person if seated else Person("")
        who = ConnectedVisit(
            handle, client.address, client.key, shown, folder, now + idle_seconds, seated
        )
        self._hub.join(who)
        (self._networks if seated else self._reports)[who] = client.network
        if person.name and not client.key:
            self._guest_players[who] = player
        return who, VisitSetup(
            request=request,
            variables=variables,
            arcade=self._arcade,
            folder=folder,
            allowance=self.limits.player_mb * 1_000_000,
            player=player,
            guest=not client.key,
            me=person,
            offer=offer,
            advice=self.advice(client),
            lobby=self._hub.lobby(),
        )

    def remove_visit(self, who: ConnectedVisit) -> None:
        self._hub.leave(who)
        self._networks.pop(who, None)
        self._reports.pop(who, None)
        if self._guest_players.pop(who, None):
            self._guests.remove_folder(who.folder)
        elif all(other.folder != who.folder for other in self._hub.present):
            with suppress(OSError):  # it goes only if empty, as when no name was taken
                who.folder.rmdir()

    def apply_host_changes(self) -> None:
        """Dismiss those whom the host has banned or forgotten."""
        self._apply_bans()
        for who in self._hub.present:
            if not os.path.isdir(who.folder):
                who.handle.dismiss("The host has removed your files.")

    def _apply_bans(self) -> None:
        for who in self._hub.present if self.door.read_bans() else ():
            if self.door.is_banned(who.key):
                who.handle.dismiss(BANNED)

    def close(self) -> None:
        self.closing = True
        self._hub.matches.call_off()
        for who in self._hub.present:
            who.handle.dismiss(CLOSING)

    def check(self, client: Client, request: commands.Request | None) -> None:
        """Raises Refusal if the client may not ask for this, whatever room there is."""
        self._apply_bans()
        if why := self.door.why_not(client.key, request):
            raise Refusal(why)
        if self.closing:
            raise Refusal(CLOSING)

    def check_record(self, key: str) -> None:
        """Raises Refusal if the key's account is damaged, or it has none and cannot get one."""
        unreadable = self.players.is_unreadable(key)
        self.log_problems()
        if unreadable:
            raise Refusal("Your record here cannot be read. Please tell the host.")
        if self._hub.disk_full and not self.players.holding(key):
            raise Refusal("The arcade's disk is full, so it takes no new players. Sorry.")

    def advice(self, client: Client) -> Advice:
        """Whoever is kept out is told nothing of who is here."""
        user = "" if self.door.why_not(client.key, None) else client.user
        return advice_for(self.players, user, client.key, client.key_fault)

    def _make_room(self, client: Client, request: commands.Request, now: float) -> None:
        """Raises Refusal, unless there is room or another visit can be ended for it."""
        seated, to_watch = request.entry.seated, request.command == "watch"
        if not (why := self._no_room(client, self._networks if seated else self._reports)):
            return
        keys = self.players.account_for(client.key).keys if client.key else ()
        for old, reason in who_could_leave(self._networks, keys, to_watch, now) if seated else ():
            others = {who: network for who, network in self._networks.items() if who is not old}
            if not self._no_room(client, others):
                self._networks = others
                old.handle.dismiss(reason)
                return
        raise Refusal(why)

    def _no_room(self, client: Client, networks: dict[ConnectedVisit, str]) -> str:
        limits = self.limits
        if len(networks) >= limits.sessions:
            return f"The arcade is full, with {limits.sessions} here. Please try later."
        if [*networks.values()].count(client.network) >= limits.per_address:
            return f"One address may have {limits.per_address} here. Please close one."
        return ""

    def _offer(self, client: Client) -> str:
        """The name to suggest to a key that has none. Raises Refusal if it cannot have one."""
        self.check_record(client.key)
        return "" if self.players.with_key(client.key) else self.players.offer_for(client.user)

    def _person(self, key: str) -> Person:
        player = self.players.with_key(key)
        return Person(player.name, wins=player.wins, losses=player.losses) if player else Person("")
