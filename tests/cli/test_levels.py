"""`termbreak levels`: listing, checking and sharing."""

import json
import subprocess
import sys

import pytest

from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.trial import Trial
from termbreak.cli import levels, main
from termbreak.cli.arguments import parse
from termbreak.storage.levels import packs
from tests.breakout.foreign import foreign_level

TWO = "name: One\n1 1 W\nname: Two\nW W W\nW 2 W\nW W W\n"


@pytest.fixture
def check(tmp_path, capsys):
    def run(text, *flags):
        (tmp_path / "pack.txt").write_text(text, "utf-8")
        return main(["levels", "check", str(tmp_path / "pack.txt"), *flags]), *capsys.readouterr()

    return run


@pytest.fixture
def listing(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(packs, "LBREAKOUT_FOLDERS", [str(tmp_path / "other game")])

    def run(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        assert main(["levels"]) == 0
        return " ".join(capsys.readouterr().out.split())

    return run


def test_with_no_packs_the_listing_says_where_they_go(listing, tmp_path):
    out = listing({})
    assert "Campaign 24 levels" in out
    assert f"put in {tmp_path / 'levels'}" in out
    assert "termbreak --level FILE" in out


def test_the_listing_shows_levels_authors_mistakes_and_how_to_play(listing, tmp_path):
    foreign = foreign_level(["d"], author="Ana\x1b[2J")
    out = listing({"levels/a b.txt": TWO, "levels/bad.txt": "9", "other game/Set": foreign})
    assert "a b.txt 2 levels" in out
    assert "bad.txt:1: '9' is not a cell" in out
    assert "Set 1 level Ana?[2J" in out
    assert f"termbreak --level '{tmp_path / 'levels' / 'a b.txt'}'" in out


def test_check_lists_the_levels_and_points_out_sealed_bricks(check):
    status, out, err = check(TWO)
    assert (status, err) == (0, "")
    one, two, verdict = (" ".join(line.split()) for line in out.splitlines())
    assert (one, two) == ("1 One 2 bricks", "2 Two 1 brick 1 behind walls")
    assert verdict.endswith("2 levels, no mistakes")


def test_json_has_one_object_a_level(check):
    assert json.loads(check(TWO, "--json")[1]) == [
        {"name": "One", "bricks": 2},
        {"name": "Two", "bricks": 1},
    ]


def test_play_adds_the_outcome_and_gives_the_same_one_again(check):
    status, out, err = check(TWO, "--play", "--json")
    assert (status, err) == (0, "")
    for report in json.loads(out):
        assert list(report) == ["name", "bricks", "cleared", "seconds"]
        assert report["cleared"] is True
        assert report["seconds"] > 1
    assert check(TWO, "--play", "--json")[1] == out
    assert check(TWO, "--play", "--json", "--difficulty", "extreme")[1] != out


def test_a_level_that_is_not_cleared_fails_the_check(check, monkeypatch):
    monkeypatch.setattr(levels, "try_level", lambda *_: Trial(False, 75, 60))
    status, out, _ = check("1", "--play")
    assert status == 1
    assert "STUCK after 1:15" in out


def test_the_progress_bar_goes_to_a_terminal_and_not_into_the_json(check, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = check(TWO, "--play", "--json")
    assert "[##########----------] playing 2/2" in err
    assert len(json.loads(out)) == 2


@pytest.mark.parametrize("flags", [(), ("--json", "--play")])
def test_a_wrong_file_fails_with_its_line(check, flags):
    status, out, err = check("1\n1 8\n", *flags)
    assert (status, out) == (1, "")
    assert "pack.txt:2: '8' is not a cell" in err


def test_levels_that_are_left_out_are_mentioned(check):
    status, _, err = check(foreign_level(["E"]) + foreign_level(["d"]))
    assert (status, err) == (0, "Left out 1 level with nothing to break.\n")


def test_no_control_character_in_a_name_is_printed(check):
    assert "A?]0;x?" in check("name: A\x1b]0;x\x07\n1")[1]


def test_it_needs_no_terminal_library():
    code = "import sys, termbreak.cli.levels; print('blessed' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_the_example_is_a_pack_that_can_be_played(listing, tmp_path):
    out = listing({"other game/Aaa": foreign_level(["EE"]), "other game/B": foreign_level(["d"])})
    assert out.endswith(f"termbreak --level '{tmp_path / 'other game' / 'B'}'")


def test_a_shared_level_comes_back_from_its_code_however_that_is_given(tmp_path, capsys):
    (tmp_path / "two.txt").write_text(TWO)
    assert main(["levels", "share", str(tmp_path / "two.txt"), "--number", "2"]) == 0
    (code,) = capsys.readouterr().out.split()
    (tmp_path / "mail.txt").write_text(f"{code[:20]}\r\n{code[20:]}\r\n")
    unquoted = parse(["--level", code[:20], code[20:], "--ascii"]).level
    for word in (code, unquoted, str(tmp_path / "mail.txt")):
        assert packs.named_pack(word, tmp_path).levels == parse_levels(TWO)[1:]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["levels", "share", "campaign", "--number", "25"], "has 24 levels"),
        (["levels", "share", "no such pack"], "no such pack"),
        (["--level", "tb1_eNo"], "cut short"),
    ],
)
def test_what_cannot_be_shared_or_played_gets_a_message(words, message, capsys):
    assert main(words) == 1 and message in capsys.readouterr().err


def test_a_pack_is_found_by_its_listed_name_in_any_case(listing, tmp_path):
    listing({"other game/Arkanoid": foreign_level(["d"])})
    assert packs.named_pack("ARKANOID", tmp_path).name == "Arkanoid"
