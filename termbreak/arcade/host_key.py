"""The key by which clients know an arcade."""

import os
from pathlib import Path

import asyncssh

from termbreak.storage.files import StorageError, read_bytes, reporting, write_atomically

_SIZE_LIMIT = 100_000


def host_key(path: Path) -> asyncssh.SSHKey:
    """Made at the first start. Only its owner can read it, at any moment."""
    with reporting("read", path):
        if not path.exists():
            usual = os.umask(0o077)
            try:
                new = asyncssh.generate_private_key("ssh-ed25519")
                write_atomically(path, [new.export_private_key()])
            finally:
                os.umask(usual)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
    try:
        return asyncssh.import_private_key(read_bytes(path, _SIZE_LIMIT))
    except ValueError as error:
        raise StorageError(f"{path}: {error}. Move it away to have a new one made") from error
