"""A match on the screen, and its replay."""

import re
import shutil
from pathlib import Path

import pyte
import pytest

from termbreak.breakout import Command
from termbreak.breakout.versus.messages import Attack
from termbreak.cli import main
from termbreak.display.text import clock
from termbreak.screens.menus.start import StartScreen
from termbreak.screens.watch.viewer import Viewer
from termbreak.session.play.verify import verify
from termbreak.storage.files import StorageError
from termbreak.storage.formats.replay import read_replay
from termbreak.terminal.output.description import Description
from termbreak.terminal.output.painter import Painter
from tests.screens.stage import Stage
from tests.storage.recorded_games import edit, entries

SAMPLE = Path(__file__).parents[2] / "samples" / "match-3.tbr"


def in_a_match(folder, **options):
    stage = Stage(folder, **options)
    stage.click("Versus")
    stage.press("down", "down", "enter")
    return stage, stage.top


def lose(stage):
    screen = stage.top
    while not screen.session.over:
        screen._step(Command(-32, serve=True))
    stage.run(2)


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    stage, _ = in_a_match(tmp_path_factory.mktemp("match"))
    lose(stage)
    return stage.profile.replays.paths()[0]


@pytest.fixture
def path(recorded, tmp_path):
    return Path(shutil.copy(recorded, tmp_path))


@pytest.mark.parametrize("glyphs", ["unicode", "ascii"])
def test_at_80_columns_the_margin_has_the_rivals_name_its_wall_and_what_is_coming(tmp_path, glyphs):
    stage, screen = in_a_match(tmp_path, glyphs=glyphs)

    def margin():
        return [row[72:] for row in stage.canvas().rows]

    before = margin()
    assert [line[72:].strip() for line in stage.lines()[:2]] == ["Extreme", "bot"]
    screen.session.rival.game.field.strike(screen.session.rival.game.field.wall.targets()[0])
    screen.session._inbox.append(Attack(0, 2))
    stage.run(0.1)
    assert margin()[2] != before[2] and margin()[3:14] == before[3:14]
    assert "2 rows coming" in stage.lines()[1]
    assert [line[72:].strip() for line in stage.lines()[15:17]] == ["Coming", "2 rows"]
    assert glyphs == "unicode" or stage.text().isascii()


def test_a_wide_window_shows_both_fields_and_the_terminal_keeps_up_with_them(tmp_path):
    stage, _ = in_a_match(tmp_path, size=(150, 24), glyphs="ascii")
    painter, terminal = Painter(Description("xterm-256color")), pyte.Screen(150, 24)
    stream = pyte.ByteStream(terminal)
    for _ in range(150):
        stage.run(1 / 30)
        stream.feed(b"".join(data for data, _, _ in painter.paint(stage.canvas())))
    assert [line.rstrip() for line in terminal.display] == stage.lines()
    for half in (slice(0, 75), slice(75, 150)):
        assert all(
            it in "".join(line[half] for line in stage.lines()) for it in ("O", "=====", "[ 1")
        )


def test_a_lost_match_says_so_enters_no_table_and_one_key_starts_another(tmp_path):
    stage, screen = in_a_match(tmp_path)
    lose(stage)
    assert "You lose" in stage.text() and "You  0 - 2  Extreme bot" in stage.text()
    assert not entries(tmp_path) and len(stage.profile.replays.paths()) == 1
    stage.press("r")
    assert stage.top is not screen and "Rounds 0 - 0" in stage.text()
    stage.press("p", "m")
    assert isinstance(stage.top, StartScreen)


def test_the_result_has_both_sides_figures(tmp_path):
    stage, screen = in_a_match(tmp_path)
    lose(stage)
    own, rival = screen.session.figures, screen.session.rival_figures
    assert own.misses > rival.misses and rival.best_chain > 0
    for label, count in (("Misses", "misses"), ("Rows sent", "rows_sent")):
        assert re.search(f"{label} +{getattr(own, count)} +{getattr(rival, count)} ", stage.text())
    assert f"2 rounds in {clock(screen.game.tick / 60)}" in stage.text()


def test_a_match_verifies_and_is_watched_and_cast_with_its_rival(path, tmp_path):
    assert verify(path) == read_replay(path).summary.score
    assert main(["replay", str(path), "--cast", str(tmp_path / "a.cast")]) == 0
    assert "Extreme" in (tmp_path / "a.cast").read_text()


def test_the_sample_of_a_match_is_drawn_to_its_end(tmp_path):
    stage = Stage(tmp_path)
    stage.open(Viewer(read_replay(SAMPLE)))
    stage.run(3)
    stage.press("end")
    assert "ROUND " in stage.text() and "Extreme" in stage.text()


def test_a_match_in_which_one_side_did_not_hear_what_the_other_sent_does_not_verify(path):
    def mishear(lines):
        """The score of an ending does not change a round that was lost on time."""
        events = [event for line in lines[2:] for event in line["events"]]
        ending = next(
            it[2] for it in events if it[0] == "mail" and it[2][0] == "ending" and not it[3]
        )
        ending[4] += 1

    edit(path, mishear)
    with pytest.raises(StorageError, match="not what the other sent"):
        verify(path)


def test_the_rivals_commands_are_verified_too(path):
    edit(path, lambda lines: lines[-2].update(commands=[0] * 600))
    with pytest.raises(StorageError, match="the rival's commands and the picture part"):
        verify(path)
