"""Starting the campaign again from the land reached."""

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.command import Command
from termbreak.breakout.content.lands import LAND_LEVELS, LANDS, land_of, land_start
from termbreak.screens.panels.result import ResultPanel
from termbreak.session.play.unfinished import unfinished
from termbreak.session.play.verify import verify
from tests.screens.stage import Stage

CAMPAIGN = new_game("medium", 1, "campaign")


def lose_at(stage, setup, level):
    game = stage.open(stage.routes.play(setup)).game
    game.stage, game.score, game.field.lives = level - 1, -1000, 0
    stage.top.session.step(Command())
    stage.top.session._finish()
    stage.open(stage.top.options.finished(600).screen)
    stage.run(2)


def test_the_campaigns_levels_lie_in_their_lands_and_each_ends_with_a_boss():
    levels = CAMPAIGN.setup.levels
    assert len(levels) == LAND_LEVELS * len(LANDS)
    for stage, level in enumerate(levels):
        assert level.land == land_of(stage)
        assert bool(level.boss) == (stage == land_start(stage) + LAND_LEVELS - 1)


@pytest.mark.parametrize(
    ("level", "land", "first"),
    [(7, "Forgotten Catacombs", 7), (12, "Forgotten Catacombs", 7), (24, "Ashen Peaks", 19)],
)
def test_after_a_game_over_one_key_starts_from_the_land_reached(tmp_path, level, land, first):
    stage = Stage(tmp_path, size=(72, 23))
    lose_at(stage, CAMPAIGN.setup, level)
    assert f"R play again  C from {land}  Q quit" in stage.text()
    stage.press("c")
    game = stage.top.game
    assert (game.stage + 1, game.score, game.lives) == (first, 0, CAMPAIGN.lives)
    assert f"{first}/24" in stage.text()


@pytest.mark.parametrize(("mode", "level"), [("campaign", 6), ("endless", 9)])
def test_the_first_land_and_other_modes_offer_none(tmp_path, mode, level):
    stage = Stage(tmp_path)
    lose_at(stage, new_game("medium", 1, mode).setup, level)
    stage.press("c")
    assert isinstance(stage.top, ResultPanel) and "C from" not in stage.text()


def test_restart_and_play_again_go_back_to_where_the_run_began(tmp_path):
    stage, setup = Stage(tmp_path), CAMPAIGN.setup.starting_at(6)
    lose_at(stage, setup, 14)
    stage.press("r")
    first = stage.top.game
    stage.press("p", "t")
    assert stage.top.game is not first
    assert first.setup == stage.top.game.setup == setup


def test_a_run_from_a_land_is_saved_ranked_noted_and_verified(tmp_path):
    stage, pilot = Stage(tmp_path), Autopilot(1)
    session = stage.routes.play(CAMPAIGN.setup.starting_at(6)).session
    while not session.game.tally:
        session.step(pilot.command(session.game))
    session.close()
    session = stage.routes.continued(unfinished(stage.profile.saves)[0]).session
    while not session.over:
        session.step(Command(move=-1, serve=True))
    assert session.result.place == 1
    assert stage.board.read().high_score(session.table) == session.game.score > 0
    assert session.table.caption == "Campaign · Medium"
    progress = stage.profile.progress()
    assert progress.reached == 8 and [*progress.bests] == [(7, "medium")]
    assert verify(stage.profile.replays.path_of(session.result.entry)) == session.game.score
