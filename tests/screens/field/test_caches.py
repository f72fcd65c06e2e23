"""Whatever the rules change, a frame drawn with the caches equals one drawn afresh."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from termbreak.breakout import new_game
from termbreak.breakout.autopilot import Autopilot
from termbreak.breakout.content.modes import MODES
from termbreak.breakout.content.pellets import BONUSES
from termbreak.breakout.content.perks import PERKS
from termbreak.breakout.frame import Camera
from termbreak.screens.play.screen import PlayScreen
from tests.screens.stage import Stage

# None of these comes with an event, as a new perk's doings need not.
QUIET_CHANGES = {
    "bomb": lambda game: setattr(game.balls[0], "bomb", not game.balls[0].bomb),
    "extra_force": lambda game: setattr(game.balls[0], "extra_force", 2),
    "chain": lambda game: setattr(game.field, "chain", game.field.chain + 5),
    "score": lambda game: setattr(game, "score", game.score + 1000),
    "lives": lambda game: setattr(game.field, "lives", 6),
    "floor": lambda game: setattr(game.field, "floor", True),
    "stats": lambda game: setattr(game.field, "stats", game.field.stats._replace(mirrored=True)),
    "name": lambda game: setattr(game.field, "level", game.field.level._replace(name="Other")),
    "ball": lambda game: game.balls.append(replace(game.balls[0], x=5.0)),
    **{name: lambda game, name=name: game.field.hold(name) for name in PERKS},
    **{mark: lambda game, mark=mark: game.field.grant(mark) for mark in BONUSES if mark != "X"},
}
STEPS = st.lists(st.tuples(st.sampled_from(list(QUIET_CHANGES)), st.integers(1, 60)), max_size=8)


@settings(max_examples=25)
@given(mode=st.sampled_from(list(MODES)), seed=st.integers(0, 99), steps=STEPS)
def test_a_cached_frame_equals_a_fresh_one(tmp_path_factory, mode, seed, steps):
    stage = Stage(tmp_path_factory.mktemp("data"), effects="off")
    screen = stage.open(stage.routes.play(new_game("hard", seed, mode).setup))
    game, pilot = screen.game, Autopilot(seed)
    screen._steering.move = lambda game: pilot.command(game).move
    stage.press("space")
    for change, ticks in steps:
        if game.over or game.tally:
            break
        QUIET_CHANGES[change](game)
        for tick in range(ticks):
            stage.stack.tick()
            cached = stage.canvas().rows
            if tick in (0, ticks - 1) and stage.top is screen:
                assert screen.frame.scene == Camera(game).shoot().scene
                fresh = PlayScreen(screen.session, screen.options, stage.prefs, screen._panels)
                fresh._absence, fresh.view.particles = screen._absence, screen.view.particles
                stage.stack.screens[-1] = fresh
                assert cached == stage.canvas().rows
                stage.stack.screens[-1] = screen
    stage.stack.close()
