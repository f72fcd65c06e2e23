"""What to tell someone who may not have come as who they meant to be."""

import re
from typing import NamedTuple

from termbreak.storage.arcade.accounts import Accounts

_NEW_KEY = "Make another: ssh-keygen -t ed25519"
CERTIFICATE = "it came as a certificate. Offer the key itself: ssh -i KEY HOST"
SHA1 = f"it signs with SHA-1, which is unsafe. {_NEW_KEY}"
UNKNOWN_KIND = f"its kind is not accepted here. {_NEW_KEY}"
NO_TOUCH = f"a security key must be touched. {_NEW_KEY}"
UNSIGNED = "ssh did not prove it. Check its passphrase and private file: ssh -v HOST"


class Advice(NamedTuple):
    """One message, at two lengths. Most visitors get neither."""

    full: str = ""
    short: str = ""  # for the foot of a screen


def advice_for(players: Accounts, user: str, key: str, key_fault: str) -> Advice:
    """`key_fault` says why a guest's key could not be used, if they offered one."""
    if key_fault:
        return Advice(
            f"You are a guest, since your SSH key could not be used:\n{key_fault}",
            "You are a guest: your key could not be used. Quit to see why",
        )
    owner, own = players.named(user), players.with_key(key)
    # A player with a name of their own choice is someone else, and needs no more telling.
    if not owner or (own and (own is owner or not _is_numbered(own.name, user))):
        return Advice()
    lines = [
        f"The name {user} belongs to another key.",
        "If it is you, come with that key:",
        "  ssh -o IdentitiesOnly=yes -i KEY HOST",
    ]
    if key:
        lines += ["To use both, run this with that key:", "  ssh HOST link"]
    return Advice("\n".join(lines), f"{user} belongs to another key. If it is you, quit for help")


def _is_numbered(name: str, user: str) -> bool:
    """Whether it is such a name as is offered when the user name is taken."""
    stem = re.sub(r"\d+$", "", name)
    return stem != name and user.lower().startswith(stem.lower())
