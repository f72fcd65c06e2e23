"""What each kit and each rule of the day changes, and how the daily run deals them out."""

from datetime import date, timedelta
from pathlib import Path

import pytest

from termbreak.breakout import Command, new_game
from termbreak.breakout.content.bricks import EXPLOSIVE, SEED, UNSEEN
from termbreak.breakout.content.day_rules import DAY_RULES
from termbreak.breakout.content.kits import KITS
from termbreak.breakout.content.pellets import DEATH, FAST, FIRE, SHRINK
from termbreak.breakout.events import LifeLost, LightningStruck
from termbreak.breakout.game import Loss
from termbreak.breakout.levels.generator import endless_level
from termbreak.breakout.pieces import Pellet
from termbreak.rng import Rng
from tests.breakout.content.trials import (
    LOWEST,
    count,
    damage,
    fly,
    hit_wall,
    hover,
    lose_ball,
    return_ball,
    served,
)
from tests.breakout.scenes import boss_game, daily_game, flying, run, warned


def width(game):
    return game.paddle_width


def lives(game):
    return game.lives


def points(game):
    game.field.strike(LOWEST)
    return game.field.events[-1].points


def after_a_return(measure):
    return lambda game: (return_ball(game), measure(game))[1]


def damage_of_the_ball(game):
    hit_wall(game, game.balls[0].extra_force)
    return damage(game)


def damage_after_an_edge(game):
    fly(game, flying(0.6, 30, -0.8))
    return damage_of_the_ball(game)


def pellets_from_nine_bricks(game):
    for cell in range(9):
        game.field.strike(cell, 7)
    return len(game.pellets)


def chain_kept(game):
    game.field.chain = 20
    return_ball(game)
    return game.field.chain


def bricks_in_a_wall(brick):
    def measure(game):
        wall, rule = endless_level(1, 5).wall, DAY_RULES.get(game.setup.rule)
        rebuilt = rule.rebuild(wall, Rng(1)) if rule else wall
        assert rebuilt.marks == wall.marks
        return rebuilt.bricks.count(brick) - wall.bricks.count(brick)

    return measure


def rows_that_slide(game):
    wall, rule = game.field.wall, DAY_RULES.get(game.setup.rule)
    return len(rule.rebuild(wall, Rng(1)).slides) if rule else 0


# A kit or a rule, a measure of what it says, and that measure without it and with it.
CLAIMS = [
    ("knight", width, 11, 15),
    ("knight", lambda game: round(game.paddle_speed), 68, 48),
    ("knight", points, 50, 20),
    ("assassin", points, 50, 65),
    ("assassin", after_a_return(lambda game: len(game.field.shots)), 0, 4),
    ("assassin", width, 11, 9),
    ("wizard", after_a_return(lambda game: FIRE in game.field.effects), False, True),
    ("wizard", lives, 4, 3),
    ("juggler", lambda game: len(game.balls), 1, 2),
    ("juggler", after_a_return(lambda game: len(game.balls)), 1, 2),
    ("juggler", lives, 4, 3),
    ("archer", after_a_return(lambda game: game.balls[0].wait > 0), False, True),
    ("archer", after_a_return(damage_of_the_ball), 1, 3),
    ("archer", lambda game: round(game.ball_speed), 31, 36),
    ("archer", points, 50, 30),
    ("gambler", pellets_from_nine_bricks, 0, 3),
    ("Heavy Ball", damage_of_the_ball, 1, 2),
    ("Tightrope", lambda game: (width(game), points(game)), (11, 50), (9, 75)),
    ("Powder Keg", bricks_in_a_wall(EXPLOSIVE), 0, 4),
    ("Fog", bricks_in_a_wall(UNSEEN), 0, 10),
    ("Triplets", lambda game: len(game.balls), 1, 3),
    (
        "Rush Hour",
        lambda game: (round(game.ball_speed), round(game.paddle_speed)),
        (31, 68),
        (36, 78),
    ),
    ("Thunderstorm", lambda game: count(LightningStruck, hover(game, 8)), 0, 4),
    ("Overgrowth", bricks_in_a_wall(SEED), 0, 4),
    ("Mirror", lambda game: (len(game.field.paddles), width(game)), (1, 11), (2, 9)),
    ("Ricochet", damage_after_an_edge, 1, 2),
    ("Drift", rows_that_slide, 0, 6),
    ("Pellet Rain", lambda game: (hover(game, 8), len(game.pellets))[1], 0, 1),
    ("Long Chains", chain_kept, 0, 4),
]


@pytest.mark.parametrize(("name", "measure", "without", "with_it"), CLAIMS)
def test_each_does_what_it_says(name, measure, without, with_it):
    game = served([], **{"kit" if name in KITS else "rule": name})
    assert (measure(served([])), measure(game)) == (without, with_it)


def test_each_has_a_claim_and_every_kit_a_price_that_the_manual_states():
    assert {name for name, *_ in CLAIMS} == {*KITS, *DAY_RULES} - {"standard"}
    page = (Path(__file__).parents[3] / "docs" / "perks.md").read_text("utf-8")
    for kit in KITS.values():
        assert f"| `{kit.name}` | {kit.meaning} |" in page
        assert bool(kit.price) == (kit.name != "standard")


def test_a_bot_gets_the_standard_paddle_except_in_a_daily_run():
    assert new_game(mode="endless").setup.kit == "standard"
    assert new_game(seed=20270301, mode="daily").setup == daily_game(
        "medium", "2027-03-01"
    ).setup._replace(variant="")


def test_every_kit_meets_every_rule_in_91_days_whatever_the_difficulty():
    days = [str(date(2028, 1, 1) + timedelta(number)) for number in range(91)]
    setups = [daily_game("easy", day).setup for day in days]
    assert len({(it.kit, it.rule) for it in setups}) == len(KITS) * len(DAY_RULES) == 91
    assert daily_game("hard", days[5]).setup._replace(difficulty="easy") == setups[5]


def test_no_paddle_is_narrowed_to_nothing():
    game = served(["Daredevil"] * 2, kit="assassin", rule="Tightrope")
    game.field.grant(SHRINK)
    assert game.paddle_width == 3


@pytest.mark.parametrize(
    ("effect", "warming", "cause"),
    [("", 0, "miss"), ("", 99, "serve"), (FAST, 0, "fast"), (SHRINK, 0, "shrunk")],
)
def test_a_game_notes_what_cost_a_missed_ball(effect, warming, cause):
    game = served([])
    game.field.warming = warming
    for mark in effect:
        game.field.grant(mark)
    lose_ball(game)
    run(game, 0.2)
    assert game.losses == (Loss(0, cause),)


def test_a_game_notes_a_skull_and_the_fire_of_the_dragon():
    game = served([])
    game.field.pellets = [Pellet(game.paddle_x, 37, DEATH)]
    assert [it.cause for it in game.step(Command()) if isinstance(it, LifeLost)] == ["skull"]
    game = boss_game("dragon")
    fire = warned(game)[0]
    game.field.place_paddle((fire.left + fire.right) / 2)
    run(game, (fire.lands - game.tick + 1) / 60)
    assert game.losses == (Loss(0, "fire"),)
