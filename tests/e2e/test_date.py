"""The pinned date reaches the real program, whatever the machine's own date and zone."""

import re

from termbreak.session.play.games import today
from termbreak.storage.formats.save import read_save
from tests.breakout.scenes import daily_game
from tests.clock.sitecustomize import START
from tests.e2e.arcade import folder_of
from tests.e2e.harness import CTRL_C

DAY = START.date().isoformat()


def test_the_game_and_the_tests_agree_on_the_day(play):
    game = play("--mode", "daily", "--difficulty", "easy")
    game.wait_for("Ready")
    game.send(CTRL_C)
    game.wait_for_exit()
    (save,) = game.data_dir.glob("saves/*.tbs")
    assert read_save(save)[0].setup == daily_game("easy", DAY).setup
    assert today() == DAY


def test_so_do_a_server_and_its_visits(arcade):
    visit = arcade.visit("ann", "daily", "easy")
    visit.wait_for("Ready")
    visit.send(CTRL_C)
    visit.wait_for_exit()
    (save,) = folder_of(arcade, "ann").glob("saves/*.tbs")
    assert read_save(save)[0].setup == daily_game("easy", DAY).setup
    assert re.match(rf"{DAY}T\S+\+00:00 ", arcade.log)
