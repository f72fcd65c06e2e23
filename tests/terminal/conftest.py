"""A fixture that sets the terminal's environment variables."""

import pytest


@pytest.fixture
def environ(monkeypatch):
    """Sets the variables that describe the terminal, and clears the others."""

    def set_only(**variables):
        for name in ("NO_COLOR", "COLORTERM", "STY", "TMUX", "LC_ALL", "LC_CTYPE", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in ({"TERM": "xterm-256color"} | variables).items():
            monkeypatch.setenv(name, value)

    set_only()
    return set_only
