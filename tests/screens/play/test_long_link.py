"""Play at the end of a long link: the forecast, its lead, and what stays exact."""

import random
from itertools import pairwise

import pytest

from termbreak.breakout.content.modes import MODES
from termbreak.breakout.content.pellets import BONUSES, DEATH
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.events import Bounced, BrickHit, LifeLost, LightningStruck, PaddleHit
from termbreak.breakout.game import Game, new_game
from termbreak.breakout.gate import Gate
from termbreak.breakout.measures import BALL_ON_PADDLE, ticks
from termbreak.breakout.pieces import Ball, Pellet
from termbreak.breakout.setup import mode_setup
from termbreak.display.events import Mouse, Release
from termbreak.screens.play.forecast import Forecast
from termbreak.screens.play.lead import MOST, Lead
from termbreak.session.play.verify import verify
from termbreak.session.prefs import FixedAbilities
from termbreak.storage.background import finish_writes
from tests.bench.far_human import FarHuman
from tests.bench.lag import overshoot
from tests.breakout.matches import sides_of
from tests.screens.play.far_end import FarEnd
from tests.screens.stage import Stage


def waiting(folder, round_trip, **options):
    """A game whose ball waits on a paddle at the left, with the lead at its full length."""
    game = new_game("easy", 1)
    game.field.place_paddle(0)
    game.balls[0].wait = ticks(60)
    end = FarEnd(game, folder, round_trip, **options)
    run(end, 3)
    return end, game


def run(end, seconds):
    return [frame for _ in range(ticks(seconds)) for frame in end.tick()]


def busy_games():
    """One of each kind, with all that a forecast must hold back."""
    for stage in (5, 11, 17, 23):
        game = Game.begin(mode_setup(MODES["campaign"], "hard", stage).starting_at(stage))
        game.field.fight.health = 2
        yield game
    endless = new_game("hard", 2, "endless")
    endless.field.hold(*PERKS)
    yield endless
    yield Game.begin(new_game("extreme", 3).setup._replace(instant_bonuses=True))
    yield Gate.before("dragon", "Wizard", 4)
    yield sides_of(5)[0]


def test_without_lag_there_is_no_forecast(tmp_path, monkeypatch):
    monkeypatch.setattr(Game, "copy", None)
    end = FarEnd(new_game("hard", 1), tmp_path, 0.01)
    run(end, 5)
    assert end.screen.shown is end.session.frame


@pytest.mark.parametrize("round_trip, lead", [(0.1, 6), (0.25, 15), (0.6, MOST)])
def test_the_picture_is_a_round_trip_ahead(tmp_path, round_trip, lead):
    end, game = waiting(tmp_path, round_trip)
    assert end.screen.shown.tick == game.tick + lead
    assert end.screen.frame.tick == game.tick  # which is what watchers get


@pytest.mark.parametrize("round_trip", [0.1, 0.2, 0.25])
def test_a_paddle_ends_where_it_was_let_go(round_trip):
    assert max(overshoot("releases", round_trip, seed) for seed in range(5)) <= 2


def test_on_ordinary_keys_it_ends_within_the_wait_for_one_more_repeat():
    assert max(overshoot("keys", 0.2, seed) for seed in range(5)) <= 4


@pytest.mark.parametrize("hidden, lives", [(False, 4), (True, 3)])
def test_a_ball_that_was_reached_in_time_is_returned(tmp_path, hidden, lives):
    end, game = waiting(tmp_path, 0.2, hidden=hidden)
    game.field.serving, game.field.warming = False, 0
    x = game.paddle_x + game.paddle_width / 2 + 4
    game.balls[:] = [Ball(x, BALL_ON_PADDLE - game.ball_speed * 0.55, 0.0, 1.0)]
    end.screen.handle(Release("left"))  # any key has the forecast made afresh
    while not (
        end.seen.balls
        and BALL_ON_PADDLE - 0.1 * game.ball_speed < end.seen.balls[0][1] < BALL_ON_PADDLE - 0.1
    ):
        end.tick()
        assert game.tick < ticks(5)
    end.point(x)
    events = [event for frame in run(end, 0.8) for event in frame.events]
    assert game.lives == lives
    assert any(isinstance(event, LifeLost) for event in events) == hidden


def test_a_deadly_pellet_that_was_dodged_in_time_is_never_announced(tmp_path):
    end, game = waiting(tmp_path, 0.2)
    game.pellets.append(Pellet(game.paddle_x - 4, 25, DEATH))
    end.screen._forecast.forget()
    while not end.seen.pellets or end.seen.pellets[0][1] < BALL_ON_PADDLE - 1.5:
        end.tick()
        assert game.tick < ticks(9)
    end.point(40)
    frames = run(end, 1)
    assert [(frame.scene.lives, [*frame.events]) for frame in frames] == [(4, [])] * len(frames)


@pytest.mark.parametrize("number", range(8))
def test_a_forecast_announces_nothing_and_is_always_as_if_made_afresh(tmp_path, number):
    game, rng = [*busy_games()][number], random.Random(number)
    controls = ("keys", "releases", "mouse")[number % 3]
    end = FarEnd(game, tmp_path, 0.2, 0.02, controls == "releases", number)
    human, screen, hits = FarHuman(number, end, controls, 0.2), end.screen, [0, 0]
    while game.tick < ticks(25) and not game.over:
        if game.tick % 200 == 199:
            game.pellets.append(Pellet(game.paddle_x, 30, rng.choice([*BONUSES])))
            screen._forecast.forget()
        human.play()
        if game.tick % 5 == 0:
            end.stack.draw((80, 24))
        shown, real = screen.shown, screen.frame
        early = (Bounced, BrickHit, LightningStruck, PaddleHit)
        announced = [[it for it in at.events if not isinstance(it, early)] for at in (shown, real)]
        assert announced[0] == announced[1]
        for name in ("lives", "tally", "perks", "stage", "match_status"):
            assert getattr(shown.scene, name) == getattr(real.scene, name)
        if real.scene.boss:
            assert shown.scene.boss.health == real.scene.boss.health
            assert set(shown.scene.boss.threats) <= set(real.scene.boss.threats)
        if (lead := screen._lead.ticks) and not screen._forecast._mouse_moved:
            fresh = Forecast(game, screen._steering).frame(real, None, lead)
            assert fresh[:3] == shown[:3]
        for at, frame in enumerate((shown, real)):
            hits[at] += sum(isinstance(event, BrickHit) for event in frame.events)
    assert hits[1] and hits[0] == pytest.approx(hits[1], abs=3, rel=0.15)


@pytest.mark.parametrize("trouble", ["jitter", "stall", "longer route", "shorter route"])
@pytest.mark.parametrize("releases", [True, False])
def test_trouble_on_the_link_never_moves_a_running_paddle_back(tmp_path, trouble, releases):
    end, game = waiting(tmp_path, 0.15, jitter=0.02, releases=releases)
    game.field.stats = game.field.stats._replace(paddle_speed=12)  # so that it runs for seconds
    frames = []
    for tick in range(ticks(4)):
        if tick == 0 or (tick >= 15 and tick % 2 and not releases):
            end.press("right")
        if tick == ticks(1.5):
            for line in (end.up, end.down):
                line.blocked_until = end.now + 0.2 * (trouble == "stall")
                line.delay += {"longer route": 0.04, "shorter route": -0.05}.get(trouble, 0)
        frames += end.tick()
    places = [frame.paddle_x for frame in frames[ticks(1) :]]
    assert (
        all(before <= after for before, after in pairwise(places)) and places[-1] > places[0] + 20
    )


def test_the_lead_moves_by_single_ticks_and_ignores_a_wandering_round_trip():
    lead, rng = Lead(), random.Random(1)
    leads = [lead.follow(0.2 + rng.uniform(-0.008, 0.008)) for _ in range(300)]
    assert set(leads[100:]) == {12}
    leads += [lead.follow(None) for _ in range(100)]
    assert leads[-1] == 0 and all(abs(a - b) <= 1 for a, b in pairwise(leads))


def test_both_ends_of_a_match_agree(tmp_path):
    sides = sides_of(1, "extreme")
    ends = [
        FarEnd(side, tmp_path, trip, 0.02) for side, trip in zip(sides, (0.05, 0.25), strict=True)
    ]
    ends[0].session.rival, ends[1].session.rival = ends[1].session, ends[0].session
    for tick in range(ticks(300)):
        for number, end in enumerate(ends):
            end.tick()
            if tick % 50 == 0:
                end.point(tick * (number + 1) % 70)
        if all(side.over for side in sides):
            break
    assert all(side.over for side in sides) and sides[0].won != sides[1].won


def far_stage(folder):
    stage = Stage(folder)
    stage.prefs.terminal = FixedAbilities(256, True, round_trip=0.2)
    return stage, stage.open(stage.routes.play(new_game("hard", 1).setup))


def test_a_game_on_a_long_link_leaves_a_replay_that_verifies(tmp_path):
    stage, screen = far_stage(tmp_path)
    for tick in range(ticks(300)):
        if stage.top is not screen:
            break
        if tick % 20 == 0:
            stage.stack.handle(Mouse(tick * 7 % 79, 0))
        if tick % 60 == 0:
            stage.press("space")
        stage.run(1 / 60)
    finish_writes()
    (path,) = (tmp_path / "replays").glob("*.tbr")
    assert screen.over and verify(path) == screen.game.score


def test_the_pause_panel_shows_the_round_trip(tmp_path):
    stage, _ = far_stage(tmp_path)
    stage.press("p")
    assert "round trip 200 ms" in stage.text()
