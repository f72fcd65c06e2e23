"""The slow work on accounts: moving the files of those that have joined, and freeing names."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from pathlib import Path
from time import monotonic
from typing import Any

from msgspec.structs import replace

from termbreak.arcade.hub import Hub
from termbreak.arcade.joined_files import join_files
from termbreak.arcade.log import log
from termbreak.storage.arcade.accounts import PLAYER_DIGITS, Account, Accounts, seconds_now
from termbreak.storage.arcade.unused_names import never_played

UNUSED_SECONDS = 7 * 24 * 3600  # after which a name that never played is freed
LOOK_SECONDS = 60  # between looks for such names, and between tries at a move that failed
_STEP_SECONDS = 0.1
_WRITE_SECONDS = 0.01  # between one account's write and the next, for everyone's frames

RunElsewhere = Callable[..., Awaitable[Any]]  # as `run_forked`


class AccountUpkeep:
    """One of the server's endless jobs."""

    def __init__(self, players: Accounts, hub: Hub) -> None:
        self._players = players
        self._hub = hub
        self._played: set[str] = set()  # ids that need no second look
        joined = (players.folder / it for account in players.stored() for it in account.joined)
        # The folders whose files have yet to move, and when each may be tried.
        self.to_move: dict[Path, float] = dict.fromkeys(filter(os.path.isdir, joined), 0)

    async def keep_accounts(self, run: RunElsewhere, board_is_read: Callable[[], bool]) -> None:
        look_at = 0.0
        while True:
            await self.move_files(run, board_is_read)
            if monotonic() >= look_at:
                look_at = monotonic() + LOOK_SECONDS
                await self.free_names(run)
            await asyncio.sleep(_STEP_SECONDS)

    async def move_files(self, run: RunElsewhere, board_is_read: Callable[[], bool]) -> None:
        for folder, due in [*self.to_move.items()]:
            account = self._players.holding_mark(folder.name[:PLAYER_DIGITS])
            if not (account and os.path.isdir(folder)):
                if board_is_read():
                    del self.to_move[folder]
            elif monotonic() >= due and not self._in_use(folder):
                self.to_move[folder] = monotonic() + LOOK_SECONDS
                if why := await run(join_files, self._players.arcade, folder, account):
                    log("problem", f"joining two accounts: {why}")

    async def free_names(self, run: RunElsewhere) -> None:
        """The account stays, with its keys and settings, and is asked for a name next time."""
        long_ago = seconds_now() - UNUSED_SECONDS
        old = [
            it
            for it in self._players.stored()
            if it.names and it.named_at <= long_ago and it.id not in self._played
        ]
        old = [it for it in old if self._is_away(it)]
        if not old or (unused := await run(never_played, self._players.arcade, old)) is None:
            return
        self._played.update(it.id for it in old if it.id not in unused)
        for account in (it for it in old if it.id in unused):
            if self._players.holding(account.key) is not account or not self._is_away(account):
                continue
            if account.named_at:
                self._players.save(replace(account, names=[], named_at=0))
                log("name", account.name, account.key, "freed, since it never played")
            else:  # it is from an earlier release, and its week starts now
                self._players.save(replace(account, named_at=seconds_now()))
            await asyncio.sleep(_WRITE_SECONDS)

    def _is_away(self, account: Account) -> bool:
        if any(it.name in account.joined for it in self.to_move):
            return False
        return all(who.key not in account.keys for who in self._hub.present)

    def _in_use(self, folder: Path) -> bool:
        return any(who.folder == folder for who in self._hub.present)
