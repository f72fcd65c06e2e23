"""Choosing a table in High Scores, and places in a shared file."""

from datetime import timedelta

from termbreak.screens.panels.result import ResultPanel
from termbreak.screens.screen import Pop
from termbreak.session.play.result import Result
from termbreak.session.profile import utc_date
from termbreak.storage.scores.tables import Table
from tests.screens.stage import Stage


def test_a_mode_is_chosen_first_and_past_dailies_lie_behind_todays(tmp_path):
    days = [utc_date() - timedelta(back) for back in range(366)]
    lines = [f"5 {day} daily:{day} {it} me\n" for day in days[1:] for it in ("medium", "hard")]
    lines += ["6 2026-01-01 quest knight me\n", "7 2026-01-01 classic medium me\n"]
    (tmp_path / "scores.txt").write_text("".join(lines))
    stage = Stage(tmp_path, size=(72, 23))
    for key, shown in (
        ("h", "[Classic] Daily  Quest"),
        ("tab", f"Daily {days[0]} · Medium · today"),
        ("right", f"Daily {days[1]} · Medium"),
        ("pagedown", f"Daily {days[31]} · Medium"),
        ("3", f"Daily {days[31]} · Hard"),
        ("left", "31/366"),
        ("1", "Nobody played it."),
        ("tab", "Quest · Knight"),
    ):
        stage.press(key)
        assert shown in stage.text() and " place " not in stage.text()
        assert all(line.endswith(("│", "╮", "╯")) for line in stage.lines() if "│" in line)
    stage.click("Classic  Daily")
    assert "Classic · Medium" in stage.text()


def test_each_name_has_a_place_in_a_shared_file(tmp_path):
    lines = (f"{100 * n} 2026-01-01 classic hard p{n}\n" for n in range(1, 21))
    (tmp_path / "scores.txt").write_text("".join(lines) * 2)
    stage = Stage(tmp_path)
    stage.board.shared = True
    entry = stage.profile.entry(250, Table("classic", "", "hard"))
    result = Result(entry, False, stage.profile, stage.board)
    result.enter(counts=True)
    stage.open(ResultPanel(result, stage.prefs, Pop, Pop))
    assert "You are 19th of 21 · 50 behind p3" in stage.text()
    stage.stack.screens.pop()
    stage.press("h")
    assert "Your 250 is 19th of 21 · 50 behind p3" in stage.text()
