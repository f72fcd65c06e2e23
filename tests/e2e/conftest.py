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


@pytest.fixture(params=["blessed", "curses"])
def driver(request):
    return request.param
