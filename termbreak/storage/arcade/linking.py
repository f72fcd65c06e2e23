"""What becomes of an account when another joins it, or a key leaves it."""

from msgspec.structs import replace

from termbreak.storage.arcade.accounts import MOST_NAMES, Account

MOST_KEYS = 10
MOST_JOINED = 50  # accounts, over all time


def why_not_joined(kept: Account, other: Account) -> str:
    if len(kept.keys) + len(other.keys) > MOST_KEYS:
        return f"An account may have {MOST_KEYS} keys. ssh HOST unlink KEY removes one."
    if len(kept.joined) + len(other.joined) >= MOST_JOINED:
        return f"No more than {MOST_JOINED} accounts can become one."
    return ""


def joined(kept: Account, other: Account, is_stored: bool) -> Account:
    """`other` leaves its mark only if it `is_stored`: a new key has nothing under it."""
    return replace(
        kept,
        names=[*other.names, *kept.names][-2 * MOST_NAMES :],
        wins=kept.wins + other.wins,
        losses=kept.losses + other.losses,
        more_keys=(*kept.more_keys, *other.keys),
        joined=(*kept.joined, *other.joined, *[other.id] * is_stored),
    )


def without_key(account: Account, key: str) -> Account:
    first, *rest = (it for it in account.keys if it != key)
    return replace(account, key=first, more_keys=tuple(rest), folder=account.id)
