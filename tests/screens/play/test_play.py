import re

import pytest

from termbreak.breakout import new_game
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.pieces import Pellet
from termbreak.display.events import Interruption, Key, Mouse, Paste
from termbreak.screens.menus.start import StartScreen
from termbreak.screens.panels.result import ResultPanel
from termbreak.screens.pictures.hazards import SKULL_LETTERS
from termbreak.session.play.games import today
from termbreak.session.play.verify import verify
from termbreak.storage.formats.save import read_save
from termbreak.storage.scores.tables import ScoreEntry
from tests.breakout.scenes import CHAINED, daily_game, flying, frame_of, practice_game, scene
from tests.screens.stage import Stage
from tests.storage.recorded_games import entries
from tests.waiting import eventually

SURE_WIN = ("1 " * 14 + "\n").replace("1", "*")


@pytest.fixture
def stage(tmp_path):
    stage = Stage(tmp_path, glyphs="ascii")
    yield stage
    stage.stack.close()


def finish(stage, game=None):
    stage.play(game or scene(SURE_WIN))
    stage.run_until(lambda: isinstance(stage.top, ResultPanel))


def stored(stage):
    return entries(stage.profile.folder)


def test_the_start_screen_offers_everything_and_a_difficulty_starts_a_game(stage):
    for label in ("Easy", "Medium", "Hard", "Extreme", "High Scores", "Legend", "Quit", "Quest"):
        assert label in stage.text()
    assert "Continue" not in stage.text()
    stage.press("down", "enter")
    assert stage.top.game == new_game("hard", 1)


@pytest.mark.parametrize(
    ("mode", "clicks"), [("Endless", ["Extreme", "Standard"]), ("Daily", ["Extreme" + " " * 20])]
)
def test_the_mouse_alone_starts_each_mode(stage, mode, clicks):
    for label in (mode, *clicks):
        stage.click(label)
    assert (stage.top.game.setup.mode.name, stage.top.game.setup.difficulty) == (
        mode.lower(),
        "extreme",
    )


def test_ascii_glyphs_are_the_promised_ones(stage):
    game = scene("3 3+ W *", flying(20.5, 21.5))
    game.score, game.field.pellets = 1250, [Pellet(40.5, 21, "+")]
    game = stage.play(game).game
    stage.run(1 / 60)
    lines = stage.lines()
    assert re.fullmatch(r" +Score 1250 +High 1250 .* Lives o o o", lines[0])
    assert lines[2].startswith("    |[ 3 ][ 3+]#####[ * ] ")
    assert lines[12].split() == ["|", "O", "(+)", "|"]
    assert lines[21].split() == ["|", "=" * 11, "|"]
    game.field.grant("F")
    game.field.lives = 1
    stage.run(1 / 60)
    assert "@" in stage.lines()[12] and stage.lines()[0].endswith("Lives")
    assert "Fire ===== 6s" in stage.lines()[23]


@pytest.mark.parametrize(("key", "sign"), [("left", -1), ("a", -1), ("right", 1), ("d", 1)])
def test_arrows_and_letters_move_the_paddle(stage, key, sign):
    game = stage.play(new_game()).game
    stage.press(key)
    stage.run(0.1)
    assert (game.paddle_x - 35) * sign > 2


def test_the_mouse_steers_within_the_paddles_speed_and_serves(stage):
    game = stage.play(new_game()).game
    stage.canvas()
    stage.stack.handle(Mouse(64, 10, click=True))
    stage.run(1 / 60)
    assert game.paddle_x == pytest.approx(35 + game.paddle_speed / 60) and not game.field.serving
    stage.run(0.5)
    assert game.paddle_x == pytest.approx(59.5, abs=0.05)


def test_pause_resumes_exactly_where_play_stopped_after_a_countdown(stage):
    game = stage.play(new_game()).game
    stage.press("space")
    stage.run(0.5)
    before = frame_of(game)
    stage.type("P")
    stage.run(5)
    assert "Paused" in stage.text() and "Score" in stage.text()
    stage.type("R")
    stage.run(1.4)
    assert "Resuming" in stage.text() and frame_of(game) == before
    stage.run(0.2)
    assert game.tick > before.tick


@pytest.mark.parametrize("cause", ["resize", "focus", "suspend"])
def test_an_interruption_pauses(stage, cause):
    stage.play(new_game())
    stage.stack.handle(Interruption(cause))
    assert "Paused" in stage.text()


@pytest.mark.parametrize("way_in", ["", "2", "2p"])
@pytest.mark.parametrize(("key", "shows"), [("L", "Grow Paddle"), ("H", "No scores yet")])
def test_legend_and_scores_open_from_the_start_screen_play_and_pause(stage, way_in, key, shows):
    stage.type(way_in)
    beneath = stage.top
    stage.type(key)
    assert shows in stage.text()
    stage.press("escape")
    assert stage.top is beneath


def test_the_legend_shows_every_piece_as_in_play_and_follows_the_bonus_setting(stage):
    stage.press("l")
    assert all(f"[ {strength} ]" in stage.text() for strength in "1234567*")
    for bonus in BONUSES.values():
        pellet = SKULL_LETTERS[0] if bonus.nature == "deadly" else f" ({bonus.mark}) "
        assert f"{bonus.mark}] {pellet} {bonus.name}" in stage.text()
    stage.press("escape")
    stage.prefs.change("bonuses", "instant")
    stage.press("l")
    assert re.findall(r"\((.)\)", stage.text()) == [] and SKULL_LETTERS[0] in stage.text()


def test_quitting_saves_and_continue_comes_back_paused(stage, tmp_path):
    game = stage.play(new_game("hard", 4)).game
    stage.run(4)
    stage.type("pq")
    assert not stage.stack.screens and "--continue" in stage.stack.exit_messages[0]
    later = Stage(tmp_path)
    later.click("Continue")
    later.run(1)
    assert "Paused" in later.text() and later.stack.screens[1].game == game


def test_a_game_is_saved_while_it_is_played(stage, tmp_path):
    stage.play(new_game())
    stage.run(1)
    eventually(lambda: stage.profile.saves.games())
    assert 0 < read_save(stage.profile.saves.games()[0])[0].tick <= 60


def test_several_saves_are_listed_and_can_be_discarded(tmp_path):
    for key in "14":
        Stage(tmp_path).type(key + "q")
    stage = Stage(tmp_path)
    stage.press("c")
    assert "Classic · Easy" in stage.text() and "Classic · Extreme" in stage.text()
    stage.press("delete", "down", "delete")
    assert len(stage.profile.saves.games()) == 2
    stage.press("delete", "enter")
    assert len(stage.profile.saves.games()) == 1 and stage.top.game.tick == 0


def test_a_win_is_on_disk_at_the_prompt_and_typing_replaces_the_name(stage):
    stage.profile.remember_name("last")
    stage.board.add(ScoreEntry(9000, "2026-01-01", "test", "medium", "other"))
    finish(stage)
    assert re.search(r"You win.*Score +3500.*High score +9000.*Name +last", stage.text(), re.S)
    assert (stored(stage)[1].score, stored(stage)[1].name) == (3500, "last")
    assert not stage.profile.saves.games()
    stage.type('Zoë "a/b" 李x')
    stage.press("backspace", "enter")
    assert [entry.name for entry in stored(stage)] == ["other", 'Zoë "a/b" 李']
    stage.press("enter")
    assert isinstance(stage.top, StartScreen)


def test_the_name_offered_is_the_players_own_last_one(stage, monkeypatch):
    for login, typed, offered in [("one", "A", "one"), ("two", "B", "two"), ("one", "", "A")]:
        monkeypatch.setenv("LOGNAME", login)
        finish(stage)
        assert f"Name  {offered}_" in stage.text() and stored(stage)[-1].name == offered
        stage.type(typed)
        stage.press("enter", "enter")


@pytest.mark.parametrize(
    ("pasted", "name"),
    [("山田", "山田"), (" a\x1b[2Jb", "a?[2Jb"), ("long " * 40, "long " * 4 + "long")],
)
def test_a_name_can_be_pasted(stage, pasted, name):
    finish(stage)
    stage.stack.handle(Paste(pasted))
    stage.press("enter")
    assert stored(stage)[0].name == name


def test_a_paste_does_nothing_in_play_or_in_a_menu(stage):
    for keys in ("", "2", "p"):
        stage.type(keys)
        before = stage.text()
        stage.stack.handle(Paste("pnq"))
        assert stage.text() == before


def test_the_instant_bonus_setting_reaches_the_game_and_its_save(tmp_path):
    stage = Stage(tmp_path, bonuses="instant")
    stage.type("2q")
    game, _ = read_save(stage.profile.saves.games()[0])
    assert game.field.instant_bonuses and game.setup.instant_bonuses


def test_another_daily_run_after_midnight_is_the_new_days(stage):
    game = daily_game("hard", "2020-01-01")
    game.field.lives, game.field.balls = 1, [flying(3, 36, up=False)]
    finish(stage, game)
    stage.press("r")
    assert stage.top.game == daily_game("hard", today())


def test_one_key_plays_again(stage):
    finish(stage)
    stage.press("enter", "r")
    assert stage.top.game.bricks_left == 14 and "High 3500" in stage.text()


def test_play_keys_neither_dismiss_the_result_nor_touch_the_name(stage):
    stage.play(scene(SURE_WIN))
    for _ in range(20):
        for key in "ad ":
            stage.type(key)
            stage.run(0.2)
    offered = stored(stage)[0].name
    assert re.search(rf"Name  {offered} ", stage.text())
    stage.run(1.2)
    stage.type("dad")
    assert "Name  dad_" in stage.text()


def test_after_arrows_and_space_a_name_can_be_typed_at_once(stage):
    stage.play(scene(SURE_WIN))
    while not isinstance(stage.top, ResultPanel):
        stage.press("left", "right", "space")
        stage.run(0.1)
    stage.type(" Ada")
    assert "Name  Ada_" in stage.text()


@pytest.mark.parametrize("binding", ["key-pause", "key-left"])
def test_n_bound_to_play_never_drops_the_game(tmp_path, binding):
    stage = Stage(tmp_path, **{binding: "n"})
    screen = stage.play(new_game())
    stage.stack.handle(Interruption("focus"))
    stage.press("n")
    assert screen in stage.stack.screens


def test_a_score_below_zero_or_outside_the_top_ten_asks_no_name(stage):
    game = scene("7", flying(3, 36, up=False))
    game.field.lives = 1
    finish(stage, game)
    assert re.search(r"Game over.*-100", stage.text(), re.S) and "Name" not in stage.text()
    assert not stored(stage) and len(stage.profile.replays.paths()) == 1
    stage.press("enter")
    for _ in range(10):
        stage.board.add(ScoreEntry(3500, "2026-01-01", "test", "medium", "a", seconds=1))
    finish(stage)
    assert "You win" in stage.text() and "Name" not in stage.text()


def test_when_nothing_can_be_saved_it_says_so_and_plays_on(tmp_path):
    (tmp_path / "file").touch()
    stage = Stage(tmp_path / "file" / "data")
    finish(stage)
    assert "The score was not saved" in stage.text()
    stage.press("enter", "r")
    stage.run(1)
    eventually(lambda: "Cannot save this game" in stage.text())
    stage.press("q")
    assert "not saved" in stage.stack.exit_messages[0]


def test_enter_on_a_high_score_plays_its_replay_which_verifies(stage):
    finish(stage, scene(SURE_WIN, mode=CHAINED))
    stage.press("enter", "enter", "h", "enter")
    assert "Replay" in stage.text()
    assert verify(stage.profile.replays.find("last")) == stored(stage)[0].score


def test_the_score_panel_reads_the_file_each_time_and_keeps_its_borders(tmp_path):
    stage = Stage(tmp_path)
    stage.press("h", "escape")
    stage.board.path.write_text(
        "5 2026-01-01 classic easy 李雷\n???\n4 2026-01-01 classic easy \x1b[2J\n", "utf-8"
    )
    stage.press("h")
    rows = [row for row in stage.canvas().rows if any(text in "李?" and text for text, _ in row)]
    assert len(rows) == 2 and all(row[75][0] == "│" for row in rows)
    assert "scores.txt:2:" in stage.text()


def test_campaign_levels_reached_can_be_practised_unranked(stage):
    game = stage.play(new_game(mode="campaign")).game
    game.field.wall = game.field.wall._replace(bricks="." * len(game.field.wall.bricks))
    stage.run(0.1)
    stage.type("pn")
    assert stage.profile.progress().reached == 2
    stage.click("Campaign")
    stage.click("[ 2]")
    practice = stage.top.game
    assert practice == practice_game("medium", 1, 1)
    practice.score, practice.field.wall = (
        500,
        game.field.wall._replace(bricks="." * len(game.field.wall.bricks)),
    )
    stage.run_until(lambda: "You win" in stage.text())
    stage.press("enter")
    assert not stored(stage) and "2/24" in stage.text()
    assert set(stage.profile.progress().bests) == {(1, "medium"), (2, "medium")}


def test_the_daily_result_has_a_line_to_share_which_is_left_in_the_shell(stage):
    game = daily_game("hard", "2026-12-25")
    game.field.lives, game.field.balls = 1, [flying(3, 36, up=False)]
    finish(stage, game)
    start = "termbreak daily 2026-12-25 hard [----] -100"
    assert start in stage.text()
    stage.press("q")
    (line,) = stage.stack.exit_messages
    assert re.fullmatch(rf"{re.escape(start)} \(bot [\d,]+\) \w+, {game.setup.rule}", line)


@pytest.mark.parametrize("bell", ["on", "off"])
def test_the_bell_rings_for_a_lost_life_only_when_asked(tmp_path, bell):
    stage = Stage(tmp_path, bell=bell)
    stage.play(scene("7", flying(3, 36, up=False)))
    stage.run(0.3)
    assert [stage.canvas().bell, stage.canvas().bell] == [bell == "on", False]


def test_a_held_pause_key_does_not_flap(stage):
    stage.type("2p")
    stage.stack.handle(Key("p", "p", repeat=True))
    assert "Paused" in stage.text()
