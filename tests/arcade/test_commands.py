"""The table of `ssh HOST WORDS` commands."""

import pytest

from termbreak.arcade.admission import Client, Refusal
from termbreak.arcade.visit import commands
from termbreak.arcade.visit.command import Argument, Kind, SshCommand
from termbreak.arcade.visit.commands import (
    COMMANDS,
    parse_request,
    unknown_for_log,
    usage,
    why_not_understood,
)
from tests.arcade.in_process import InProcessArcade


@pytest.fixture
def redeem(monkeypatch):
    code = Argument("CODE", str.isalnum, required=True, secret=True)
    command = SshCommand("redeem", Kind.SERVER, "", arguments=(code,), needs_key=True)
    monkeypatch.setitem(commands.COMMANDS, command.words, command)


def test_every_command_has_a_function_and_is_in_the_usage():
    for command in COMMANDS.values():
        assert callable(command.function) and command.words in usage()
    assert max(map(len, usage().splitlines())) < 80


def test_the_usage_lists_modes_that_scores_takes():
    listed = usage().partition("A MODE is one of: ")[2].partition(".")[0].split(", ")
    assert "daily" in listed and all(parse_request(f"scores {mode}") for mode in listed)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("join", "written: ssh HOST join CODE"),
        ("Daily insane", "written: ssh -t HOST daily [DIFFICULTY]"),
        ("replay", "written: ssh HOST replay last"),
        ("sh \x1b[2J", r"not know the command 'sh \x1b[2J'."),
    ],
)
def test_a_known_command_with_the_wrong_words_is_shown_its_form(text, answer):
    assert parse_request(text) is None and why_not_understood(text).endswith(answer)


def test_a_secret_keeps_its_case_and_stays_out_of_the_log(redeem):
    request = parse_request("REDEEM aBc")
    assert (request.detail, request.for_log()) == ("aBc", "redeem")
    assert parse_request("redeem") is None and "aBc" not in unknown_for_log("redeem aBc d")
    assert parse_request("watch Ann").for_log() == "watch ann"


def test_a_guest_is_refused_what_needs_a_key(redeem, tmp_path):
    arcade = InProcessArcade(tmp_path)
    with pytest.raises(Refusal, match="needs an SSH key"):
        arcade.admission.check(Client("::1", "::1", "ann", ""), parse_request("redeem a"))
