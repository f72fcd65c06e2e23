"""The rules of a match between two sides."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout import Command
from termbreak.breakout.content.bricks import EMPTY
from termbreak.breakout.events import MatchMessage, RowsBlocked
from termbreak.breakout.measures import ticks
from termbreak.breakout.versus import rows
from termbreak.breakout.versus.bot import SKILLS, Bot
from termbreak.breakout.versus.messages import Attack, Ending
from termbreak.rng import Rng
from tests.breakout.matches import play_match, sides_of
from tests.breakout.scenes import check_invariants, flying, run


class Idler:
    """A player that presses nothing."""

    def command(self, side):
        return Command(-32, serve=True)


def depth(side):
    """In rows."""
    return -(-len(side.field.wall.bricks.rstrip(EMPTY)) // 14)


def waiting_side():
    side = sides_of(1)[0]
    side.field.serving, side.balls[0].wait = False, 10**6
    return side


def hit_at_chain(side, chain):
    """A ball is about to make the chain so long."""
    bricks, wall = side.field.wall.bricks, side.field.wall
    cell = max(cell for cell in wall.targets() if bricks[cell] == "1")
    x, y = wall.centre(cell)
    side.field.balls, side.field.chain = [flying(x, y + 1.6)], chain - 1
    return side.step(Command())


def test_both_sides_get_the_same_rows_and_serve_and_another_seed_gets_others():
    one, other = sides_of(5)
    assert one.field == other.field != sides_of(6)[0].field
    assert depth(one) == rows.OPENING_ROWS


def test_the_wall_creeps_down_a_row_at_a_time_and_ever_sooner():
    side, due = waiting_side(), [0]
    for pushes in (1, 2, 3):
        due.append(side.match_status.next_row)
        run(side, (due[-1] - side.tick - 1) / 60)
        assert depth(side) == rows.OPENING_ROWS + pushes - 1
        side.step(Command())
        assert depth(side) == rows.OPENING_ROWS + pushes
    assert due[1] - due[0] > due[2] - due[1] > due[3] - due[2]


def test_an_attack_shows_for_two_seconds_and_then_lands():
    side = waiting_side()
    side.step(Command(), [Attack(0, 2)])
    run(side, 1.9)
    assert len(side.match_status.incoming) == 2 and depth(side) == rows.OPENING_ROWS
    run(side, 0.2)
    assert not side.match_status.incoming and depth(side) == rows.OPENING_ROWS + 2


@pytest.mark.parametrize(("chain", "sent"), [(3, 0), (4, 1), (5, 0), (7, 1), (11, 1), (15, 1)])
def test_a_chain_sends_rows(chain, sent):
    events = hit_at_chain(waiting_side(), chain)
    assert events.count(MatchMessage(Attack(0, 1), sent=True)) == sent


def test_a_chain_cancels_what_is_coming_instead():
    side = waiting_side()
    side.step(Command(), [Attack(0, 2)])
    events = hit_at_chain(side, 4)
    assert RowsBlocked(1) in events and not any(isinstance(it, MatchMessage) for it in events)
    assert len(side.match_status.incoming) == 1


def test_a_miss_brings_a_row_and_a_new_ball():
    side = waiting_side()
    side.field.balls = [flying(1, 39.4, up=False)]
    run(side, 0.1)
    assert depth(side) == rows.OPENING_ROWS + 1 and side.field.serving and not side.over


def test_clearing_the_field_is_an_attack_and_brings_new_rows():
    side = waiting_side()
    side.field.wall = side.field.wall._replace(bricks=EMPTY * 168, marks=EMPTY * 168)
    assert side.step(Command()) == [MatchMessage(Attack(0, 2), sent=True)] and depth(side) == 2


def test_a_side_that_is_behind_plays_on_to_the_tick_at_which_the_other_fell():
    side = waiting_side()
    side.step(Command(), [Ending(0, lasted=100, fell=True, score=0)])
    run(side, 98 / 60)
    assert not side.match_status.outcome
    assert MatchMessage(Ending(0, 100, False, 0), sent=True) in side.step(Command())
    assert (side.match_status.outcome, side.match_status.wins) == ("won", 1)


def test_an_attack_waits_for_its_round_and_one_from_a_past_round_is_dropped():
    side = waiting_side()
    side.step(Command(), [Ending(0, 1, True, 0), Attack(1, 3)])
    assert not side.match_status.incoming
    run(side, 4.1)
    side.step(Command(), [Attack(0, 5)])
    assert side.stage == 1 and len(side.match_status.incoming) == 3


@pytest.mark.parametrize("seed", [0, 1])
def test_two_sides_that_always_reach_the_line_at_once_agree_on_a_winner(seed):
    sides = sides_of(seed, "extreme")
    log = play_match(sides, [Idler(), Idler()], lateness=(40, 40))
    endings = [[it for by, it in log if by == seat and isinstance(it, Ending)] for seat in (0, 1)]
    assert endings[0] == endings[1] and all(ending.fell for ending in endings[0])
    assert [side.won for side in sides] == [seed == 0, seed == 1]


@settings(max_examples=4)
@given(st.integers(0, 999), st.integers(-300, 120), st.integers(-300, 120))
def test_sides_that_run_out_of_step_agree_and_no_row_lands_on_a_ball(seed, one, other):
    sides, rng = sides_of(seed, "extreme"), Rng(seed)
    bots = [Bot(SKILLS["easy"], seed + seat) for seat in (0, 1)]
    play_match(sides, bots, (one, other), lambda: [rng.below(2)] * 50, check_invariants)
    first, second = (side.match_status for side in sides)
    assert (first.wins, first.losses) == (second.losses, second.wins)
    assert sides[0].won != sides[1].won


def test_the_seat_makes_no_difference():
    scores = []
    for order in ((1, 2), (2, 1)):
        sides = sides_of(3, "extreme")
        play_match(sides, [Bot(SKILLS["easy"], level_rng) for level_rng in order])
        scores.append([(side.won, side.score) for side in sides])
    assert scores[0] == scores[1][::-1]


def test_the_creep_alone_ends_a_round_within_five_minutes_however_fast_bricks_go():
    """Here a brick is taken from the lowest row five times a second, which no player can do."""
    side = sides_of(1, "easy")[0]
    side.field.serving, side.balls[0].wait = False, 10**6
    while not side.match_status.outcome:
        if side.tick % 12 == 0:
            side.field.strike(side.field.wall.targets()[-1], 9)
        side.step(Command())
    assert side.tick < ticks(300)


def test_a_bot_sees_the_ball_late():
    side, bot = waiting_side(), Bot(SKILLS["extreme"], 1)
    for _ in range(30):
        bot.command(side)
    side.field.balls = [flying(65, 30, up=False)]
    moves = [bot.command(side).move for _ in range(ticks(0.25))]
    assert moves[: ticks(0.15)] == [0] * ticks(0.15) and moves[-1] == 32
