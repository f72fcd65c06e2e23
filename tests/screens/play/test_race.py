from pathlib import Path

import pytest

from termbreak.breakout import Command, Game, new_game
from termbreak.breakout.content.modes import CAMPAIGN, CLASSIC, MODES, Mode
from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.setup import mode_setup, pack_setup, practice_setup
from termbreak.cli import main
from termbreak.session.play.race import race_setup, read_ghost
from termbreak.session.play.verify import verify
from tests.screens.stage import Stage
from tests.storage.recorded_games import drive, entries, record, store

SAMPLES = Path(__file__).parents[2] / "samples"
TODAY = "2026-12-25"
EASY_PICKINGS = tuple(parse_levels("* " * 14))
DAILY = mode_setup(MODES["daily"], "hard", 0, TODAY)
WHOLE_CAMPAIGN = mode_setup(CAMPAIGN, "easy", 3)


def racing(folder, setup, **options):
    game = Game.begin(setup)
    store(folder / "friend.tbr", game, record(game))
    stage = Stage(folder / "data", **options)
    return stage, stage.open(stage.routes.race(read_ghost(folder / "friend.tbr"))), game


def lose(stage, screen):
    while not screen.session.over:
        screen._step(Command(-32, serve=True))
    stage.run(5)


def margin(stage):
    return " ".join(line[72:].strip() for line in stage.lines() if line[72:].strip().isascii())


@pytest.mark.parametrize(
    "setup",
    [
        mode_setup(CLASSIC, "hard", 7)._replace(instant_bonuses=True),
        mode_setup(MODES["endless"], "easy", 7),
        DAILY,
        WHOLE_CAMPAIGN.starting_at(6),
        pack_setup("mine", EASY_PICKINGS, "hard", 1),
    ],
    ids=lambda setup: setup.mode.name,
)
def test_a_game_that_the_player_could_have_started_counts_as_usual(setup):
    assert race_setup(setup, TODAY, reached=7) == setup


@pytest.mark.parametrize(
    "setup",
    [
        mode_setup(CLASSIC, "hard", 7)._replace(levels=EASY_PICKINGS),
        mode_setup(MODES["endless"], "easy", 7)._replace(ramp=0.0),
        mode_setup(MODES["endless"], "easy", 7)._replace(first_stage=9),
        mode_setup(MODES["daily"], "hard", 0, "2026-12-24"),
        DAILY._replace(seed=1),
        WHOLE_CAMPAIGN.starting_at(12),
        WHOLE_CAMPAIGN.starting_at(5),
        practice_setup(CAMPAIGN, 3, "easy", 1)._replace(levels=EASY_PICKINGS),
        pack_setup("mine", EASY_PICKINGS, "hard", 1)._replace(variant="campaign-01234567"),
        DAILY._replace(mode=Mode("quest")),
    ],
)
def test_any_other_is_played_by_the_same_rules_but_enters_no_table(setup):
    ours = race_setup(setup, TODAY, reached=7)
    assert not (ours.mode.ranked or ours.mode.keeps_progress or ours.mode.dated)
    assert ours._replace(mode=setup.mode, variant=setup.variant) == setup
    assert (ours.mode.perks, ours.mode.plain_score) == (setup.mode.perks, setup.mode.plain_score)


def test_a_files_own_levels_leave_a_replay_that_verifies_but_no_score(tmp_path):
    forged = mode_setup(CLASSIC, "hard", 7)._replace(levels=EASY_PICKINGS)
    stage, screen, _ = racing(tmp_path, forged)
    drive(screen.session)
    stage.run(5)
    assert "A dead heat with autopilot" in stage.text() and not entries(tmp_path / "data")
    assert verify(stage.profile.replays.paths()[0]) == screen.game.score > 0


@pytest.mark.parametrize("glyphs", ["unicode", "ascii"])
def test_the_margin_says_how_far_behind_and_the_result_who_won(tmp_path, glyphs):
    stage, screen, theirs = racing(tmp_path, new_game("extreme", 1).setup, glyphs=glyphs)
    assert (
        screen.game.setup == theirs.setup and "autopi" in margin(stage) and "Even" in margin(stage)
    )
    for _ in range(400):
        screen._step(Command(-32))
    behind = screen.session.ghost.replay.frame(400).scene.score - screen.game.score
    assert behind > 0 and f"Behind {behind:,}" in margin(stage)
    lose(stage, screen)
    assert f"autopilot wins by {theirs.score - screen.game.score:,} points" in stage.text()


def test_of_equal_scores_the_faster_wins(tmp_path):
    _, screen, theirs = racing(tmp_path, pack_setup("mine", EASY_PICKINGS, "hard", 1))
    theirs.field.tick -= 90
    assert screen.session.ghost.verdict(theirs) == (True, "You beat autopilot by 1.50 s")


def test_losing_sooner_with_an_equal_score_wins_nothing(tmp_path):
    _, screen, theirs = racing(tmp_path, pack_setup("mine", EASY_PICKINGS, "hard", 1))
    theirs.field.tick, theirs.won = 9, False
    assert screen.session.ghost.verdict(theirs) == (False, "A dead heat with autopilot")


def test_a_race_is_restarted_saved_and_continued_with_its_ghost_or_else_alone(tmp_path):
    stage, _, theirs = racing(tmp_path, new_game("extreme", 4).setup, seed=None)
    stage.press("p", "t")
    stage.run(1)
    assert stage.top.game.setup == theirs.setup and "Even" in margin(stage)
    for has_ghost in (True, False):
        stage.press("q")
        stage = Stage(tmp_path / "data")
        stage.press("c")
        if "Saved games" in stage.text():
            stage.press("enter")
        assert stage.top.game.tick == 60 and ("Even" in margin(stage)) == has_ghost
        (tmp_path / "friend.tbr").unlink(missing_ok=True)


@pytest.mark.parametrize("name", ["1-classic", "1-endless", "2-daily"])
def test_a_replay_from_older_rules_is_raced_and_says_so(tmp_path, name):
    stage = Stage(tmp_path)
    screen = stage.open(stage.routes.race(read_ghost(SAMPLES / f"replay-{name}.tbr")))
    assert "Ghost from older rules" in stage.text()
    lose(stage, screen)
    assert "The ghost played under older rules" in stage.text()


def test_a_key_on_a_high_score_races_it_and_its_replay_has_the_name_that_was_signed(tmp_path):
    stage = Stage(tmp_path)
    session = drive(stage.routes.play(pack_setup("mine", EASY_PICKINGS, "hard", 1)).session)
    session.result.sign("me \x1b[2J")
    path = stage.profile.replays.paths()[0]
    assert read_ghost(path).name == "me ?[2J" and verify(path) == session.game.score
    stage.press("h", "r")
    assert stage.top.game.setup == session.game.setup and "me ?[2J" in margin(stage)


@pytest.mark.parametrize(
    ("file", "message"),
    [("last", "no replays yet"), (SAMPLES / "match-3.tbr", "not raced"), (__file__, "damaged")],
)
def test_what_cannot_be_raced_gets_a_message(file, message, capsys):
    assert main(["race", str(file)]) == 1 and message in capsys.readouterr().err
