import pytest

from termbreak.cli import main
from termbreak.storage.scores.tables import ScoreEntry
from tests.screens.stage import Stage

LONG = "a-very-long-name-indeed"
WORDS = [
    *("classic", "level:classic-11111111", "level:classic", "level", "level:level-1"),
    *("daily:2026-12-25", "level:daily-22222222", "level:daily-2026-12-25-33333333"),
    *("level:caves-5f3a9c01", "level:caves-5f3a0000", "level:caves-77777777", "level:caves-1"),
    *("level:caves-5f3a9c01@2", "level:caves-5f3a9c01@10", "level:cavés-88888888"),
    *(f"level:{LONG}{end}-99999999@1000" for end in "12"),
    *(
        "level:李-aaaaaaaa",
        "level:王-aaaaaaaa",
        "x" * 90 + "1",
        "x" * 90 + "2",
        "level:solo-bbbbbbbb",
    ),
]


@pytest.fixture(autouse=True)
def old_scores(tmp_path):
    lines = [f"5 2026-12-25 {word} extreme me\n" for word in WORDS]
    (tmp_path / "scores.txt").write_text("".join(lines), "utf-8")


@pytest.mark.parametrize("glyphs", ["unicode", "ascii"])
def test_no_two_pages_of_the_panel_share_a_title(tmp_path, glyphs):
    stage, titles = Stage(tmp_path, size=(72, 23), glyphs=glyphs), []
    stage.click("High Scores")
    for _ in range(4):  # Classic, Daily, Packs and Other
        for _ in WORDS:
            line = next(line for line in stage.lines() if " Extreme " in line)
            titles.append(line[5 : line.index(" Extreme ") - 2].strip())
            stage.press("right")
        stage.press("tab")
    titles = [title for title in titles if title != "Daily 2027-01-15"]  # today's, with no score
    assert len(set(titles)) == len(WORDS)
    assert {"Classic", "Daily (pack)", "Solo", "Caves #7777", "Caves from level 2"} <= set(titles)


def test_nor_do_two_tables_in_the_shell(tmp_path, capsys):
    assert main(["scores", "--data-dir", str(tmp_path)]) == 0
    tables = capsys.readouterr().out.split("\n\n")
    assert len({table.partition(", extreme")[0] for table in tables}) == len(WORDS)


def test_columns_fit_long_scores_and_times(tmp_path, capsys):
    (tmp_path / "scores.txt").unlink()
    stage = Stage(tmp_path)
    for score, seconds in ((123_456_789_012, 400_000), (5, 3)):
        stage.board.add(
            ScoreEntry(score, "2026-01-01", "classic", "hard", "someone", seconds, True)
        )
    stage.press("h")
    main(["scores"])
    for text in (stage.text(), capsys.readouterr().out):
        rows = [line for line in text.splitlines() if "someone" in line]
        assert (
            len(rows) == 2
            and len({(it.index("someone"), it.index("assisted")) for it in rows}) == 1
        )
