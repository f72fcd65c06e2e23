"""The keys by which clients know an arcade."""

import random
import shutil
from contextlib import suppress

import pytest

pytest.importorskip("asyncssh")

from termbreak.arcade.ssh.host_key import host_keys
from termbreak.storage.files import StorageError


def test_an_arcade_with_one_key_keeps_it_and_gains_the_second(tmp_path):
    usual, _ = host_keys(tmp_path)
    (tmp_path / "host_key_ecdsa").unlink()
    again, second = host_keys(tmp_path)
    assert again.public_data == usual.public_data and second.algorithm == b"ecdsa-sha2-nistp256"
    assert (tmp_path / "host_key_ecdsa").stat().st_mode & 0o777 == 0o600


def test_a_hosts_own_ecdsa_key_is_served_alone(tmp_path):
    host_keys(tmp_path)
    shutil.move(tmp_path / "host_key_ecdsa", tmp_path / "host_key")
    assert len(host_keys(tmp_path)) == 1


@pytest.mark.parametrize("name", ["host_key", "host_key_ecdsa"])
def test_a_damaged_key_is_reported_or_still_works_and_is_never_replaced(tmp_path, name):
    known = [key.public_data for key in host_keys(tmp_path)]
    path, chance = tmp_path / name, random.Random(1)
    whole = path.read_bytes()
    for at in range(len(whole)):
        for damaged in (
            whole[:at],
            whole[:at] + bytes([chance.randrange(48, 123)]) + whole[at + 1 :],
        ):
            path.write_bytes(damaged)
            with suppress(StorageError):
                for key in host_keys(tmp_path):
                    assert key.public_data in known
                    signature = key.sign(b"text", key.algorithm)
                    assert key.convert_to_public().verify(b"text", signature)
            assert path.read_bytes() == damaged
    path.write_bytes(b"")
    if name == "host_key":
        with pytest.raises(StorageError, match=r"host_key: .*Restore it"):
            host_keys(tmp_path)
    else:
        assert len(host_keys(tmp_path)) == 1
