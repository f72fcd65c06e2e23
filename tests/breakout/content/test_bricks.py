"""The bricks that heal, hide and grow, and rows that slide."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout import Command
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.events import BrickHit
from termbreak.breakout.field_state import HEALING_ENDS
from termbreak.breakout.levels.text import LevelError, parse_levels
from termbreak.breakout.measures import LIVES
from termbreak.breakout.trial import try_level
from tests.breakout.scenes import check_invariants, flying, rising_under, run, scene

PLENTY = "\n. . . . . . . 7 7 7 7 7 7 7"  # so that the level is not nearly over


def held_up(text):
    """A game in which the ball stays on a sticky paddle, and time passes."""
    game = scene(text, flying(35, 37.5))
    game.field.serving, game.balls[0].wait = False, 10**6
    return game


def test_a_healer_gets_a_hit_back_every_five_seconds():
    game = held_up("H" + PLENTY)
    game.field.strike(0, 2)
    seen = []
    for _ in range(4):
        run(game, 4.9 if not seen else 5)
        seen.append(game.field.wall.bricks[0])
    assert seen == ["J", "I", "H", "H"]


def test_a_healer_that_was_never_hit_stays_as_it_is_and_a_broken_one_stays_broken():
    game = held_up("J H" + PLENTY)
    game.field.strike(1)
    game.field.strike(1, 2)
    run(game, 11)
    assert game.field.wall.bricks[:2] == "J."


@pytest.mark.parametrize(("rest", "play_ticks"), [("", 0), (PLENTY, HEALING_ENDS)])
def test_nothing_heals_in_a_level_that_is_nearly_over_or_long(rest, play_ticks):
    game = held_up("H" + rest)
    game.field.play_ticks = play_ticks
    game.field.strike(0)
    run(game, 6)
    assert game.field.wall.bricks[0] == "I"


def test_a_hidden_brick_stops_the_ball_and_becomes_a_plain_one():
    game = scene("V", rising_under(0, y=4))
    run(game, 0.2)
    assert game.field.wall.bricks[0] == "3" and game.balls[0].dy > 0


def test_a_seed_fills_the_empty_cells_around_it_but_not_where_a_ball_is():
    game = scene(". . W\n. !\n.", rising_under(1, y=5))
    run(game, 0.05)
    assert [game.field.wall.row(row)[:3] for row in range(3)] == ["11W", "1.1", "1.1"]


def test_a_last_seed_does_not_end_the_level():
    game = scene("!", rising_under(0, y=3))
    run(game, 0.1)
    assert (game.bricks_left, game.won) == (1, False)


def test_a_row_slides_to_the_side_and_back_and_the_others_stand():
    game = held_up(". 1 1 <\n. 1 1")
    places = []
    for _ in range(200):
        run(game, 0.1)
        places.append(game.field.wall.centre(1)[0])
    assert min(places) == pytest.approx(2.5, abs=0.4) and max(places) == pytest.approx(
        62.5, abs=0.4
    )
    assert game.field.wall.centre(15)[0] == 7.5


def test_rows_stand_still_until_the_serve():
    game = scene("1 >")
    run(game, 1)
    assert game.field.wall.shifts == (0,)


def test_a_sliding_brick_is_hit_where_it_is_and_its_pellet_falls_from_there():
    game = held_up("1+ > \n" + PLENTY)
    run(game, 4)
    game.field.balls = [flying(17.5, 3)]
    assert BrickHit(0, "1", True, 250) in run(game, 0.1)
    assert game.pellets[0].x == pytest.approx(17.5, abs=0.3)


def test_a_blast_takes_the_bricks_that_are_beside_it_now():
    game = held_up("* >\n1 . . 1 1" + PLENTY)
    run(game, 4.5)
    game.field.strike(0)
    run(game, 0.1)
    assert game.field.wall.row(1)[:5] == "1...."


def test_a_row_waits_for_a_ball_that_it_would_crush_against_the_side():
    game = scene(".\n. W <\n" + PLENTY, flying(0.5, 3.4, dx=0))
    game.field.wall = game.field.wall._replace(shifts=(0.0, -4.0, 0.0))
    game.step(Command())
    check_invariants(game)
    assert game.field.wall.shifts[1] == -4
    run(game, 0.1)
    assert game.balls[0].y < 1.5 and game.field.wall.shifts[1] < -4


rows = st.tuples(st.lists(st.sampled_from("....12HV!*WW"), max_size=14), st.sampled_from("<>."))
walls = st.lists(rows, min_size=1, max_size=16).map(
    lambda rows: (
        "\n".join(" ".join([*cells, way]) for cells, way in rows if len(cells) < 14) + "\n1"
    )
)


@settings(max_examples=20)
@given(walls, st.integers(0, 99))
def test_no_ball_is_ever_inside_a_brick_that_slides_or_grows(text, seed):
    game, pilot = scene(text, difficulty="extreme", effects="DDD"), Autopilot(seed)
    for _ in range(900):
        game.field.lives = LIVES
        pilot.play(game)
        check_invariants(game)


@pytest.mark.parametrize(
    "text",
    [
        "H H H H H H H H H H H H H H\n" * 2,
        "V . . . . . . . . . . . . V",
        "1 >\nW W W W W W W W W W W W W <",
        "W ! W >\nW W W >\n. . ! . ! <",
    ],
)
def test_an_awkward_level_can_be_finished(text):
    assert try_level(parse_levels(text)[0], "hard").cleared


@pytest.mark.parametrize("row", ["1 2 >", "> 1 2", "1,2,>,,", "1;2; >  # it slides", "1 2\t>"])
def test_an_arrow_at_either_end_makes_a_row_slide(row):
    wall = parse_levels(f"3\n{row}")[0].wall
    assert (wall.slides, wall.row(1)[:3]) == (".>", "12.")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1 > 2", 1, "put one at the row's end"),
        ("land: moon\n1", 1, "use one of forest catacombs castle peaks"),
        ("name: x\nboss: troll", 2, "use one of goblin skeleton vampire dragon"),
        ("boss: goblin\n1 1", 2, "a boss brings its own bricks"),
    ],
)
def test_a_mistake_names_its_line(text, line, cause):
    with pytest.raises(LevelError) as raised:
        parse_levels(text)
    assert raised.value.mistakes[0][0] == line and cause in raised.value.mistakes[0][1]


def test_a_file_may_have_bosses_and_lands():
    levels = parse_levels("Land: Castle\n1\nBOSS: Dragon\nname: Smoky\nboss: goblin\nname: Last\n1")
    assert [(it.name, it.land, it.boss) for it in levels] == [
        ("Level", "castle", ""),
        ("Dragon", "peaks", "dragon"),
        ("Smoky", "forest", "goblin"),
        ("Last", "", ""),
    ]
