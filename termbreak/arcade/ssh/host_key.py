"""The keys by which clients know an arcade."""

import os
from pathlib import Path

import asyncssh

from termbreak.arcade.log import log
from termbreak.storage.files import StorageError, read_bytes, reporting, write_atomically

KEY_SIZE_LIMIT = 100_000


def host_keys(arcade: Path) -> list[asyncssh.SSHKey]:
    """The usual key, and one for clients without Ed25519, such as those in FIPS mode.

    Without the first the arcade does not open, since every client would warn of an impostor.
    """
    usual = host_key(arcade / "host_key", "ssh-ed25519")
    try:
        second = host_key(arcade / "host_key_ecdsa", "ecdsa-sha2-nistp256")
    except StorageError as error:
        log("problem", f"{error}. Until then, clients without Ed25519 cannot connect")
        return [usual]
    # The host may have put in keys of their own, and asyncssh takes one of each kind.
    return [usual] if second.algorithm == usual.algorithm else [usual, second]


def host_key(path: Path, algorithm: str) -> asyncssh.SSHKey:
    """Read a key, or make it if it is missing. Only its owner can ever read the file."""
    with reporting("read", path):
        if not path.exists():
            usual = os.umask(0o077)
            try:
                new = asyncssh.generate_private_key(algorithm)
                write_atomically(path, [new.export_private_key()])
            finally:
                os.umask(usual)
        data = read_bytes(path, KEY_SIZE_LIMIT)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
    try:
        key = asyncssh.import_private_key(data)
        # asyncssh does not compare the halves, and a changed secret would pass for another key.
        public, signature = asyncssh.import_public_key(data), key.sign(b"", key.sig_algorithms[0])
        if public.public_data != key.public_data or not public.verify(b"", signature):
            raise ValueError("its public and private halves do not match")
    except ValueError as error:
        advice = "Restore it from a backup, or move it away to have a new one made"
        raise StorageError(f"{path}: {error}. {advice}") from error
    return key
