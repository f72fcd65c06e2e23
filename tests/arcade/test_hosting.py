"""What a host and a client can get wrong."""

import re
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from termbreak.arcade import limits
from termbreak.arcade.admission import Refusal
from termbreak.arcade.ssh import variables
from termbreak.arcade.visit.commands import Request, parse_request
from termbreak.cli import main
from termbreak.storage.arcade.accounts import MOST_NAMES, Accounts
from termbreak.storage.arcade.allowance import Allowance
from termbreak.storage.arcade.bans import Bans
from termbreak.storage.files import StorageError, write_atomically
from tests.arcade.in_process import InProcessArcade, key_of

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
ANN, BEN = key_of("ann"), key_of("ben")


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("", Request()),
        ("--ascii", Request(ascii=True)),
        (" Daily  HARD --ascii", Request("daily", ("hard",), ascii=True)),
        ("--ascii watch Ann", Request("watch", ("ann",), ascii=True)),
        ("versus", Request("versus")),
        ("scores --json", Request("scores", json=True)),
        ("quest hard", None),
        ("classic --json", None),
        ("watch a b", None),
        ("versus ../x", None),
        ("practice", None),
        ("classic" + " " * 300, None),
    ],
)
def test_words(text, meaning):
    assert parse_request(text) == meaning


@pytest.mark.parametrize(
    ("term", "sent", "expected"),
    [
        ("xterm", {}, {"TERM": "xterm-256color", "LANG": "C.UTF-8"}),
        ("vt100", {b"LANG": b"de_DE.UTF-8", b"LC_ALL": b"C"}, {"TERM": "vt100", "LANG": "C"}),
        (
            "a/b",
            {b"COLORTERM": b"\xff", b"PATH": b"/"},
            {"TERM": "xterm-256color", "LANG": "C.UTF-8"},
        ),
        (
            "tmux-256color",
            {b"LC_CTYPE": b"UTF-8", b"COLORTERM": b"24bit", b"NO_COLOR": b"\x1b"},
            {"TERM": "tmux-256color", "LANG": "C.UTF-8", "COLORTERM": "truecolor", "NO_COLOR": "1"},
        ),
    ],
)
def test_variables(term, sent, expected):
    assert variables.checked(term, sent) == expected


@pytest.mark.parametrize("name", ["", "a b", "аnn", "ann\n", "-x", "x" * 17, "Guest-1", "BEN"])
def test_names_that_cannot_be_had(tmp_path, name):
    players = Accounts(tmp_path)
    players.give_name(BEN, "ben")
    assert players.give_name(ANN, name) and not Accounts(tmp_path).with_key(ANN)


def test_a_key_has_only_so_many_names_and_loses_them_with_its_folder(tmp_path):
    players = Accounts(tmp_path)
    refusals = [players.give_name(ANN, f"ann{number}") for number in range(MOST_NAMES + 1)]
    assert list(map(bool, refusals)) == [False] * MOST_NAMES + [True]
    assert not players.give_name(ANN, "Ann0") and Accounts(tmp_path).named("ann3").name == "Ann0"
    shutil.rmtree(players.folder_of(ANN))
    assert not players.with_key(ANN) and not players.give_name(BEN, "ann3")


def test_a_damaged_record_is_reported_and_not_written_over(tmp_path):
    Accounts(tmp_path).give_name(ANN, "ann")
    (path,) = tmp_path.glob("players/*/player.json")
    path.write_text("{")
    arcade = InProcessArcade(tmp_path)
    assert arcade.players.problems[0].startswith(f"{path}: ")
    with pytest.raises(Refusal, match="tell the host"):
        arcade.visit("ann", "classic")
    assert path.read_text() == "{"


def test_bans_are_read_as_people_paste_them(tmp_path):
    bans, lower = Bans(tmp_path), key_of("cat").replace("SHA", "sha")
    text = f"\ufeffBanned keys\r\n\r\n256 {ANN} me (ED25519)\r\n# {key_of('not')}\r\n{BEN};{lower}"
    bans.path.write_text(text, "utf-8", newline="")
    keys, (problem,) = bans.read()
    assert keys == {ANN, BEN, key_of("cat")} and problem.startswith(f"{bans.path}:1: ")
    assert bans.remove(BEN) and not bans.remove(BEN) and bans.read()[0] == {ANN, key_of("cat")}
    assert "Banned keys" in bans.path.read_text()


def test_past_the_allowance_packs_may_shrink_but_not_grow(tmp_path):
    full, pack = [False], tmp_path / "levels" / "pack.txt"
    allowance = Allowance(tmp_path, 60_000, lambda: full[0])
    write = partial(write_atomically, check_space=allowance.check_space)
    write(pack, [bytes(40_000)])
    write(pack, [bytes(42_000)])
    with pytest.raises(StorageError, match="are full"):
        write(pack, [bytes(60_000)])
    assert pack.stat().st_size == 42_000
    with pytest.raises(StorageError, match="are full"):
        for number in range(100):
            write(pack.with_name(f"small{number}"), [b"x"])
    assert 0 < number < 5
    full[0] = True
    write(pack, [bytes(30_000)])
    with pytest.raises(StorageError, match="arcade's disk is full"):
        write(pack, [bytes(31_000)])


@pytest.mark.parametrize("lack", ["extra", "Unix"])
def test_without_its_extra_or_on_windows_it_says_one_line(lack, monkeypatch, capsys):
    from termbreak.cli import serve

    if lack == "extra":
        monkeypatch.setitem(sys.modules, "asyncssh", None)
    else:
        monkeypatch.setattr(
            serve, "sys", type("Windows", (), {"platform": "win32", "stderr": sys.stderr})
        )
    assert main(["serve"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert lack in line


@pytest.mark.parametrize("words", ["--port 70000", "--limit x=1", "--limit sessions=0", "ban"])
def test_mistaken_flags_are_refused(words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", *words.split()])
    assert "error:" in capsys.readouterr().err


@pytest.mark.parametrize("words", ["ban nobody", f"unban {ANN}", "remove nobody 5"])
def test_a_host_is_told_when_there_is_nothing_to_do(words, capsys):
    assert main(["serve", *words.split()]) == 1
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_the_manual_states_every_limit_with_its_default():
    for name, default in zip(limits.NAMES, limits.Limits(limits.SESSIONS_A_CORE), strict=True):
        assert re.search(rf"^\|[^|]*`{name}`[^|]*\|[^|]*\b{default}\b", HOSTING, re.M), name


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_manuals_unit(tmp_path):
    unit = tmp_path / "termbreak.service"
    unit.write_text(re.search(r"```ini\n(.*?)```", HOSTING, re.S)[1])
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert verdict.returncode == 0 and "termbreak" not in verdict.stderr
