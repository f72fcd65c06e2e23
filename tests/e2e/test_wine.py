"""A smoke test of the Windows path. `make wine` runs it; docs/terminals.md has the set-up."""

import os

import pytest

from termbreak.breakout.measures import WIDTH
from termbreak.storage.formats.save import read_save
from termbreak.storage.games.saves import Saves
from tests.e2e.harness import CTRL_C, RIGHT, ROOT

PYTHON = os.environ.get("WINDOWS_PYTHON")
pytestmark = pytest.mark.skipif(not PYTHON, reason="WINDOWS_PYTHON names no python.exe")


@pytest.fixture
def wine(play):
    env = {"TERM": None, "WINEDEBUG": "-all", "WINEPREFIX": os.environ.get("WINEPREFIX")}
    env["PYTHONPATH"] = str(ROOT)  # Windows would take a list with colons for one path
    return lambda *args: play(*args, command=["wine", PYTHON, "-m", "termbreak"], env=env)


@pytest.mark.parametrize(("ending", "status"), [("q", 0), (CTRL_C, 130)])
def test_a_game_is_steered_paused_and_saved(wine, driver, ending, status):
    # Wine's console does not interpret escape sequences, so the save is checked, not the picture.
    game = wine("--ascii", "--difficulty", "easy", "--driver", driver)
    game.wait_for(lambda: b"Ready" in game.output, timeout=60)

    def steered():
        game.send(RIGHT)
        game.pump(0.1)
        saves = Saves(game.data_dir).games()
        return saves and read_save(saves[0])[0].paddle_x > WIDTH / 2

    game.wait_for(steered)
    game.send("p")
    game.wait_for(lambda: b"Resume" in game.output or b"Legend" in game.output)
    game.send(ending)
    assert game.wait_for_exit() == status
    assert b"Traceback" not in game.output


def test_the_doctor_runs(wine):
    doctor = wine("doctor")
    assert doctor.wait_for_exit(timeout=60) == 0
    assert "80x24" in doctor.text
