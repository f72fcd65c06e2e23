import pytest

from termbreak.display.events import Interruption, Key, Mouse
from termbreak.display.theme import DARK, Look
from termbreak.loop import Stack, run
from termbreak.screens.screen import Home, Pop, Push, Quit, Replace
from termbreak.session.announcements import MOST_WAITING, Announcements
from tests.scripted import Scripted, Spy


def panel(**moves):
    keyed = {Key(name): move for name, move in moves.items()}
    return Spy("panel", keyed, overlay=True, moving=False)


def play(console, *screens):
    stack = Stack(screens, Look)
    with pytest.raises(SystemExit):
        run(console, stack)
    return stack


def test_a_second_is_sixty_ticks_and_a_frame_for_each():
    console, game = Scripted(), Spy()
    play(console, game)
    assert (game.ticks, len(console.shown)) == (60, 61)


def test_a_flood_of_input_changes_neither_the_speed_nor_the_frames():
    console, game = Scripted(*((n / 1000, Key("a")) for n in range(1000))), Spy()
    play(console, game)
    assert (len(game.events), game.ticks, len(console.shown)) == (1000, 60, 61)


def test_a_full_link_costs_frames_but_no_ticks():
    console, game = Scripted((0.501, {"is_ready": False})), Spy()
    play(console, game)
    assert (game.ticks, len(console.shown)) == (60, 31)


@pytest.mark.parametrize(("real_time", "ticks"), [(True, 31), (False, 60)])
def test_a_frozen_link_holds_only_what_runs_in_real_time(real_time, ticks):
    console = Scripted((0.251, {"is_frozen": True}), (0.751, {"is_frozen": False}))
    game = Spy(real_time=real_time)
    play(console, game)
    assert game.ticks == pytest.approx(ticks, abs=1)


def test_after_a_long_hiccup_the_game_does_not_race():
    game = Spy()
    play(Scripted((0.001, {"time": 10.0}), seconds=10), game)
    assert game.ticks == pytest.approx(15, abs=1)


def test_a_still_screen_sleeps_and_nothing_beneath_it_ticks():
    console, game = Scripted(seconds=60), Spy()
    play(console, game, panel())
    assert (game.ticks, console.waits, len(console.shown)) == (0, 1, 1)


def test_a_still_screen_is_drawn_again_when_it_says_that_it_changes():
    console, screen = Scripted(seconds=60), panel()
    screen.seconds_to_change = lambda: 25
    play(console, Spy(), screen)
    assert (console.waits, len(console.shown)) == (3, 3)


@pytest.mark.parametrize("lean", [False, True])
def test_a_slow_link_sheds_effects_and_dimming(lean):
    console = Scripted(is_lean=lean)
    play(console, Spy(), panel())
    canvas = console.shown[0]
    assert canvas.lines()[:2] == ["game", "panel"]
    assert canvas.look.effects != lean
    assert (canvas.rows[0][0][1].fg == DARK.bright) == lean
    assert canvas.target_at(0, 0) is None


def test_a_small_window_shows_the_size_needed_and_the_game_waits():
    console, game = Scripted((0.5, Key("a")), window=(60, 20)), Spy()
    play(console, game)
    assert "Needs 72×23, has 60×20" in "".join(console.shown[0].lines())
    assert (game.ticks, game.events) == (0, [])


def test_the_game_goes_on_once_the_window_is_large_enough():
    script = (0.5, {"window": (80, 24)}), (0.5, Interruption("resize"))
    game = Spy()
    play(Scripted(*script, window=(1, 1)), game)
    assert game.events == [Interruption("resize")]
    assert game.ticks == pytest.approx(30, abs=1)


def test_q_quits_from_a_small_window():
    game = Spy()
    run(Scripted((0.1, Key("q")), window=(20, 5)), Stack([game], Look))
    assert game.closed == 1


def test_hotspots_turn_clicks_into_keys_and_name_items():
    game = Spy()
    clicks = Mouse(1, 0, click=True), Mouse(1, 0), Mouse(11, 0)
    play(Scripted(*((0.1, click) for click in clicks)), game)
    assert game.events == [Key("x"), Mouse(1, 0), Mouse(11, 0, item=7)]


def test_moves_push_pop_replace_and_go_home():
    def answer():
        game.answers.append("answer")

    last = Spy("last", {Key("h"): Home()})
    pause = panel(r=Pop(answer))
    game, title = Spy(moves={Key("p"): Push(pause), Key("n"): Replace(last)}), Spy("title")
    stack = Stack([title, game], Look)
    for name in "prnh":
        stack.handle(Key(name))
    assert stack.screens == [title]
    assert (game.answers, title.answers, stack.exit_messages) == (["answer"], [None], [])
    assert (pause.closed, game.closed, last.closed, title.closed) == (1, 1, 1, 0)


@pytest.mark.parametrize("state", [{}, {"is_frozen": True}, {"window": (20, 5)}])
@pytest.mark.parametrize("paused", [False, True])
def test_a_shared_screen_ends_the_program_soon_after_it_is_taken_over(state, paused):
    console = Scripted(seconds=9, **state)
    game = Spy(shared=True, wanted=lambda: console.time > 1)
    stack = Stack([game, *[panel()] * paused], Look)
    run(console, stack)
    assert 1 < console.time < 1.45 and "game closed" in stack.exit_messages


def test_quitting_and_a_signal_both_close_every_screen_from_the_top():
    quitted = Stack([Spy(), panel(q=Quit())], Look)
    run(Scripted((0.1, Key("q"))), quitted)
    signalled = play(Scripted(), Spy(), panel())
    assert quitted.exit_messages == signalled.exit_messages == ["panel closed", "game closed"]


def announced(texts, seconds):
    """The bottom line of each frame on a sleeping screen, and how often the loop slept."""
    announcements, console = Announcements(), Scripted(seconds=seconds)
    for text in texts:
        announcements.post(text)
    with pytest.raises(SystemExit):
        run(console, Stack([Spy(moving=False)], Look, announcements))
    return [canvas.lines()[-1].strip() for canvas in console.shown], console.waits


@pytest.mark.parametrize(
    ("seconds", "lines"), [(3.9, ["one"]), (7.9, ["one", "two"]), (60, ["one", "two", ""])]
)
def test_announcements_take_turns_and_go_on_time_while_the_screen_sleeps(seconds, lines):
    assert announced(["one", "two"], seconds) == (lines, len(lines))


def test_an_announcement_is_clipped_and_printable():
    (line,), _ = announced(["\x1b[2J" + "long " * 40], seconds=1)
    assert line.startswith("?[2Jlong") and line.endswith("…")


def test_a_flood_of_announcements_keeps_the_newest():
    lines, _ = announced(map(str, range(100)), seconds=1000)
    assert lines == [*map(str, range(100 - MOST_WAITING, 100)), ""]


def test_an_announcement_wakes_the_console():
    announcements, wakes = Announcements(), []
    announcements.wake = lambda: wakes.append(True)
    announcements.post("news")
    assert wakes
