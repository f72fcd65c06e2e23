"""Finds out why a key that a client offered did not log it in."""

from collections.abc import Callable

import asyncssh

from termbreak.arcade import key_advice

# They are announced and then refused. A client would otherwise pass its key over in silence.
SHA1_ALGORITHMS = ("ssh-rsa", "ssh-dss")
ANNOUNCED = "+" + ",".join(SHA1_ALGORITHMS)


def note_key_faults(ssh: asyncssh.SSHServerConnection, note: Callable[[str], None]) -> None:
    """`note` hears, of each key, why it will have failed if the client ends up a guest.

    asyncssh does not report the keys that it refuses, so its check is wrapped.
    """
    validate = ssh.validate_public_key

    async def validate_and_note(
        username: str, alg: bytes, key_data: bytes, msg: bytes, signature: bytes
    ) -> bool:
        algorithm = alg.decode("ascii", "replace")
        if algorithm.replace("-cert-v01@openssh.com", "") in SHA1_ALGORITHMS:
            note(key_advice.SHA1)
            return False
        good = await validate(username, alg, key_data, msg, signature)
        if "-cert-" in algorithm:
            note(key_advice.CERTIFICATE)
        elif signature and algorithm.startswith("sk-"):
            note(key_advice.NO_TOUCH)
        else:
            note(key_advice.UNSIGNED if good or signature else key_advice.UNKNOWN_KIND)
        return good

    ssh.validate_public_key = validate_and_note  # type: ignore[method-assign]
