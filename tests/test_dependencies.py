"""What the lower bounds in pyproject.toml are there for. `.ci/run` tries exactly those versions."""

import errno
import os
import sys

import pytest

from termbreak.storage.files import data_folder
from termbreak.storage.locks import lock_for

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has neither XDG nor flock")


def test_a_relative_xdg_data_home_is_ignored(monkeypatch):
    monkeypatch.delenv("TERMBREAK_DATA_DIR")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    usual = data_folder()
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    assert data_folder() == usual


@pytest.mark.parametrize("refusal", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_lock_works_quietly_in_a_folder_without_flock(tmp_path, monkeypatch, recwarn, refusal):
    refusals = []

    def flock(*arguments):
        refusals.append(arguments)
        raise OSError(refusal, os.strerror(refusal))

    monkeypatch.setattr("fcntl.flock", flock)
    path = tmp_path / "scores.txt"
    for text in ("first", "second"):  # the second turn shows that it was let go
        with lock_for(path):
            path.write_text(text)
    assert refusals and path.read_text() == "second" and not recwarn.list
