"""A flag that a command would ignore is refused."""

import pytest

from termbreak.cli.arguments import parse


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--level X versus", "`termbreak versus` does not use --level"),
        ("--level=X versus", "--level"),
        ("--mode daily quest", "--mode"),
        ("--continue demo", "--continue"),
        ("--kit knight --mode daily", "`termbreak` does not use --kit with --mode daily"),
        ("--kit knight --level X", "--kit with --level"),
        ("--kit knight --continue", "takes the kit from the saved game"),
        ("--kit knight versus", "--kit"),
        ("--difficulty hard race last", "--difficulty"),
        ("--seed 3 race last", "--seed"),
        ("--level X edit", "--level"),
        ("--bonus instant demo", "--bonus"),
        ("--theme light scores", "--theme"),
        ("--scores F serve", "--scores"),
        ("serve --port 22 ban wren", "`termbreak serve ban` does not use --port"),
        ("--mode daily demo --level X", "--mode with --level"),
        ("levels check X --difficulty hard", "--difficulty without --play"),
        ("quest --plain --theme light", "--theme with --plain"),
        ("replay --theme light", "--theme without a replay"),
        ("replay last --verify --ascii", "--ascii with --verify"),
        ("replay last --wav a.wav --volume 3", "--volume with --wav"),
        ("replay last --cast a.cast --driver curses", "--driver with --cast"),
    ],
)
def test_it_is_refused_by_name(line, words, capsys):
    with pytest.raises(SystemExit) as stop:
        parse(line.split())
    assert stop.value.code == 2 and words in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(
    "line",
    [
        "--data-dir D --scores F --no-color levels share X",
        "--data-dir D serve ban wren",
        "--mode daily --seed 3 --bonus instant",
        "--difficulty hard --seed 3 --theme light versus",
        "--difficulty hard scores",
        "--steering tap --bell on quest",
        "--seed 3 edit",
        "--driver curses doctor",
        "levels check X --play --difficulty hard",
        "replay --verify --cast a.cast --theme light",
        "levels check -- --odd-name",
    ],
)
def test_one_that_is_used_or_that_scripts_always_pass_is_taken(line):
    assert parse(line.split()).run
