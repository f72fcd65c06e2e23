"""`ssh HOST link`, `keys`, `unlink` and `join`."""

import asyncio
from collections.abc import Callable, Coroutine
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from termbreak.arcade.admission import Refusal
from termbreak.arcade.guesses import CodeGuess
from termbreak.arcade.link_codes import MINUTES
from termbreak.arcade.log import log
from termbreak.arcade.server_commands import ServerCall
from termbreak.storage.arcade.accounts import Account, seconds_now
from termbreak.storage.arcade.invitations import Invitations
from termbreak.storage.arcade.linking import joined, why_not_joined, without_key
from termbreak.storage.files import StorageError

WAIT_SECONDS = 10  # for two accounts' files to be joined, before `link` answers anyway
LINKED = "This key has joined another account, with your game saved. Connect again."
UNLINKED = "This key has been unlinked from its account."
Found = TypeVar("Found")


def link(call: ServerCall) -> str | Coroutine[Any, Any, str]:
    call.admission.check_record(call.client.key)
    if call.request.detail:
        return _use_link_code(call)
    code = call.admission.door.link_codes.make(call.client.key, call.client.user)
    return (
        f"With your other key, within {MINUTES} minutes, run:\n"
        f"  ssh HOST link {code}\n"
        "Keep the code to yourself: whoever uses it shares your account."
    )


def keys(call: ServerCall) -> str:
    call.admission.check_record(call.client.key)
    listed = enumerate(call.admission.players.account_for(call.client.key).keys, 1)
    return "\n".join(f"{n}  {key}{'  (this key)' * (key == call.client.key)}" for n, key in listed)


def unlink(call: ServerCall) -> str:
    account, word = call.admission.players.account_for(call.client.key), call.request.detail
    listed = enumerate(account.keys, 1)
    key = next((key for n, key in listed if word in (str(n), key, key.partition(":")[2])), "")
    if not key:
        raise Refusal("You have no such key. ssh HOST keys lists yours, with their numbers.")
    if not account.more_keys:
        raise Refusal("That is your only key, so it stays. Link another first.")
    _save(call, without_key(account, key))
    call.admission.door.link_codes.withdraw(key)
    for who in call.hub.present:
        if who.key == key:
            who.handle.dismiss(UNLINKED)
    log("unlinked", call.client.address, account.name, key)
    return f"Unlinked {key}"


def join(call: ServerCall) -> str:
    players = call.admission.players
    if players.holding(call.client.key):
        return "You are a member already, and need no code. To play: ssh HOST"
    call.admission.check_record(call.client.key)
    try:
        _try_code(call, Invitations(players.arcade).use, "Ask the host for another.")
    except StorageError as error:
        log("problem", str(error))
        raise Refusal("The invitation cannot be used just now. Please tell the host.") from None
    _save(call, players.account_for(call.client.key))
    log("joined", call.client.address, call.client.key)
    return "Welcome! This key is now a member's. To play: ssh HOST"


def _use_link_code(call: ServerCall) -> str | Coroutine[Any, Any, str]:
    admission, players = call.admission, call.admission.players
    maker = _try_code(call, admission.door.link_codes.maker_of, "ssh HOST link makes another.")
    if admission.door.is_banned(maker.key) or admission.door.is_stranger(maker.key):
        raise Refusal("The key that made this code is no longer admitted.")
    admission.check_record(maker.key)
    kept, other = players.account_for(maker.key), players.account_for(call.client.key)
    if kept.id == other.id:
        raise Refusal("This key is in that account already. Use the code with the other key.")
    if other.names and not kept.names:  # the code was made on the new computer
        kept, other = other, kept
    is_stored = bool(players.holding(other.key))
    if why := why_not_joined(kept, other):
        raise Refusal(why)
    _save(call, joined(kept, other, is_stored))
    admission.door.link_codes.withdraw(maker.key)
    if not kept.names:
        players.give_name(kept.key, players.offer_for(maker.user))
    folder, name = players.folder / other.id, players.account_for(kept.key).name
    for who in call.hub.present:
        if who.folder == folder:
            who.handle.dismiss(LINKED)
    call.hub.refresh(kept.key)
    log("linked", call.client.address, name, *other.keys)
    answer = f"Linked. Both keys are now {name}."
    if not is_stored:
        return answer
    admission.upkeep.to_move[folder] = 0
    return _when_moved(call, folder, f"{answer} Their scores, saves and levels are together.")


async def _when_moved(call: ServerCall, folder: Path, answer: str) -> str:
    deadline = monotonic() + WAIT_SECONDS
    while folder in call.admission.upkeep.to_move:
        if monotonic() > deadline:
            return "Linked. Your scores, saves and levels are still being moved."
        await asyncio.sleep(0.05)
    return answer


def _try_code(call: ServerCall, look_up: Callable[[str], Found | None], advice: str) -> Found:
    guess = CodeGuess(seconds_now(), call.client.network, call.client.key)
    if why := call.admission.door.guesses.why_not(guess):
        raise Refusal(why)
    if not (found := look_up(call.request.detail)):
        call.admission.door.guesses.note(guess)
        raise Refusal(f"That code is wrong, used or too old. {advice}")
    return found


def _save(call: ServerCall, account: Account) -> None:
    try:
        call.admission.players.save(account)
    except StorageError as error:
        log("problem", str(error))
        raise Refusal("That cannot be saved just now. Please tell the host.") from None
