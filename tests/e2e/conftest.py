"""Fixtures that start the real program and a real arcade."""

import os
import shutil
import sys
from contextlib import ExitStack

import pytest

# These tests need a POSIX pseudo-terminal.
collect_ignore_glob = ["*"] if sys.platform == "win32" else []


@pytest.fixture
def play(tmp_path):
    """Starts the program with the arguments given. All that one test starts share a data folder."""
    from tests.e2e.harness import Terminal

    with ExitStack() as running:

        def start(*args, **options):
            options.setdefault("data_dir", tmp_path / "data")
            return running.enter_context(Terminal(*args, **options))

        yield start


@pytest.fixture
def open_arcade(tmp_path):
    """Starts a server with the limits given."""
    from tests.e2e.arcade import Arcade

    if not shutil.which("ssh"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("ssh is not installed")
    arcades = []
    with ExitStack() as running:

        def start(**limits):
            arcades.append(running.enter_context(Arcade(tmp_path, **limits)))
            return arcades[-1]

        yield start
    assert not [arcade.log for arcade in arcades if "Traceback" in arcade.log]


@pytest.fixture
def arcade(open_arcade):
    return open_arcade()


@pytest.fixture(params=["blessed", "curses"])
def driver(request):
    return request.param
