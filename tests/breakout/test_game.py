"""The basic rules of a brick game."""

import pytest

from termbreak.breakout import Command, new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.difficulties import DIFFICULTIES
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.events import BonusTaken, Bounced, BrickHit, LevelCleared, LifeLost
from termbreak.breakout.levels.text import parse_levels
from termbreak.breakout.measures import MAX_BALLS, MAX_LIVES, WIDTH
from termbreak.breakout.pieces import Pellet
from termbreak.breakout.setup import pack_setup
from termbreak.session.play.run_summary import share_line
from termbreak.storage.scores.tables import Table
from tests.bench.classic import play
from tests.breakout.scenes import daily_game, flying, practice_game, rising_under, run, scene

FAR_BRICK = ". . . . . . . . . . . . . 7"


def falling_wide():
    return flying(3, 36, up=False)


def test_a_hit_weakens_for_50_and_the_last_one_breaks_for_250():
    game = scene("2 . 1", rising_under(0, y=4))
    assert run(game, 0.1) == [BrickHit(0, "2", broken=False, points=50)]
    assert (game.field.wall.bricks[0], game.score) == ("1", 50)
    game.field.balls = [rising_under(0, y=4)]
    assert run(game, 0.1) == [BrickHit(0, "1", broken=True, points=250)]
    assert (game.bricks_left, game.score) == (1, 300)


def test_four_lives_each_cost_100_and_then_the_game_is_over():
    game = scene(FAR_BRICK)
    for lives in (3, 2, 1, 0):
        assert not game.over
        game.field.balls, game.field.warming = [falling_wide()], 0
        assert run(game, 0.2) == [LifeLost(-100)]
        assert game.lives == lives
    assert (game.over, game.won, game.score) == (True, False, -400)
    assert run(game, 1) == []


def test_clearing_the_wall_wins():
    game = scene("1 W", rising_under(0))
    assert isinstance(run(game, 1)[-1], LevelCleared)
    assert game.won and game.over


def test_the_ball_rides_the_paddle_then_starts_by_itself():
    game = scene(FAR_BRICK)
    run(game, 2.9, move=3)
    assert game.field.serving and game.balls[0].x == pytest.approx(game.paddle_x) != WIDTH / 2
    run(game, 0.2)
    assert not game.field.serving


def test_a_serve_starts_the_ball_at_once():
    game = scene(FAR_BRICK)
    game.step(Command(serve=True))
    assert game.balls[0].y < 37.5


def test_each_difficulty_has_a_faster_ball_and_paddle():
    games = [new_game(name) for name in DIFFICULTIES]
    for speeds in ([g.ball_speed for g in games], [g.paddle_speed for g in games]):
        assert speeds == sorted(set(speeds))


def test_a_command_cannot_exceed_the_paddles_speed():
    game = scene(FAR_BRICK)
    game.step(Command(move=9999))
    assert game.paddle_x == pytest.approx(WIDTH / 2 + game.paddle_speed / 60)


@pytest.mark.parametrize("seed", range(20))
def test_classic_has_every_strength_and_bonus_in_150_to_200_hits(seed):
    wall = new_game(seed=seed).field.wall
    assert set(wall.bricks) == set(".1234567")
    assert set(wall.marks) == set(".+-><FDX")
    assert 150 <= sum(int(brick) for brick in wall.bricks if brick != ".") <= 200
    assert wall.marks != new_game(seed=seed + 1).field.wall.marks


def test_only_the_first_hit_drops_a_pellet_and_a_missed_one_does_nothing():
    game = scene("3+", rising_under(0, y=4))
    run(game, 0.1)
    game.field.balls = [rising_under(0, y=4)]
    run(game, 0.1)
    assert [pellet.mark for pellet in game.pellets] == ["+"]
    game.balls[0].wait = 999
    assert run(game, 4) == []
    assert not game.pellets and not game.field.effects


@pytest.mark.parametrize("mark", BONUSES)
def test_a_caught_pellet_takes_effect_and_scores_nothing(mark):
    game = scene(FAR_BRICK, flying(30, 30))
    game.field.pellets = [Pellet(game.paddle_x, 36.9, mark)]
    assert BonusTaken(mark) in game.step(Command())
    assert game.score == (-100 if mark == "X" else 0)
    seen = {
        "+": game.paddle_width > 11,
        "-": game.paddle_width < 11,
        ">": game.ball_speed > 31,
        "<": game.ball_speed < 31,
        "D": len(game.balls) == 2,
        "X": game.lives == 3,
        "U": game.lives == 5,
        "_": game.field.floor,
    }
    assert seen.get(mark, mark in game.field.effects)


def test_instant_bonuses_act_on_the_hit_but_death_still_falls():
    game = scene("2+ 2X", rising_under(0, y=4), rising_under(1, y=4), instant_bonuses=True)
    run(game, 0.1)
    assert "+" in game.field.effects and game.lives == 4
    assert [pellet.mark for pellet in game.pellets] == ["X"]


@pytest.mark.parametrize("marks", ["+-", "-+", "<>", "><"])
def test_opposites_cancel(marks):
    assert not scene(FAR_BRICK, effects=marks).field.effects


def test_effects_are_bounded():
    once, often = scene(FAR_BRICK, effects="+>"), scene(FAR_BRICK, effects="+>DU" * 20)
    assert (often.paddle_width, often.ball_speed) == (once.paddle_width, once.ball_speed)
    assert (len(often.balls), often.lives) == (MAX_BALLS, MAX_LIVES)


def test_a_timed_effect_runs_out():
    game = scene(FAR_BRICK, effects="F")
    game.balls[0].wait = 9999
    run(game, BONUSES["F"].seconds - 0.1)
    assert game.field.effects
    run(game, 0.2)
    assert not game.field.effects


def test_a_lost_life_ends_every_effect():
    game = scene(FAR_BRICK, flying(30, 30), effects="+<FSL_D")
    game.field.pellets = [Pellet(5, 5, "+"), Pellet(game.paddle_x, 37, "X")]
    game.step(Command())
    assert (game.field.effects, game.field.floor, game.pellets, len(game.balls)) == (
        {},
        False,
        [],
        1,
    )


def test_a_life_is_lost_only_with_the_last_ball():
    game = scene(FAR_BRICK, falling_wide(), flying(10, 20, up=False))
    run(game, 0.3)
    assert (len(game.balls), game.lives) == (1, 4)
    run(game, 0.5)
    assert game.lives == 3


def test_fire_ball_burns_through_without_bouncing():
    game = scene(". 7 .\n. 3 .", rising_under(1), effects="F")
    run(game, 0.5)
    assert (game.bricks_left, game.score) == (0, 550 + 350)


def test_stone_never_breaks_even_under_fire():
    game = scene("W . 1", rising_under(0, y=4), effects="F")
    assert run(game, 0.2) == [Bounced(2)]
    assert game.field.wall.bricks[0] == "W" and game.balls[0].dy > 0


def test_explosives_chain_and_spare_stone():
    game = scene("7 W 7 7 1\n* * * 7 .", rising_under(0, y=6))
    run(game, 0.6)
    assert game.field.wall.bricks.replace(".", "") == "W1"
    assert game.score == 3 * 250 + 4 * 550


def test_a_blast_follows_five_ticks_after_its_brick_breaks():
    game = scene("* 7 . 7")
    game.field.strike(0)
    blasts = [bool(game.step(Command())) for _ in range(6)]
    assert blasts == [False, False, False, False, True, False]


def test_a_copy_is_left_as_it_was_by_later_steps():
    game, pilot = scene("1L 1D 1+ * 2 2 2 * 1D 1L 1F 1 1 1", effects="LD"), Autopilot(1)
    while not game.over:
        copy, before = game.copy(), repr(game)
        pilot.play(game)
        assert repr(copy) == before


def test_a_sticky_paddle_holds_the_ball_until_the_serve():
    game = scene(FAR_BRICK, flying(37, 36, up=False), effects="S")
    run(game, 0.5, move=4)
    assert game.balls[0].y == 37.5 and game.balls[0].x > 39
    game.step(Command(serve=True))
    assert game.balls[0].y < 37.5


def test_a_laser_weakens_bricks_and_stops_at_stone():
    game = scene(". . . . . . 7 . 7\n. . . . . . . . W", effects="L")
    game.balls[0].wait = 999
    run(game, 1.2)
    assert (game.field.wall.bricks[6], game.field.wall.bricks[8]) == ("6", "7")


def test_the_floor_saves_one_ball():
    game = scene(FAR_BRICK, falling_wide(), effects="_")
    run(game, 0.3)
    assert (game.lives, game.field.floor, game.balls[0].dy < 0) == (4, False, True)


def test_score_and_lives_carry_to_the_next_level():
    game = scene("name: a\n1\nname: b\n2 2", rising_under(0, y=4))
    game.field.lives = 2
    run(game, 5.2)
    assert (game.field.level.name, game.stage, game.score, game.lives) == ("b", 1, 250, 2)
    assert game.field.serving and not game.over


def test_endless_goes_on_and_speeds_up():
    game = new_game(mode="endless")
    first, speed = game.field.level, game.ball_speed
    game.field.wall = game.field.wall._replace(bricks="." * len(game.field.wall.bricks))
    run(game, 5.1)
    assert not game.over and game.field.level != first and game.ball_speed > speed


def test_the_daily_run_follows_the_date():
    today, tomorrow = daily_game("hard", "2026-12-25"), daily_game("hard", "2026-12-26")
    assert today == daily_game("hard", "2026-12-25")
    assert Table.of(today.setup).word == "daily:2026-12-25"
    assert today.field.wall != tomorrow.field.wall
    today.stage, today.score = 1, 12450
    character = f"{today.setup.kit.capitalize()}, {today.setup.rule}"
    line = f"termbreak daily 2026-12-25 hard [#---] 12,450 (bot 9,000) {character}"
    assert share_line(today, 9000) == line


def test_practice_is_one_campaign_level():
    game = practice_game("easy", 1, 4)
    assert game.setup.levels == new_game(mode="campaign").setup.levels[4:5] and game.stage == 4


def test_a_level_files_mode_is_one_word_that_follows_its_bricks():
    def mode(name, text):
        return Table.of(pack_setup(name, parse_levels(text), "easy", 1)).word

    assert mode("My Wall, v2", "1 2").startswith("level:my-wall-v2-")
    assert mode("a", "1 2") == mode("a", "# same\n1  2") != mode("a", "1 3")


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(ValueError, match="easy, medium"):
        new_game("tricky")


def test_the_same_seed_and_commands_give_the_same_game_across_copies():
    game, twin, pilot = new_game("hard", 7), new_game("hard", 7), Autopilot(7)
    while not game.over:
        twin.step(pilot.play(game)[0])
        if game.tick % 97 == 0:
            twin = twin.copy()
    assert twin == game


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_autopilot_wins_classic_without_a_stall_or_a_broken_invariant(difficulty):
    assert all(play(difficulty, seed).won for seed in range(2))
