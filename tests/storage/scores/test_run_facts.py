"""A score's level and build: in the file, in print, and on their way through an arcade."""

import json
import pickle

import pytest

from termbreak.arcade.score_cache import ScoreCache, read_whole
from termbreak.breakout.build import Build
from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.fusions import FUSIONS
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.perks import PERKS
from termbreak.cli import main
from termbreak.session.arcade.messages import LENGTH, Answer, packed
from termbreak.storage.scores.lines import parse_scores
from termbreak.storage.scores.run_facts import MOST_COPIES, RunFacts
from termbreak.storage.scores.score_file import ScoreFile
from termbreak.storage.scores.tables import ScoreEntry
from tests.screens.stage import Stage

DAY = "2026-12-25"
RUN = RunFacts(4, Build("knight", "Heavy Ball").taking("Static", "Static", "Split"))
LARGEST = RunFacts(99, Build("assassin").taking(*sorted([*PERKS] * 2)))
ENTRY = ScoreEntry(900, f"{DAY}T10:00:00", f"daily:{DAY}", "hard", "ann", 61.5, True, "ab" * 8)
ENTRY = ENTRY._replace(run_words=RUN.words())


@pytest.fixture
def board(tmp_path):
    board = ScoreFile.in_folder(tmp_path)
    board.add(ENTRY)
    return board


def test_the_details_hold_them_and_the_score_line_keeps_its_form(board):
    assert board.path.read_text().splitlines()[1:] == [
        f"#:  900  {DAY}T10:00:00  seconds=61.50  assisted=yes  player={'ab' * 8}  level=4  "
        "kit=knight  rule=heavy-ball  perks=static*2+split  fusions=ball-lightning",
        f"900  {DAY}T10:00:00  daily:{DAY}  hard  ann",
    ]
    assert board.daily_runs(DAY) == [ENTRY] and ENTRY.run == RUN


def test_every_name_and_the_largest_build_are_read_back(board):
    builds = [Build(kit=it) for it in KITS] + [Build(rule=it) for it in DAY_RULES]
    for build in builds + [Build(fusions=(it,)) for it in FUSIONS]:
        assert RunFacts.read(RunFacts(None, build).words()) == (None, build)
    board.add(ENTRY._replace(mode="endless", run_words=LARGEST.words()))
    assert LARGEST in [top[0].run for top in board.read().tables.values()]


@pytest.mark.parametrize("gap", [",", "; ", "\t"])
def test_other_separators_and_case_read_alike(board, gap):
    edited = board.path.read_text().upper().replace("  ", gap).replace("\n", "\r\n")
    assert parse_scores(edited.encode(), "").top(ENTRY.table)[0].run == RUN


def test_what_the_game_does_not_know_is_passed_over_and_counts_are_bounded():
    words = "level=99999999 kit=\x1b[2j rule=7 perks=nothing+static*999999999+static*50 fusions=*"
    assert RunFacts.read(words) == (None, Build(perks=("Static",) * MOST_COPIES))


@pytest.mark.parametrize("name", ["a", "a much longer name"])
def test_they_outlast_a_new_name(board, name):
    board.add(ENTRY._replace(score=5, player=""))
    board.rename(ENTRY, name)
    assert board.read().top(ENTRY.table)[0] == ENTRY._replace(name=name)


def test_an_arcades_server_hands_them_on(board, tmp_path):
    cache = ScoreCache(tmp_path)
    cache.adopt(read_whole(tmp_path))
    board.add(ENTRY._replace(score=5, name="bob", player="cd" * 8))
    assert cache.catch_up()
    answer = pickle.loads(packed(Answer(cache.near(ENTRY.table)))[LENGTH.size :])
    assert [entry.run for entry in answer.value.top(ENTRY.table)] == [RUN, RUN]


def test_they_are_printed_within_80_columns_and_as_json(board, capsys):
    board.add(ENTRY._replace(score=800, name="w" * 24, player="", run_words=LARGEST.words()))
    board.add(ScoreEntry(700, DAY, ENTRY.mode, "hard", "from the last release"))
    main(["scores"])
    _, first, build, _, largest, _ = lines = capsys.readouterr().out.splitlines()
    assert "level 4" in first and largest.endswith(" more") and max(map(len, lines)) <= 80
    assert build.strip() == "Knight, Heavy Ball, Ball Lightning, Static x2, Split"
    main(["scores", "--json"])
    rows = json.loads(capsys.readouterr().out)
    first, _, old = ([row[it] for it in ("level", "kit", "perks", "fusions")] for row in rows)
    assert first == [4, "knight", ["Static", "Static", "Split"], ["Ball Lightning"]]
    assert old == [None, "standard", [], []]


@pytest.mark.parametrize("glyphs", ["unicode", "ascii"])
def test_high_scores_show_each_level_and_the_chosen_rows_build(board, tmp_path, glyphs):
    board.add(ENTRY._replace(score=800, player="", run_words=LARGEST.words()))
    with board.path.open("a") as file:
        file.write("a damaged line\n")
    stage = Stage(tmp_path, size=(72, 23), glyphs=glyphs)
    stage.press("h")
    text = stage.text()
    assert "assisted   4   1:01" in text and "assisted  99   1:01" in text and "level" in text
    assert "Ball Lightning" in text and "Assassin" not in text
    stage.press("down")
    lines = stage.lines()
    assert "Assassin" in stage.text() and "Knight" not in stage.text()
    assert "High Scores" in lines[0] and " more" in lines[-5] and "Esc back" in lines[-2]
